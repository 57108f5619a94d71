//! Reads the cells of a grid, after a size or a row to a line.

use super::cells::{self, Cells, Fault};
use crate::{
    format::{
        Alphabet, Choice, Diagnostic, ReadAs, ReadResult, Reading, Remedy,
        lines::{after, end_of, is_separator, offset, tokens, whole},
        reading::outside,
        rows,
    },
    maze::{Cell, Size, Tile},
    words::count,
};

/// A grid's cells, and the start and goal that follow it, each with its text.
pub(super) struct Parsed<'a> {
    pub size: Size,
    pub cells: Cells,
    pub ends: Option<[(Cell, &'a str); 2]>,
}

/// Reads the numbers after a size, which may wrap anyhow.
pub(super) fn sized<'a>(
    reading: &mut Reading<'a>,
    alphabet: &Alphabet,
    (rows, cols): (u64, u64),
    mut lines: impl Iterator<Item = &'a str>,
) -> Result<Parsed<'a>, Fault> {
    let size = reading.size(rows, cols)?;
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    let mut cells = Cells::with_capacity(size.area().min(reading.text.len()));
    let (mut line_count, mut uneven, mut all_swapped) = (0, None, true);
    let mut rest = end_of(reading.text.trim_end());
    for line in lines.by_ref() {
        let before = cells.tiles.len();
        rest = cells.scan(reading, alphabet, line, size.area())?;
        let length = cells.tiles.len() - before;
        line_count += 1;
        uneven = uneven.or((length != cols).then_some((line, length)));
        all_swapped &= length == rows;
        if cells.tiles.len() == size.area() || !rest.is_empty() {
            break;
        }
    }
    if let Some((line, length)) = uneven {
        if line_count == rows && (rest.is_empty() || cells.tiles.len() == size.area()) {
            return Err(uneven_row(reading, line, length, cols, "as the size says").into());
        }
        if line_count == cols && all_swapped && cols > 1 && rows > 1 {
            let cause =
                format!("the size is {rows} by {cols}, but the grid has {cols} lines of {rows}");
            let other = Choice::new("the size gives the columns first", ReadAs::ColsRows);
            let own = Choice::literal("the size gives the rows first");
            reading.doubt(reading.grid_error(cause), own, [other]);
        }
    }
    let expected = format!("expected {} for a size of {rows} by {cols}", size.area());
    if cells.tiles.len() < size.area() && rest.is_empty() {
        let message =
            format!("the grid ends after {}; {expected}", count(cells.tiles.len(), "cell"));
        return Err(reading.error_at(rest, message).into());
    }
    let extra: Vec<&str> = tokens(rest).chain(lines.flat_map(tokens)).take(5).collect();
    let is_whole = cells.tiles.len() == size.area();
    let ends = match extra[..] {
        [] => None,
        [_, _, _, _] if is_whole && reading.options.gives_both_ends() => None,
        [start_row, start_col, goal_row, goal_col] if is_whole => Some([
            (end(reading, size, "start", start_row, start_col)?, start_row),
            (end(reading, size, "goal", goal_row, goal_col)?, goal_row),
        ]),
        [first, ..] => {
            let message = format!(
                "too many cells; {expected}, then at most `startRow startCol goalRow goalCol`"
            );
            let error = reading.error_at(first, message);
            return Err(Fault::Shape(if extra.len() > 4 { error.finally() } else { error }));
        }
    };
    Ok(Parsed { size, cells, ends })
}

/// The start or goal after a grid, which counts from 1.
fn end(reading: &Reading, size: Size, name: &str, row: &str, col: &str) -> ReadResult<Cell> {
    let index = |token: &str, side: u16| match whole(token) {
        Some(number) if (1..=side.into()).contains(&number) => Ok(number as u16 - 1),
        Some(_) => {
            let error = reading.error_at(token, format!("the {name} {}", outside(size, 1)));
            Err(error.with_remedy(Remedy::GiveEnds))
        }
        None => Err(reading.unexpected(token, "a number")),
    };
    Ok(Cell::new(index(row, size.rows)?, index(col, size.cols)?))
}

