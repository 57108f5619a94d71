//! Finds the rows of a grid, and the size that may stand above them.

use super::{layout::GridLayout, split::RowSplit};
use crate::format::{
    Alphabet, CellKind, CodeArray, MazeReader, ReadAs, ReadResult, SheetLabels,
    lines::{after, filled_lines, lines, offset, size_line, stated_size},
};

/// The layout of what follows the keys, and the rows and columns that it is said to have.
pub(super) fn read<'a>(
    reader: &mut MazeReader<'a>,
    body: &'a str,
    alphabet: &Alphabet,
) -> ReadResult<(GridLayout<'a>, Option<(u64, u64)>)> {
    if let Some(array) = CodeArray::find(body, alphabet) {
        return read_array(reader, array, alphabet);
    }
    let first = alphabet.filled_lines(body).next().ok_or_else(|| reader.no_grid())?;
    reader.grid_start = Some(first);
    let Some((rows, cols)) = stated_size(first) else {
        return Ok((read_lines(reader, body, alphabet)?, None));
    };
    // Digits are also plates, or symbols of the legend. Then they are a size only if it fits.
    let may_be_row = alphabet.is_row(first)
        && (size_line(first).is_none() || first.chars().any(|c| c != ' ' && alphabet.in_legend(c)));
    if !may_be_row {
        reader.size(rows, cols)?;
    }
    let below = read_lines(reader, after(body, first), alphabet);
    let fits = |GridLayout { size, .. }: &GridLayout| {
        size.area() > 1 && (size.rows.into(), size.cols.into()) == (rows, cols)
    };
    if may_be_row && !below.as_ref().is_ok_and(fits) {
        let whole = read_lines(reader, body, alphabet)?;
        if below.is_err() || whole.has_full_first_row() {
            return Ok((whole, None));
        }
    }
    Ok((below?, Some((rows, cols))))
}

fn read_array<'a>(
    reader: &mut MazeReader<'a>,
    array: CodeArray<'a>,
    alphabet: &Alphabet,
) -> ReadResult<(GridLayout<'a>, Option<(u64, u64)>)> {
    let size = filled_lines(array.before).last().and_then(|line| {
        reader.grid_start = Some(line);
        stated_size(line)
    });
    if size.is_none() {
        reader.grid_start = array.rows.first().copied();
    }
    let is_list = |row: &&str| row.contains([',', '"', '\'']) || row.contains('\n');
    let is_listed = !array.is_of_strings && array.rows.iter().any(is_list);
    let shows_floor = array.rows.iter().any(|row| shows_floor(row, alphabet));
    let split = if is_listed { RowSplit::List } else { RowSplit::Characters };
    Ok((GridLayout::new(reader, array.rows, split, shows_floor)?, size))
}

/// Whether floor has a symbol of its own, so that spaces may be layout.
fn shows_floor(text: &str, alphabet: &Alphabet) -> bool {
    alphabet.kind(" ") == Some(CellKind::FLOOR) && alphabet.has_visible_floor(text)
}

fn read_lines<'a>(
    reader: &mut MazeReader<'a>,
    body: &'a str,
    alphabet: &Alphabet,
) -> ReadResult<GridLayout<'a>> {
    let shows_floor = shows_floor(body, alphabet);
    let mut rows = rows(reader, body, alphabet)?;
    rows.retain(|row| !row.is_empty() || !reader.options.reads_as(ReadAs::NoEmptyLines));
    let labels = SheetLabels::read(reader, rows.iter().copied(), alphabet);
    let mut rows: Vec<_> = labels.strip(rows.iter().copied()).collect();
    let filled = trimmed(&rows, |row| alphabet.is_blank(row)).to_vec();
    let Some(split) = RowSplit::detect(&filled, alphabet) else {
        // A line of spaces is a row if it spans the grid, and otherwise a stray line.
        let width = filled.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
        let spans = |row: &str| row.len() >= width && row.bytes().all(|byte| byte == b' ');
        let rows = trimmed(&rows, |row| alphabet.is_blank(row) && (shows_floor || !spans(row)));
        // A tab has no width in cells, so those that all rows begin with are an indent.
        let tabs = |row: &&str| row.bytes().take_while(|&byte| byte == b'\t').count();
        let tabs = filled.iter().filter(|row| !row.is_empty()).map(tabs).min().unwrap_or(0);
        let rows = rows.iter().map(|row| row.get(tabs..).unwrap_or(row));
        let rows = rows.map(|row| unwrapped(row, shows_floor, alphabet)).collect();
        return GridLayout::new(reader, rows, RowSplit::Characters, shows_floor);
    };
    // In a spreadsheet, a blank line with separators is a row of floor.
    let is_floor = |row| !shows_floor && split.fields(row).nth(1).is_some();
    rows.retain(|&row| !alphabet.is_blank(row) || is_floor(row));
    let is_whole = reader.options.reads_as(ReadAs::Untrimmed);
    let kept = trimmed(&rows, |row| !is_whole && alphabet.is_blank(row));
    let mut layout = GridLayout::new(reader, kept.to_vec(), split, shows_floor)?;
    layout.is_cropped |= kept.len() < rows.len();
    Ok(layout)
}

/// The lines of a grid, with as many of the blank ones around it as may be rows.
fn rows<'a>(reader: &MazeReader, body: &'a str, alphabet: &Alphabet) -> ReadResult<Vec<&'a str>> {
    let body = body.trim_matches(['\r', '\n']);
    let first = alphabet.filled_lines(body).next().ok_or_else(|| reader.no_grid())?;
    let end = body.trim_end_matches(|c| alphabet.is_separator(c)).len();
    if lines(&body[offset(body, first)..end]).nth(reader.max_side()).is_some() {
        return Err(reader.too_large());
    }
    let skipped = lines(&body[..offset(body, first)]).count().saturating_sub(reader.max_side());
    Ok(lines(body).skip(skipped).take(3 * reader.max_side()).collect())
}

fn trimmed<'r, 'a>(rows: &'r [&'a str], is_margin: impl Fn(&str) -> bool) -> &'r [&'a str] {
    let rows = &rows[rows.iter().take_while(|row| is_margin(row)).count()..];
    &rows[..rows.len() - rows.iter().rev().take_while(|row| is_margin(row)).count()]
}

/// A row without what a spreadsheet adds when it holds the whole row in one cell.
fn unwrapped<'a>(row: &'a str, shows_floor: bool, alphabet: &Alphabet) -> &'a str {
    let among = |marks: &'static str| move |c| marks.contains(c) && !alphabet.in_legend(c);
    let row = row.trim_end_matches(among(",;\t"));
    let row = if shows_floor { row.trim_start_matches(among(",;")) } else { row };
    row.strip_prefix(among("\"")).and_then(|row| row.strip_suffix('"')).unwrap_or(row)
}
