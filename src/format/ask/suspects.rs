//! Finds the native letters that a grid with no keys seems to use in another sense, as `X` and `O`
//! for wall and floor.

use super::{census::Census, entry::Entry};
use crate::{format::letter::Letter, maze::Tile};

/// So many of one piece are more likely walls, floor or a drawn route.
const MANY: usize = 4;

pub(crate) fn suspects<'c, 'a>(census: &'c Census<'a>) -> Vec<&'c Entry<'a>> {
    let usual = || census.entries.iter().filter(|entry| !entry.is_named);
    let hostages = || census.entries.iter().filter(|entry| entry.letter == Some(Letter::Hostage));
    let lacks_ground = !census.has(Letter::WALL) || !census.has(Letter::FLOOR);
    // Hardly anyone else writes the goal as `H`.
    let seems_native = hostages().all(|entry| entry.symbol == "H");
    let is_suspect = |entry: &&Entry| match entry.letter {
        Some(Letter::Tile(Tile::Gate(channel)))
            if census.has(Letter::Tile(Tile::Plate(channel))) =>
        {
            false
        }
        Some(Letter::Tile(Tile::Plate(channel)))
            if census.has(Letter::Tile(Tile::Gate(channel))) =>
        {
            false
        }
        Some(letter) if letter.is_piece() && seems_native => entry.count >= MANY && lacks_ground,
        Some(letter) if letter.is_piece() => entry.count >= MANY || entry.count > 1 && lacks_ground,
        Some(Letter::Start(_)) => entry.count >= MANY,
        Some(Letter::Hostage) => {
            hostages().any(|other| !other.symbol.eq_ignore_ascii_case(entry.symbol))
                || !seems_native && entry.count >= MANY && lacks_ground
        }
        _ => false,
    };
    usual().filter(is_suspect).collect()
}
