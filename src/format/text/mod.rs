//! The native `.maze` format: optional `key: value` lines, then a letter for each cell.

mod header;
mod layout;
#[cfg(test)]
mod tests;

pub(crate) use header::{
    BadValue, KEYS, closes_header, known_pairs, opens_with_keys, pairs, set_key,
};
use layout::Layout;

use super::{
    Reading,
    diagnostic::quoted,
    reading::{Figure, Tiles},
};
use crate::maze::{Cell, Channel, Grid, Header, Level, Tile};

/// What a letter stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Letter {
    Tile(Tile),
    Start(Figure),
    Hostage,
}

impl Letter {
    #[inline]
    pub(crate) fn of(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            // Text copied from a web page has no-break spaces.
            '.' | ' ' | '\u{a0}' => Self::Tile(Tile::Floor),
            '#' => Self::Tile(Tile::Wall),
            '^' => Self::Tile(Tile::Trap),
            '~' => Self::Tile(Tile::Mud),
            '!' => Self::Tile(Tile::Guard),
            'O' => Self::Tile(Tile::Crate),
            plate @ '1'..='3' => {
                Self::Tile(Tile::Plate(Channel::ALL[plate as usize - '1' as usize]))
            }
            gate @ 'X'..='Z' => Self::Tile(Tile::Gate(Channel::ALL[gate as usize - 'X' as usize])),
            'S' | 'A' => Self::Start(Figure::Both),
            'P' => Self::Start(Figure::Player),
            'R' => Self::Start(Figure::Rescuer),
            'H' | 'B' | 'E' => Self::Hostage,
            _ => return None,
        })
    }
}

/// Whether every character of a line is a tile. A `!` is taken for the end of a title.
pub(crate) fn is_row(line: &str) -> bool {
    line.chars().all(|letter| letter != '!' && Letter::of(letter).is_some())
}

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let body = header::read(reading)?;
    let layout = Layout::of(reading, body)?;
    let mut tiles = Vec::with_capacity(layout.size.area());
    for row in 0..layout.size.rows {
        for (col, part) in (0..layout.size.cols).zip(layout.cells(row)) {
            let meaning = if part.is_empty() {
                Some(Letter::Tile(Tile::Floor))
            } else {
                part.parse().ok().and_then(Letter::of)
            };
            let cell = Cell::new(row, col);
            match meaning {
                Some(Letter::Tile(Tile::Floor | Tile::Wall)) => {}
                Some(Letter::Tile(Tile::Guard)) => {
                    reading.place(cell, part);
                    reading.guard(cell)?;
                }
                Some(Letter::Tile(_)) => reading.place(cell, part),
                Some(Letter::Start(figure)) => {
                    reading.place(cell, part);
                    reading.start(figure, cell)?;
                }
                Some(Letter::Hostage) => {
                    reading.place(cell, part);
                    reading.hostages.push(cell);
                }
                None => reading.report(reading.error_at(part, unknown(part)))?,
            }
            tiles.push(match meaning {
                Some(Letter::Tile(tile)) if reading.may_hold(cell, tile) => tile,
                _ => Tile::Floor,
            });
        }
        tiles.resize((usize::from(row) + 1) * usize::from(layout.size.cols), Tile::Floor);
    }
    reading.grid(layout.size, tiles)
}

fn unknown(part: &str) -> String {
    let found = match part {
        "\t" => "a tab, whose width is unknown".into(),
        "…" => "`…`, which a word processor makes of three dots".into(),
        "%" => "`%`, a wall only with --format pacman".into(),
        "\u{fffd}" => "a byte that is not UTF-8".into(),
        _ if part.bytes().all(|byte| byte.is_ascii_graphic()) => quoted(part),
        // An invisible character shows as its code.
        _ => quoted(&part.escape_debug().to_string()),
    };
    format!("found {found}; expected a tile, one of # . S P R H ^ o 1 2 3 X Y Z ! ~")
}

/// The level as a `.maze` file. A cell has one letter, so a start hides a hostage under it, and
/// either hides its tile; [`write`](super::write) reports these.
pub fn to_text(level: &Level) -> String {
    let (keys, grid) = (header_text(&level.header), grid_text(level));
    if keys.is_empty() && may_pass_for_titled(&grid) {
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
    mark(
        maze.rescuer,
        if maze.player == maze.rescuer && header.mode.has_player() { b'S' } else { b'R' },
    );
    String::from_utf8(letters).unwrap_or_default()
}

/// With no keys above it, a row with a `!` can read as a title: the first, if it has no wall or
/// floor, or any that stands over rows of digits.
fn may_pass_for_titled(grid: &str) -> bool {
    let mut ends = grid.lines().next().into_iter().chain(grid.lines().next_back());
    grid.contains('!') && ends.any(|row| !row.contains(['#', '.']))
}

/// The keys and the line that closes them, or nothing if all have their defaults.
pub(crate) fn header_text(header: &Header) -> String {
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
