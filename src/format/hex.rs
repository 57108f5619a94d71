//! A hex digit for each cell, whose set bits are walls: north 1, east 2, south 4, west 8. After an
//! empty line come the start and the goal as `x,y`, and perhaps a path.

use super::lines::{after, end_of, lines, whole_number};
use super::{CellKind, MazeReader, ReadResult, SuggestedFix, WidthSource, rooms};
use crate::maze::{Cell, Grid, MAX_SIDE, Size, Tile};

/// The lines up to the first empty one or the first that has a pair, and the text after them.
fn rows(text: &str) -> (Vec<&str>, &str) {
    let rows = lines(text).map(str::trim).skip_while(|row| row.is_empty());
    let rows = rows.take_while(|row| !row.is_empty() && !row.contains([',', ' ']));
    let rows: Vec<_> = rows.take(MAX_SIDE.into()).collect();
    let rest = rows.last().map_or(text, |last| after(text, last));
    (rows, rest)
}

fn numbers(rest: &str) -> impl Iterator<Item = &str> {
    rest.split(|c: char| c.is_whitespace() || ",;()[]".contains(c)).filter(|it| !it.is_empty())
}

fn sides(digit: char) -> Option<rooms::Sides> {
    digit.to_digit(16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0))
}

/// Digits and the letters `A`, `B` and `E` are other formats' too. So it takes either the two ends
/// below the grid, or a first row and a first column that are walled all along.
pub(super) fn is_hex(text: &str) -> bool {
    let first = lines(text.trim_start()).next().unwrap_or_default().trim();
    if !first.chars().all(|digit| sides(digit).is_some()) || !first.contains(|digit| digit > '2') {
        return false;
    }
    let (rows, rest) = rows(text);
    let has_wall = |side: usize| move |digit| sides(digit).is_some_and(|it| it[side]);
    let is_framed = rows.len() > 1
        && first.chars().all(has_wall(0))
        && rows.iter().all(|row| row.starts_with(has_wall(3)));
    let has_ends = lines(rest).nth(1).is_some_and(|line| line.trim().is_empty())
        && numbers(rest).take(5).map_while(whole_number).count() == 4;
    // One number over a grid is its size.
    let is_size =
        whole_number(first).is_some() && rows.get(1).is_some_and(|it| it.len() != first.len());
    (is_framed || has_ends) && !is_size
}

pub(super) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let (rows, rest) = rows(reader.text);
    let first = *rows.first().ok_or_else(|| reader.no_grid())?;
    reader.grid_start = Some(first);
    let size = rooms::size(reader, rows.len() as u64, first.len() as u64)?;
    for row in &rows {
        if let Some(odd) = row.matches(|digit| sides(digit).is_none()).next() {
            return Err(reader.unexpected(odd, &t!("format-expected-hex-digit")));
        } else if row.len() != first.len() {
            return Err(reader.uneven_row_error(
                end_of(row),
                row.len(),
                first.len(),
                WidthSource::FirstRow,
            ));
        }
    }
    let tiles = rooms::tiles(reader, size, |_, cell| {
        let digit = &rows[usize::from(cell.row)][cell.col.into()..];
        Ok((digit.chars().next().and_then(sides).unwrap_or_default(), digit))
    })?;
    let wanted = if reader.options.gives_both_ends() { 0 } else { 4 };
    let numbers: Vec<_> = numbers(rest).take(wanted).collect();
    for (pair, kind) in numbers.chunks(2).zip([CellKind::START, CellKind::Hostage]) {
        reader.add_mark(rooms::tile_of(room(reader, pair, size)?), kind, pair[0])?;
    }
    Ok(tiles)
}

fn room(reader: &MazeReader, pair: &[&str], size: Size) -> ReadResult<Cell> {
    let index = |at: usize, side: u16| whole_number(pair.get(at)?).filter(|&it| it < side.into());
    let cell = index(1, size.rows).zip(index(0, size.cols));
    cell.map(|(y, x)| Cell::new(y as u16, x as u16)).ok_or_else(|| {
        let message =
            t!("format-not-a-hex-end", last = format!("{},{}", size.cols - 1, size.rows - 1));
        reader.error_at(pair[0], message).with_fix(SuggestedFix::GiveEnds)
    })
}
