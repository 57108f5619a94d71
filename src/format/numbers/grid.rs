//! Reads the cells of a grid, after a size or a row to a line.

use super::cells::{self, GridError, ScanResult, ScannedCells};
use crate::format::{
    Alphabet, Diagnostic, MazeReader, ReadAs, ReadChoice, ReadResult, SuggestedFix, WidthSource,
    lines::{after, end_of, is_separator, offset, tokens, whole_number},
};
use crate::maze::{Cell, Size, Tile};

/// A grid's cells, and the start and goal that follow it, each with its text.
pub(super) struct NumberGrid<'a> {
    pub size: Size,
    pub cells: ScannedCells,
    pub ends: Option<[(Cell, &'a str); 2]>,
}

/// Reads the numbers after a size, which may wrap anyhow.
pub(super) fn read_sized<'a>(
    reader: &mut MazeReader<'a>,
    alphabet: &Alphabet,
    (rows, cols): (u64, u64),
    mut lines: impl Iterator<Item = &'a str>,
) -> ScanResult<NumberGrid<'a>> {
    let size = reader.size(rows, cols)?;
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    let mut cells = ScannedCells::with_capacity(size.area().min(reader.text.len()));
    let (mut line_count, mut uneven, mut all_swapped) = (0, None, true);
    let mut rest = end_of(reader.text.trim_end());
    for line in lines.by_ref() {
        let before = cells.tiles.len();
        rest = cells.scan(reader, alphabet, line, size.area())?;
        let length = cells.tiles.len() - before;
        line_count += 1;
        uneven = uneven.or((length != cols).then_some((line, length)));
        all_swapped &= length == rows;
        if cells.tiles.len() == size.area() || !rest.is_empty() {
            break;
        }
    }
    let (height, width, area) = (rows.to_string(), cols.to_string(), size.area().to_string());
    if let Some((line, length)) = uneven {
        if line_count == rows && (rest.is_empty() || cells.tiles.len() == size.area()) {
            return Err(row_error(reader, line, length, cols, WidthSource::StatedSize).into());
        }
        if line_count == cols && all_swapped && cols > 1 && rows > 1 {
            let cause = t!("format-ask-turned-size", height = height, width = width);
            let other = ReadChoice::new(t!("format-read-columns-first"), ReadAs::ColsRows);
            let own = ReadChoice::literal(t!("format-read-rows-first"));
            reader.ambiguous(reader.grid_error(cause), own, &[other]);
        }
    }
    if cells.tiles.len() < size.area() && rest.is_empty() {
        let found = cells.tiles.len();
        let message =
            t!("format-too-few-cells", cells = found, area = area, height = height, width = width);
        return Err(reader.error_at(rest, message).into());
    }
    let extra: Vec<&str> = tokens(rest).chain(lines.flat_map(tokens)).take(5).collect();
    let is_whole = cells.tiles.len() == size.area();
    let ends = match extra[..] {
        [] => None,
        [_, _, _, _] if is_whole && reader.options.gives_both_ends() => None,
        [start_row, start_col, goal_row, goal_col] if is_whole => Some([
            (end(reader, size, "start", start_row, start_col)?, start_row),
            (end(reader, size, "goal", goal_row, goal_col)?, goal_row),
        ]),
        [first, ..] => {
            let message = t!("format-too-many-cells", area = area, height = height, width = width);
            let error = reader.error_at(first, message);
            return Err(GridError::Shape(if extra.len() > 4 { error.fatal() } else { error }));
        }
    };
    Ok(NumberGrid { size, cells, ends })
}

/// The start or goal after a grid, which counts from 1.
fn end(reader: &MazeReader, size: Size, mark: &str, row: &str, col: &str) -> ReadResult<Cell> {
    let index = |token: &str, side: u16| match whole_number(token) {
        Some(number) if (1..=side.into()).contains(&number) => Ok(number as u16 - 1),
        Some(_) => {
            let message =
                t!("format-written-end-outside", mark = mark, rows = size.rows, cols = size.cols);
            Err(reader.error_at(token, message).with_fix(SuggestedFix::GiveEnds))
        }
        None => Err(reader.unexpected(token, &t!("format-expected-number"))),
    };
    Ok(Cell::new(index(row, size.rows)?, index(col, size.cols)?))
}