/// Reads a grid with no size, where each line is a row.
pub(super) fn row_by_row<'a>(
    reading: &Reading<'a>,
    alphabet: &Alphabet,
    mut lines: impl Iterator<Item = &'a str>,
) -> Result<Parsed<'a>, Fault> {
    let mut cells = Cells::with_capacity(reading.text.len() / 2);
    let mut size = Size::default();
    let mut first_margin = None;
    while let Some(line) = lines.next() {
        let before = cells.tiles.len();
        if !cells::is_plain(line) {
            refuse_shifted_cells(reading, alphabet, line)?;
        }
        if !cells.scan(reading, alphabet, line, before + reading.max_side())?.is_empty() {
            return Err(reading.too_large().into());
        }
        let indent = &line[..line.len() - line.trim_start_matches(is_separator).len()];
        let margin = indent.matches([',', ';']).count();
        if *first_margin.get_or_insert(margin) != margin {
            let shifted = reading.grid_start.filter(|_| first_margin > Some(margin));
            return Err(reading.error_at(shifted.unwrap_or(line), EMPTY_CELL).into());
        }
        let length = cells.tiles.len() - before;
        if size.rows > 0 && length != usize::from(size.cols) {
            // Where the second row and the third agree, the first is the odd one.
            let agrees =
                lines.next().is_some_and(|it| cells::symbols(it, alphabet).count() == length);
            let (line, length, usual) =
                match reading.grid_start.filter(|_| size.rows == 1 && agrees) {
                    Some(first) => (first, size.cols.into(), length),
                    None => (line, length, size.cols.into()),
                };
            return Err(uneven_row(reading, line, length, usual, "like the others").into());
        }
        size = reading.size(u64::from(size.rows) + 1, length as u64)?;
    }
    Ok(Parsed { size, cells, ends: None })
}

/// A grid of the wrong shape as its lines have it, with short rows filled out with floor. The editor
/// shows that to mend it from.
pub(super) fn padded<'a>(
    reading: &Reading<'a>,
    alphabet: &Alphabet,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Option<Parsed<'a>> {
    let widths = lines.clone().map(|line| cells::symbols(line, alphabet).count() as u64);
    let size = reading.size(lines.clone().count() as u64, widths.max()?).ok()?;
    let mut cells = Cells::with_capacity(size.area());
    for line in lines {
        let end = cells.tiles.len() + usize::from(size.cols);
        cells.scan(reading, alphabet, line, end).ok().filter(|rest| rest.is_empty())?;
        cells.tiles.resize(end, Tile::Floor);
    }
    Some(Parsed { size, cells, ends: None })
}

const EMPTY_CELL: &str = "an empty cell; expected 0 for floor, 1 for wall or 2 for a hostage";

/// With no size to check the count against, an empty cell or a `10` would shift its row unnoticed.
fn refuse_shifted_cells(reading: &Reading, alphabet: &Alphabet, line: &str) -> Result<(), Fault> {
    for (left, right) in tokens(line).zip(tokens(line).skip(1)).take(reading.max_side()) {
        let gap = &line[offset(line, after(line, left))..offset(line, right)];
        if gap.matches([',', ';']).count() > 1 || gap.contains("\t\t") {
            return Err(reading.error_at(&gap[gap.ceil_char_boundary(1)..], EMPTY_CELL).into());
        }
        let is_run = |token: &&str| cells::is_run(token, false, alphabet);
        if let Some(long) = [left, right].into_iter().find(is_run) {
            return Err(Fault::Unknown(reading.unexpected(long, cells::EXPECTED)));
        }
    }
    Ok(())
}

fn uneven_row(reading: &Reading, line: &str, length: usize, cols: usize, why: &str) -> Diagnostic {
    let extra = line.matches(|c| !is_separator(c)).nth(cols);
    let message = format!("{}, {why}", rows::uneven(length, cols));
    reading.error_at(extra.unwrap_or(end_of(line)), message)
}
