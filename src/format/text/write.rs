//! Writes a level in the native format.

use super::symbols;
use crate::format::header::pairs;
use crate::maze::{Cell, Grid, Level, LevelHeader, Tile};

/// The level as a `.maze` file. A cell has one letter, so a start hides a hostage under it, and
/// either hides its tile; [`write`](super::write) reports these.
pub fn to_text(level: &Level) -> String {
    let (keys, grid) = (header_text(&level.header), grid_text(level));
    if keys.is_empty() && (may_pass_for_titled(&grid) || symbols::has_reused_letters(&grid)) {
        return format!("mode: {}\n---\n{grid}", level.header.mode);
    }
    if keys.is_empty() { grid } else { keys + &grid }
}

/// The rows alone, with their marks.
pub(crate) fn grid_text(Level { header, maze }: &Level) -> String {
    let mut letters = tile_letters(&maze.tiles);
    let stride = usize::from(maze.size().cols) + 1;
    let mut mark = |cell: Cell, letter| {
        letters[usize::from(cell.row) * stride + usize::from(cell.col)] = letter;
    };
    maze.hostages.iter().for_each(|&hostage| mark(hostage, b'H'));
    mark(maze.player, b'P');
    let is_shared = maze.player == maze.rescuer && header.mode.has_player();
    mark(maze.rescuer, if is_shared { b'S' } else { b'R' });
    String::from_utf8(letters).unwrap_or_default()
}

/// With no keys above it, a row with a `!` can read as a title: the first, if it has no wall or
/// floor, or any that stands over rows of digits.
fn may_pass_for_titled(grid: &str) -> bool {
    let mut ends = grid.lines().next().into_iter().chain(grid.lines().next_back());
    grid.contains('!') && ends.any(|row| !row.contains(['#', '.']))
}

/// The keys and the line that closes them, or nothing if all have their defaults.
pub(crate) fn header_text(header: &LevelHeader) -> String {
    let mut text = String::new();
    for (key, value) in pairs(header) {
        text += format!("{key}: {value}").replace(['\r', '\n', '\0'], " ").trim_end();
        text.push('\n');
    }
    if !text.is_empty() {
        text += "---\n";
    }
    text
}

/// A line for each row, with no marks.
pub(crate) fn tile_letters(tiles: &Grid<Tile>) -> Vec<u8> {
    let mut letters = Vec::with_capacity(tiles.size().area() + usize::from(tiles.size().rows));
    for row in tiles.rows() {
        letters.extend(row.iter().map(|tile| tile.letter() as u8));
        letters.push(b'\n');
    }
    letters
}
