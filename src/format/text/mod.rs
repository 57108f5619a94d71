//! The native `.maze` format: optional `key: value` lines, then a letter for each cell.

mod body;
mod header;
mod layout;
mod spaces;
mod split;
mod symbols;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub(crate) use header::{closes_header, has_header, opens_with_keys};
use layout::GridLayout;
pub use write::to_text;
pub(crate) use write::{grid_text, header_text, tile_letters, to_text_for_file};

use super::lines::{filled_lines, stated_size};
use super::pack_tiles::take_from_pack;
use super::{Alphabet, BaseAlphabet, CellKind, MazeReader, ReadResult};
use crate::maze::{Cell, Grid, Tile};

/// Whether every character of a line is a tile. A `!` is taken for the end of a title.
pub(crate) fn is_row(line: &str) -> bool {
    line.chars().all(|letter| letter != '!' && CellKind::from_char(letter).is_some())
}

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let legend = &reader.options.legend;
    let body = header::read(reader, &Alphabet::new(legend, BaseAlphabet::Letters))?;
    if reader.has_keys() {
        let is_plain = |line: &&str| line.bytes().all(|byte| matches!(byte, b'.' | b'#'));
        take_from_pack(reader, body.lines().filter(|line| !is_plain(line)).flat_map(str::chars))?;
    }
    let alphabet = Alphabet::new(legend, usual(reader, body)).for_grid(body);
    let alphabet = alphabet.with_own_tiles(&reader.header.tiles);
    let (mut layout, claimed) = body::read(reader, body, &alphabet)?;
    // A size that fits says what the spaces are.
    let (rows, cols) = (u64::from(layout.size.rows), u64::from(layout.size.cols));
    if claimed.is_none_or(|claimed| claimed.0 != rows || claimed.1 < cols) {
        spaces::ask(reader, &layout, &alphabet);
    }
    let filled = layout.check(reader, claimed).and_then(|()| fill(reader, &layout, &alphabet));
    if !filled.as_ref().is_ok_and(|&(_, is_plain)| is_plain) || alphabet.has_legend() {
        symbols::check(reader, &layout, &alphabet)?;
    }
    let (tiles, _) = filled?;
    reader.grid(layout.size, tiles)
}

/// Beside a legend, a `0` for floor shows that digits are no plates.
fn usual(reader: &MazeReader, body: &str) -> BaseAlphabet {
    let numbers = Alphabet::new(&reader.options.legend, BaseAlphabet::Numbers);

    let has_zero = || {
        let mut lines = filled_lines(body).enumerate();
        lines.any(|(at, line)| line.contains('0') && (at > 0 || stated_size(line).is_none()))
    };
    let is_floor = numbers.has_legend() && numbers.kind("0") == Some(CellKind::FLOOR);
    if is_floor && has_zero() { BaseAlphabet::Numbers } else { BaseAlphabet::Letters }
}

/// A symbol with no meaning is left as floor. Also says whether the grid is plain: nothing in it can
/// be in doubt, which spares a second look.
fn fill(
    reader: &mut MazeReader,
    layout: &GridLayout,
    alphabet: &Alphabet,
) -> ReadResult<(Vec<Tile>, bool)> {
    let mut tiles = Vec::with_capacity(layout.size.area());
    let (mut is_plain, mut starts, mut hostage) = (true, 0, None);
    let has_keys = reader.has_keys();
    let padding = match alphabet.kind(" ") {
        Some(CellKind::Tile(tile)) => tile,
        _ => Tile::Floor,
    };
    for row in 0..layout.size.rows {
        for (col, part) in (0..layout.size.cols).zip(layout.cells(row)) {
            let kind = alphabet.kind(part);
            match kind {
                Some(CellKind::Tile(tile)) if !tile.is_piece() => {}
                Some(_) if has_keys => {}
                Some(CellKind::Start(_)) if starts < 2 => starts += 1,
                Some(CellKind::Hostage)
                    if hostage.replace(part).is_none_or(|last| last == "H" && part == "H") => {}
                _ => is_plain = false,
            }
            tiles.push(reader.add_mark(
                Cell::new(row, col),
                kind.unwrap_or(CellKind::FLOOR),
                part,
            )?);
        }
        tiles.resize((usize::from(row) + 1) * usize::from(layout.size.cols), padding);
    }
    Ok((tiles, is_plain))
}
