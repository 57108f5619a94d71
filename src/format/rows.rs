//! Reads a grid of known size that has one character for each cell.

use super::{
    Reading,
    letter::Letter,
    lines::{characters, end_of},
    reading::Tiles,
};
use crate::{
    maze::{Cell, Size},
    words::count,
};

pub(crate) fn read<'a>(
    reading: &mut Reading<'a>,
    size: Size,
    mut rows: impl Iterator<Item = &'a str>,
    letter: impl Fn(&str) -> Letter,
) -> Tiles {
    let mut tiles = Vec::with_capacity(size.area().min(reading.text.len()));
    for row in 0..size.rows {
        let line = rows.next().ok_or_else(|| {
            let message =
                format!("the grid ends after {}; expected {}", count(row, "row"), size.rows);
            reading.error_at(end_of(reading.text.trim_end()), message)
        })?;
        let (length, cols) = (line.chars().count(), size.cols.into());
        if length != cols {
            let part = characters(line).nth(cols).unwrap_or(end_of(line));
            let message = format!("this row has {}; expected {cols}", count(length, "cell"));
            return Err(reading.error_at(part, message));
        }
        for (col, symbol) in (0..).zip(characters(line)) {
            tiles.push(reading.put(Cell::new(row, col), letter(symbol), symbol)?);
        }
    }
    match rows.next() {
        Some(line) => Err(reading.error_at(line, format!("too many rows; expected {}", size.rows))),
        None => reading.grid(size, tiles),
    }
}
