//! Writes a level in the native format.

use std::path::Path;

use super::symbols;
use crate::files::AllowedPaths;
use crate::format::{header::pairs, pack_tiles};
use crate::maze::{Cell, Grid, Level, LevelHeader, Tile, TileTable};

/// The level as a `.maze` file. A cell has one letter, so a start hides a hostage under it, and
/// either hides its tile; [`write`](super::write) reports these.
pub fn to_text(level: &Level) -> String {
    let (keys, grid) = (header_text(&level.header), grid_text(level));
    if keys.is_empty() && (may_pass_for_titled(&grid) || symbols::has_reused_letters(&grid)) {
        return format!("mode: {}\n---\n{grid}", level.header.mode);
    }
    if keys.is_empty() { grid } else { keys + &grid }
}

/// As [`to_text`], for a file at `path`: it leaves out the tiles that the pack there defines alike.
pub(crate) fn to_text_for_file(level: &Level, path: &Path) -> String {
    let text = to_text(level);
    let pack =
        level.header.tiles.has_own().then(|| pack_tiles::around(path, &AllowedPaths::Anywhere));
    let lines = pack.flatten().and_then(|(_, tiles)| tiles.ok()).into_iter().flatten();
    lines.fold(text, |text, tile| text.replacen(&format!("\n{}: {tile}\n", tile.key()), "\n", 1))
}

/// The rows alone, with their marks.
pub(crate) fn grid_text(Level { header, maze }: &Level) -> String {
    let is_shared = maze.player == maze.rescuer && header.mode.has_player();
    let starts = [(maze.player, 'P'), (maze.rescuer, if is_shared { 'S' } else { 'R' })];
    let mut marks: Vec<_> = maze.hostages.iter().map(|&cell| (cell, 'H')).chain(starts).collect();
    marks.sort_by_key(|&(cell, _)| cell);
    tile_letters(&maze.tiles, &header.tiles, &marks)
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

/// A line for each row. `marks` are in reading order, and the last on a cell hides the others.
pub(crate) fn tile_letters(
    tiles: &Grid<Tile>,
    table: &TileTable,
    mut marks: &[(Cell, char)],
) -> String {
    let mut letters = String::with_capacity(tiles.size().area() + usize::from(tiles.size().rows));
    let mut line = Vec::new();
    for (row, tiles) in (0..).zip(tiles.rows()) {
        line.extend(tiles.iter().map(|&tile| table.symbol(tile)));
        let here = marks.split_off(..marks.partition_point(|it| it.0.row == row));
        here.into_iter().flatten().for_each(|&(cell, mark)| line[usize::from(cell.col)] = mark);
        letters.extend(line.drain(..));
        letters.push('\n');
    }
    letters
}
