//! Reads a grid of known size that has one character for each cell.

use std::{cmp::Reverse, collections::BTreeMap};

use super::lines::{characters, end_of};
use super::{CellKind, MazeReader, ReadResult, WidthSource};
use crate::maze::{Cell, Grid, Size, Tile};

pub(crate) fn read<'a>(
    reader: &mut MazeReader<'a>,
    size: Size,
    mut rows: impl Iterator<Item = &'a str>,
    kind: impl Fn(&str) -> CellKind,
) -> ReadResult<Grid<Tile>> {
    let mut tiles = Vec::with_capacity(size.area().min(reader.text.len()));
    for row in 0..size.rows {
        let line = rows.next().ok_or_else(|| {
            let message = t!("format-too-few-rows", rows = row, height = size.rows.to_string());
            reader.error_at(end_of(reader.text.trim_end()), message)
        })?;
        let (length, cols) = (line.chars().count(), size.cols.into());
        if length != cols {
            let part = characters(line).nth(cols).unwrap_or(end_of(line));
            return Err(reader.uneven_row_error(part, length, cols, WidthSource::Unnamed));
        }
        for (col, symbol) in (0..).zip(characters(line)) {
            tiles.push(reader.add_mark(Cell::new(row, col), kind(symbol), symbol)?);
        }
    }
    match rows.next() {
        Some(line) => {
            Err(reader.error_at(line, t!("format-too-many-rows", height = size.rows.to_string())))
        }
        None => reader.grid(size, tiles),
    }
}

/// The width that most rows have, or the earliest of those.
pub(super) fn usual_width(widths: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let mut tally = BTreeMap::<usize, usize>::new();
    widths.clone().for_each(|width| *tally.entry(width).or_default() += 1);
    widths.min_by_key(|width| Reverse(tally[width]))
}
