//! The CSV that pyamaze saves: a line for each cell, as `"(row, col)"` from 1, with a `1` for each
//! of its sides that is open.

use super::lines::{csv_fields, filled_lines, offset, tokens, whole_number};
use super::rooms::{self, Sides};
use super::{MazeReader, ReadResult};
use crate::maze::{Cell, Grid, Tile};
use crate::words::quoted;

/// The sides are in the order of [`Sides`].
const COLUMNS: [&str; 5] = ["cell", "N", "E", "S", "W"];

pub(super) fn is_heading(line: &str) -> bool {
    COLUMNS.iter().all(|name| tokens(line).take(8).any(|it| it.eq_ignore_ascii_case(name)))
}

pub(super) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let mut lines = filled_lines(reader.text);
    let heading = lines.clone().take(4).find(|line| is_heading(line)).or(lines.next());
    let heading = heading.ok_or_else(|| reader.no_grid())?;
    reader.grid_start = Some(heading);
    let separator = heading.chars().find(|c| matches!(c, ';' | '\t')).unwrap_or(',');
    let names = csv_fields(heading, separator, true);
    let column = |name| names.iter().position(|it| it.eq_ignore_ascii_case(name));
    let columns: Option<Vec<_>> = COLUMNS.into_iter().map(column).collect();
    let columns =
        columns.ok_or_else(|| reader.error_at(heading, t!("format-no-pyamaze-heading")))?;

    let mut cells = Vec::new();
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator as u8).flexible(true).trim(csv::Trim::All);
    let body = &reader.text[offset(reader.text, heading)..];
    for record in builder.from_reader(body.as_bytes()).into_records().flatten() {
        let at = record.position().map_or(0, |it| it.byte() as usize);
        let line = body.get(at..).unwrap_or(body).trim_start();
        if record.iter().any(|field| !field.is_empty()) {
            let fields: Vec<_> = columns.iter().map(|&at| record.get(at).unwrap_or("")).collect();
            cells.push((room(reader, &fields, line)?, line));
        }
    }
    let side = |of: fn(Cell) -> u16| cells.iter().map(|it| u64::from(of(it.0.0)) + 1).max();
    let (rows, cols) = side(|it| it.row).zip(side(|it| it.col)).ok_or_else(|| reader.no_grid())?;
    let size = rooms::size(reader, rows, cols)?;
    if cells.len() != size.area() {
        let message = t!(
            "format-cells-missing",
            found = cells.len().to_string(),
            area = size.area().to_string(),
            last = format!("({rows}, {cols})")
        );
        return Err(reader.grid_error(message));
    }
    let mut found = Grid::filled(size, None);
    for ((cell, sides), line) in cells {
        if found[cell].replace((sides, line)).is_some() {
            return Err(reader.error_at(line, t!("format-repeated-cell")));
        }
    }
    let tiles = rooms::tiles(reader, size, |it, cell| found[cell].ok_or_else(|| it.no_grid()))?;
    let last = Cell::new(size.rows - 1, size.cols - 1);
    reader.default_ends(rooms::tile_of(last), rooms::tile_of(Cell::default()))?;
    Ok(tiles)
}

/// From the fields of [`COLUMNS`].
fn room(reader: &MazeReader, fields: &[&str], line: &str) -> ReadResult<(Cell, Sides)> {
    let error = |field, expected: String| {
        reader.error_at(line, t!("format-unexpected", found = quoted(field), expected = expected))
    };
    let index =
        |text: &str| Some(whole_number(text.trim())?.checked_sub(1)?.min(u16::MAX.into()) as u16);
    let pair = fields[0].trim_matches(['(', ')']).split_once(',');
    let cell = pair.and_then(|(row, col)| Some(Cell::new(index(row)?, index(col)?)));
    let cell = cell.ok_or_else(|| error(fields[0], t!("format-expected-pyamaze-cell")))?;
    let mut sides = Sides::default();
    for (is_wall, field) in sides.iter_mut().zip(&fields[1..]) {
        let number = whole_number(field).filter(|&number| number < 2);
        *is_wall = number.ok_or_else(|| error(field, t!("format-expected-open-side")))? == 0;
    }
    Ok((cell, sides))
}
