//! The Numbers format of textbooks, online judges and spreadsheets: 0 floor, 1 wall, 2 hostage.

mod cells;
#[cfg(test)]
mod tests;

use cells::Cells;

use super::{
    Diagnostic, Reading,
    diagnostic::quoted,
    lines::{
        after, end_of, filled_lines, is_separator, leading_size, offset, size_line, tokens, whole,
    },
    reading::{Figure, Tiles, outside},
};
use crate::{
    maze::{Cell, Maze, Size},
    words::count,
};

/// A grid's cells, and the start and goal that follow it, each with its text.
struct Parsed<'a> {
    size: Size,
    cells: Cells,
    ends: Option<[(Cell, &'a str); 2]>,
}

/// Whether a line has a letter, other than the exponent of a number.
pub(crate) fn is_title(line: &str) -> bool {
    let is_word = |token: &str| {
        token.contains(char::is_alphabetic) && !token.parse().is_ok_and(f64::is_finite)
    };
    line.contains(char::is_alphabetic) && tokens(line).any(is_word)
}

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let mut lines = filled_lines(reading.text).peekable();
    if let Some(title) = lines.next_if(|line| is_title(line)) {
        if resembles_row(title) {
            let message = "this line has a letter, so it is read as the title and not as a row";
            reading.warn(|reading| reading.error_at(title, message));
        }
        reading.header.title = Some(title.trim_matches(is_separator).into());
        // A spreadsheet may have a note, or the names of its columns, under the title.
        while lines.next_if(|line| is_title(line) && !resembles_row(line)).is_some() {}
    }
    let first = *lines.peek().ok_or_else(|| reading.no_grid())?;
    reading.grid_start = Some(first);
    let is_only_line = lines.clone().nth(1).is_none();
    let parsed = match (size_line(first), leading_size(first)) {
        (Some((rows, cols)), _) => sized(reading, rows, cols, lines.skip(1)),
        (None, Some((rows, cols, rest))) if is_only_line => {
            match sized(reading, rows, cols, [rest].into_iter()) {
                Err(_) if rows.max(cols) <= 2 => row_by_row(reading, lines),
                fitted => fitted,
            }
        }
        _ => row_by_row(reading, lines),
    }?;
    place_marks(reading, parsed)
}

/// Whether a line with a letter may be a row with a slip in it, such as an O or an `n/a`.
fn resembles_row(line: &str) -> bool {
    let is_cell = |token: &&str| matches!(*token, "0" | "1" | "2");
    line.trim_start_matches(is_separator).starts_with(['0', '1', '2'])
        || tokens(line).filter(is_cell).count() >= tokens(line).count().div_ceil(2).max(2)
}

fn place_marks(reading: &mut Reading, Parsed { size, cells, ends }: Parsed) -> Tiles {
    let (text, cols) = (reading.text, u32::from(size.cols));
    let marked = cells.hostages.iter().map(|&(index, at)| {
        (Cell::new((index / cols) as u16, (index % cols) as u16), &text[at as usize..])
    });
    for (hostage, part) in marked.chain(ends.map(|[_, goal]| goal)) {
        reading.place(hostage, part);
        reading.hostages.push(hostage);
    }
    if reading.hostages.is_empty() {
        reading.hostages.push(last_cell(size));
    }
    if let Some([(start, part), _]) = ends {
        reading.place(start, part);
    }
    reading.start(Figure::Both, ends.map_or_else(Cell::default, |[(start, _), _]| start))?;
    reading.grid(size, cells.tiles)
}

fn last_cell(size: Size) -> Cell {
    Cell::new(size.rows - 1, size.cols - 1)
}

/// Reads the numbers after a size, which may wrap anyhow.
fn sized<'a>(
    reading: &mut Reading<'a>,
    rows: u64,
    cols: u64,
    mut lines: impl Iterator<Item = &'a str>,
) -> Result<Parsed<'a>, Diagnostic> {
    let size = reading.size(rows, cols)?;
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    let mut cells = Cells::with_capacity(size.area().min(reading.text.len()));
    let (mut line_count, mut uneven, mut all_swapped) = (0, None, true);
    let mut rest = end_of(reading.text.trim_end());
    for line in lines.by_ref() {
        let before = cells.tiles.len();
        rest = cells.scan(reading, line, size.area())?;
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
            return Err(uneven_row(reading, line, length, cols, "as the size says"));
        }
        if line_count == cols && all_swapped {
            let message = format!(
                "the size is rows, then columns, so these {cols} lines of {rows} are read as {}",
                count(rows, "row")
            );
            reading.warn(|reading| reading.grid_error(message));
        }
    }
    let expected = format!("expected {} for a size of {rows} by {cols}", size.area());
    if cells.tiles.len() < size.area() && rest.is_empty() {
        let message =
            format!("the grid ends after {}; {expected}", count(cells.tiles.len(), "cell"));
        return Err(reading.error_at(rest, message));
    }
    let extra: Vec<&str> = tokens(rest).chain(lines.flat_map(tokens)).take(5).collect();
    let ends = match extra[..] {
        [] => None,
        [start_row, start_col, goal_row, goal_col] if cells.tiles.len() == size.area() => Some([
            (end(reading, size, "start", start_row, start_col)?, start_row),
            (end(reading, size, "goal", goal_row, goal_col)?, goal_row),
        ]),
        [first, ..] => {
            let message = format!(
                "too many cells; {expected}, then at most `startRow startCol goalRow goalCol`"
            );
            let error = reading.error_at(first, message);
            return Err(if extra.len() > 4 { error.finally() } else { error });
        }
    };
    Ok(Parsed { size, cells, ends })
}

