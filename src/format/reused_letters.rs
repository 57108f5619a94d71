//! Finds the game's own letters where a grid with no header seems to mean something else by them,
//! such as `X` and `O` for wall and floor. Such a grid is a Sandbox, in which no piece has a use.

use super::counts::SymbolCount;
use super::{CellKind, MazeReader, ReadChoice, ReadFlags, SymbolCounts, SymbolRole};
use crate::maze::Tile;
use crate::words::{all_of, quoted};

/// So many of one letter are more likely walls, floor or a drawn route.
pub(super) const MANY: usize = 4;

pub(super) fn find<'c, 'a>(counts: &'c SymbolCounts<'a>) -> Vec<&'c SymbolCount<'a>> {
    let hostages = || counts.entries.iter().filter(|entry| entry.kind == Some(CellKind::Hostage));
    let lacks_ground = !counts.has(CellKind::WALL) || !counts.has(CellKind::FLOOR);
    let has = |tile| counts.has(CellKind::Tile(tile));
    // Hardly anyone else writes the goal as `H`.
    let has_our_goal = hostages().all(|entry| entry.symbol == "H");
    let is_suspect = |entry: &&SymbolCount| match entry.kind {
        Some(CellKind::Tile(Tile::Gate(channel))) if has(Tile::Plate(channel)) => false,
        Some(CellKind::Tile(Tile::Plate(channel))) if has(Tile::Gate(channel)) => false,
        Some(kind @ CellKind::Tile(tile)) if kind.is_piece() => {
            let is_ours = has_our_goal && entry.symbol.starts_with(tile.letter());
            if is_ours {
                lacks_ground && entry.count >= MANY
            } else {
                lacks_ground || entry.count > 1
            }
        }
        Some(CellKind::Hostage) => {
            let is_other = |other: &SymbolCount| !other.symbol.eq_ignore_ascii_case(entry.symbol);
            lacks_ground && entry.count > 1 && hostages().any(is_other)
        }
        _ => false,
    };
    counts.entries.iter().filter(|entry| !entry.is_named).filter(is_suspect).collect()
}

/// Asks whether these letters are wall or floor, whichever the grid lacks.
pub(super) fn ask(reader: &mut MazeReader, counts: &SymbolCounts, suspects: &[&SymbolCount]) {
    let Some(first) = suspects.first() else { return };
    let choice = |role: &dyn Fn(&SymbolCount) -> SymbolRole| {
        let meanings = suspects.iter().map(|it| (it.name(), role(it)));
        let clauses = meanings
            .clone()
            .map(|(name, role)| t!("format-read-letter", letter = quoted(name), meaning = role));
        ReadChoice::new(all_of(clauses), ReadFlags::legend(meanings))
    };
    let others = match (counts.has(CellKind::WALL), counts.has(CellKind::FLOOR)) {
        (true, _) => vec![choice(&|_| SymbolRole::Floor)],
        (false, true) => vec![choice(&|_| SymbolRole::Wall)],
        (false, false) => {
            let as_floor = |floor: &&SymbolCount| {
                choice(&|it| {
                    if it.symbol == floor.symbol { SymbolRole::Floor } else { SymbolRole::Wall }
                })
            };
            suspects.iter().take(MANY).map(as_floor).collect()
        }
    };
    let own = suspects
        .iter()
        .map(|it| t!("format-read-letter", letter = quoted(it.symbol), meaning = meaning(it)));
    let names = all_of(suspects.iter().map(|it| quoted(it.symbol)));
    let cause = t!("format-ask-letters", letters = names);
    reader.symbols = counts.symbols();
    let own = ReadChoice::literal(all_of(own));
    reader.ambiguous(reader.error_at(first.symbol, cause), own, &others);
}

/// What a letter is in this game, as a case of `format-read-letter`.
fn meaning(entry: &SymbolCount) -> &'static str {
    match entry.kind {
        Some(CellKind::Tile(Tile::Trap)) => "trap",
        Some(CellKind::Tile(Tile::Crate)) => "crate",
        Some(CellKind::Tile(Tile::Plate(_))) => "plate",
        Some(CellKind::Tile(Tile::Gate(_))) => "gate",
        Some(CellKind::Tile(_)) => "guard",
        _ => "hostage",
    }
}
