//! Tells a level, whole or broken, from the prose, artwork and data that lie beside it in a folder.

use std::path::Path;

use super::lines::{EMOJI_SELECTOR, SHEET_SEPARATORS, filled_lines};
use super::{
    LoadedLevel, MazeFormat, ReadOptions, ReadPurpose, UsedSymbol, decode_lossy, detect, inspect,
    json, png,
};
use crate::files::extension;
use crate::maze::{GameMode, Level, Tile};

/// The most that a maze in another alphabet has.
const MAX_SYMBOLS: usize = 8;

/// What the readers make of a file settles it: a grid, a question about one, or neither.
pub(crate) fn is_level_file(path: &Path, bytes: &[u8]) -> bool {
    // For the editor, a grid with a mistake or with no ends is still a grid.
    let options = ReadOptions { purpose: ReadPurpose::Editor, ..ReadOptions::default() };
    if detect::is_picture(path, bytes) {
        return png::shows_a_maze(path, bytes, &options);
    }
    let text = decode_lossy(bytes);
    let sample = detect::sample(&text);
    let whole_lines = sample.rsplit_once('\n').filter(|_| sample.len() < text.len());
    let has_map_line = sample.lines().take(4).any(|line| line.trim() == "map");
    match detect::text_format(Path::new(""), &text, &options.legend) {
        MazeFormat::Json => json::has_grid(&text),
        // A tileset has no layers.
        MazeFormat::Tiled => text.contains("<map") || text.contains("\"layers\""),
        MazeFormat::MovingAi | MazeFormat::Pyamaze | MazeFormat::Hex => true,
        // A table that is ruled with `+--+` has words in its boxes.
        MazeFormat::Micromouse => {
            !sample.split(|c: char| !c.is_alphabetic()).any(|it| it.len() > 2)
        }
        _ if has_map_line && extension(path) == "map" => true,
        MazeFormat::Numbers | MazeFormat::Text | MazeFormat::Pacman | MazeFormat::Png => {
            // One in the wrong encoding is a level all the same, with an error to show.
            let sample = whole_lines.map_or(sample, |it| it.0);
            let read = inspect(path, sample.as_bytes(), &options);
            let mut mazes =
                read.loaded.iter().chain(read.alternatives.iter().flat_map(|it| &it.loaded));
            mazes.any(|it| is_drawn(it, read.errors.is_empty()))
                || is_alphabet(&read.symbols) && has_even_rows(sample)
        }
    }
}

/// A word or a few small numbers always read as some grid, but seldom as one with a way to go.
fn is_drawn(loaded: &LoadedLevel, is_sound: bool) -> bool {
    let Level { header, maze } = &loaded.level;
    let has = |tile| maze.tiles.values().contains(&tile);
    let has_ends =
        loaded.has_ends() && !maze.blocks(maze.rescuer) && !maze.has_hostage(maze.rescuer);
    let is_grid = maze.size().rows.min(maze.size().cols) > 1;
    header.mode != GameMode::default()
        || has_ends && (is_sound || is_grid)
        || is_grid && has(Tile::Wall) && has(Tile::Floor)
}

/// Prose and tables have many symbols, and few of each.
fn is_alphabet(symbols: &[UsedSymbol]) -> bool {
    let cells: usize = symbols.iter().map(|symbol| symbol.count).sum();
    (2..=MAX_SYMBOLS).contains(&symbols.len()) && cells >= 2 * symbols.len()
}

/// Whether many lines are as wide as the next, in characters or in fields.
fn has_even_rows(text: &str) -> bool {
    let width = |line: &str| match line.matches(SHEET_SEPARATORS).count() {
        0 => line.chars().filter(|&c| c != EMOJI_SELECTOR).count(),
        separators => separators + 1,
    };
    let widths: Vec<_> = filled_lines(text).map(width).collect();
    let pairs = widths.windows(2).filter(|pair| pair[0] == pair[1] && pair[0] > 2).count();
    pairs > 0 && 3 * pairs >= widths.len() || text.trim_start().starts_with("[[")
}
