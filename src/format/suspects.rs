//! Finds the game's own letters where a grid with no header seems to mean something else by them,
//! such as `X` and `O` for wall and floor. Such a grid is a Sandbox, in which no piece has a use.

use super::{Census, Choice, Flags, Letter, Reading, Role, census::Entry};
use crate::{
    maze::Tile,
    words::{list, quoted},
};

/// So many of one letter are more likely walls, floor or a drawn route.
pub(super) const MANY: usize = 4;

pub(super) fn among<'c, 'a>(census: &'c Census<'a>) -> Vec<&'c Entry<'a>> {
    let hostages = || census.entries.iter().filter(|entry| entry.letter == Some(Letter::Hostage));
    let lacks_ground = !census.has(Letter::WALL) || !census.has(Letter::FLOOR);
    let has = |tile| census.has(Letter::Tile(tile));
    // Hardly anyone else writes the goal as `H`.
    let has_our_goal = hostages().all(|entry| entry.symbol == "H");
    let is_suspect = |entry: &&Entry| match entry.letter {
        Some(Letter::Tile(Tile::Gate(channel))) if has(Tile::Plate(channel)) => false,
        Some(Letter::Tile(Tile::Plate(channel))) if has(Tile::Gate(channel)) => false,
        Some(letter @ Letter::Tile(tile)) if letter.is_piece() => {
            let is_ours = has_our_goal && entry.symbol.starts_with(tile.letter());
            if is_ours {
                lacks_ground && entry.count >= MANY
            } else {
                lacks_ground || entry.count > 1
            }
        }
        Some(Letter::Hostage) => {
            let is_other = |other: &Entry| !other.symbol.eq_ignore_ascii_case(entry.symbol);
            lacks_ground && entry.count > 1 && hostages().any(is_other)
        }
        _ => false,
    };
    census.entries.iter().filter(|entry| !entry.is_named).filter(is_suspect).collect()
}

/// Asks whether these letters are wall or floor, whichever the grid lacks.
pub(super) fn doubt(reading: &mut Reading, census: &Census, suspects: &[&Entry]) {
    let Some(first) = suspects.first() else { return };
    let choice = |role: &dyn Fn(&Entry) -> Role| {
        let meanings = suspects.iter().map(|it| (it.name(), role(it)));
        let clauses = meanings.clone().map(|(name, role)| format!("{} is {role}", quoted(name)));
        Choice::new(list(clauses, "and"), Flags::legend(meanings))
    };
    let others = match (census.has(Letter::WALL), census.has(Letter::FLOOR)) {
        (true, _) => vec![choice(&|_| Role::Floor)],
        (false, true) => vec![choice(&|_| Role::Wall)],
        (false, false) => {
            let as_floor = |floor: &&Entry| {
                choice(&|it| if it.symbol == floor.symbol { Role::Floor } else { Role::Wall })
            };
            suspects.iter().take(MANY).map(as_floor).collect()
        }
    };
    let own = suspects.iter().map(|it| format!("{} is {}", quoted(it.symbol), meaning(it)));
    let names = list(suspects.iter().map(|it| quoted(it.symbol)), "and");
    let cause = format!("{names} may have another meaning here than in this game");
    reading.symbols = census.symbols();
    reading.doubt(reading.error_at(first.symbol, cause), Choice::literal(list(own, "and")), others);
}

fn meaning(entry: &Entry) -> &'static str {
    match entry.letter {
        Some(Letter::Tile(Tile::Trap)) => "a trap",
        Some(Letter::Tile(Tile::Crate)) => "a crate",
        Some(Letter::Tile(Tile::Plate(_))) => "a plate",
        Some(Letter::Tile(Tile::Gate(_))) => "a gate",
        Some(Letter::Tile(_)) => "the guard",
        _ => "a hostage",
    }
}