/// Reads a grid with no size, where each line is a row.
pub(super) fn read_rows<'a>(
    reader: &MazeReader<'a>,
    alphabet: &Alphabet,
    mut lines: impl Iterator<Item = &'a str>,
) -> ScanResult<NumberGrid<'a>> {
    let mut cells = ScannedCells::with_capacity(reader.text.len() / 2);
    let mut size = Size::default();
    let mut first_margin = None;
    while let Some(line) = lines.next() {
        let before = cells.tiles.len();
        if !cells::is_plain(line) {
            refuse_shifted_cells(reader, alphabet, line)?;
        }
        if !cells.scan(reader, alphabet, line, before + reader.max_side())?.is_empty() {
            return Err(reader.too_large().into());
        }
        let indent = &line[..line.len() - line.trim_start_matches(is_separator).len()];
        let margin = indent.matches([',', ';']).count();
        if *first_margin.get_or_insert(margin) != margin {
            let shifted = reader.grid_start.filter(|_| first_margin > Some(margin));
            return Err(reader.error_at(shifted.unwrap_or(line), t!("format-empty-cell")).into());
        }
        let length = cells.tiles.len() - before;
        if size.rows > 0 && length != usize::from(size.cols) {
            // Where the second row and the third agree, the first is the odd one.
            let agrees =
                lines.next().is_some_and(|it| cells::symbols(it, alphabet).count() == length);
            let (line, length, usual) = match reader.grid_start.filter(|_| size.rows == 1 && agrees)
            {
                Some(first) => (first, size.cols.into(), length),
                None => (line, length, size.cols.into()),
            };
            return Err(row_error(reader, line, length, usual, WidthSource::OtherRows).into());
        }
        size = reader.size(u64::from(size.rows) + 1, length as u64)?;
    }
    Ok(NumberGrid { size, cells, ends: None })
}

/// Reads a grid of the wrong shape by filling its short rows with floor, so that the editor can
/// show it and the user can fix it.
pub(super) fn read_padded<'a>(
    reader: &MazeReader<'a>,
    alphabet: &Alphabet,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Option<NumberGrid<'a>> {
    let widths = lines.clone().map(|line| cells::symbols(line, alphabet).count() as u64);
    let size = reader.size(lines.clone().count() as u64, widths.max()?).ok()?;
    let mut cells = ScannedCells::with_capacity(size.area());
    for line in lines {
        let end = cells.tiles.len() + usize::from(size.cols);
        cells.scan(reader, alphabet, line, end).ok().filter(|rest| rest.is_empty())?;
        cells.tiles.resize(end, Tile::Floor);
    }
    Some(NumberGrid { size, cells, ends: None })
}

/// With no size to check the count against, an empty cell or a `10` would shift its row unnoticed.
fn refuse_shifted_cells(reader: &MazeReader, alphabet: &Alphabet, line: &str) -> ScanResult<()> {
    for (left, right) in tokens(line).zip(tokens(line).skip(1)).take(reader.max_side()) {
        let gap = &line[offset(line, after(line, left))..offset(line, right)];
        if gap.matches([',', ';']).count() > 1 || gap.contains("\t\t") {
            let empty = &gap[gap.ceil_char_boundary(1)..];
            return Err(reader.error_at(empty, t!("format-empty-cell")).into());
        }
        let is_run = |token: &&str| cells::is_run(token, false, alphabet);
        if let Some(long) = [left, right].into_iter().find(is_run) {
            return Err(GridError::Unknown(reader.unexpected(long, &t!("format-expected-digit"))));
        }
    }
    Ok(())
}

fn row_error(
    reader: &MazeReader,
    line: &str,
    length: usize,
    cols: usize,
    source: WidthSource,
) -> Diagnostic {
    let extra = line.matches(|c| !is_separator(c)).nth(cols);
    reader.uneven_row_error(extra.unwrap_or(end_of(line)), length, cols, source)
}