/// The start or goal after a grid, which counts from 1.
fn end(
    reading: &Reading,
    size: Size,
    name: &str,
    row: &str,
    col: &str,
) -> Result<Cell, Diagnostic> {
    let index = |token: &str, side: u16| match whole(token) {
        Some(number) if (1..=side.into()).contains(&number) => Ok(number as u16 - 1),
        Some(_) => Err(reading.error_at(token, format!("the {name} {}", outside(size, 1)))),
        None => Err(reading.error_at(token, format!("found {}; expected a number", quoted(token)))),
    };
    Ok(Cell::new(index(row, size.rows)?, index(col, size.cols)?))
}

/// Reads a grid with no size, where each line is a row.
fn row_by_row<'a>(
    reading: &Reading<'a>,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Parsed<'a>, Diagnostic> {
    let mut cells = Cells::with_capacity(reading.text.len() / 2);
    let mut size = Size::default();
    let mut first_margin = None;
    for line in lines {
        let before = cells.tiles.len();
        if !cells::is_plain(line) {
            refuse_shifted_cells(reading, line)?;
        }
        if !cells.scan(reading, line, before + reading.max_side())?.is_empty() {
            return Err(reading.too_large());
        }
        let margin = line[..line.len() - line.trim_start_matches(is_separator).len()]
            .matches([',', ';'])
            .count();
        if *first_margin.get_or_insert(margin) != margin {
            let shifted = reading.grid_start.filter(|_| first_margin > Some(margin));
            return Err(reading.error_at(shifted.unwrap_or(line), EMPTY_CELL));
        }
        let length = cells.tiles.len() - before;
        if size.rows > 0 && length != usize::from(size.cols) {
            return Err(uneven_row(reading, line, length, size.cols.into(), "like the first row"));
        }
        size = reading.size(u64::from(size.rows) + 1, length as u64)?;
    }
    Ok(Parsed { size, cells, ends: None })
}

const EMPTY_CELL: &str = "an empty cell; expected 0 for floor, 1 for wall or 2 for a hostage";

/// With no size to check the count against, an empty cell or a `10` would shift its row unnoticed.
fn refuse_shifted_cells(reading: &Reading, line: &str) -> Result<(), Diagnostic> {
    for (left, right) in tokens(line).zip(tokens(line).skip(1)).take(reading.max_side()) {
        let gap = &line[offset(line, after(line, left))..offset(line, right)];
        if gap.matches([',', ';']).count() > 1 || gap.contains("\t\t") {
            return Err(reading.error_at(&gap[gap.ceil_char_boundary(1)..], EMPTY_CELL));
        }
        if let Some(long) = [left, right].into_iter().find(|token| cells::is_run(token)) {
            return Err(cells::unknown(reading, long));
        }
    }
    Ok(())
}

fn uneven_row(reading: &Reading, line: &str, length: usize, cols: usize, why: &str) -> Diagnostic {
    let extra = line.matches(|c| !is_separator(c)).nth(cols);
    let message = format!("this row has {}; expected {cols}, {why}", count(length, "cell"));
    reading.error_at(extra.unwrap_or(end_of(line)), message)
}

/// Writes the rescuer's start and the walls that it sees. Spreadsheets get the bare grid wherever
/// that reads back the same.
pub(super) fn write(maze: &Maze, separator: char) -> String {
    let size = maze.size();
    let is_marked = |&hostage: &Cell| !maze.blocks(hostage);
    // A `2` cannot stand on a wall, but the goal after the grid can.
    let buried = maze.hostages.iter().find(|hostage| !is_marked(hostage));
    let needs_ends = maze.rescuer != Cell::default() || buried.is_some();
    let mut text = String::with_capacity(2 * size.area() + 64);
    let mut line = |numbers: &mut dyn Iterator<Item = u16>| {
        for number in numbers {
            match char::from_digit(number.into(), 10) {
                Some(digit) => text.push(digit),
                None => text.push_str(&number.to_string()),
            }
            text.push(separator);
        }
        text.pop();
        text.push('\n');
    };
    if separator == ' ' || needs_ends || size.cols == 2 || size.rows == 1 {
        line(&mut [size.rows, size.cols].into_iter());
    }
    for row in 0..size.rows {
        line(&mut (0..size.cols).map(|col| match Cell::new(row, col) {
            cell if maze.blocks(cell) => 1,
            cell => 2 * u16::from(maze.has_hostage(cell)),
        }));
    }
    if needs_ends {
        let goal = buried.or(maze.hostages.first()).copied().unwrap_or(last_cell(size));
        let ends = [maze.rescuer.row, maze.rescuer.col, goal.row, goal.col];
        line(&mut ends.into_iter().map(|index| index + 1));
    }
    text
}
