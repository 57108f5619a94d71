//! Finds the rows of a grid, and the size that may stand above them.

use super::{fields::Cut, layout::Layout};
use crate::format::{
    Alphabet, Array, Labels, Letter, ReadAs, ReadResult, Reading,
    lines::{after, filled_lines, lines, offset, size_line, stated_size},
};

/// The layout of what follows the keys, and the rows and columns that it is said to have.
pub(super) fn read<'a>(
    reading: &mut Reading<'a>,
    body: &'a str,
    alphabet: &Alphabet,
) -> ReadResult<(Layout<'a>, Option<(u64, u64)>)> {
    if let Some(array) = Array::find(body, alphabet) {
        return of_array(reading, array, alphabet);
    }
    let first = alphabet.filled_lines(body).next().ok_or_else(|| reading.no_grid())?;
    reading.grid_start = Some(first);
    let Some((rows, cols)) = stated_size(first) else {
        return Ok((of_lines(reading, body, alphabet)?, None));
    };
    // Digits are also plates, or symbols of the legend. Then they are a size only if it fits.
    let may_be_row = alphabet.is_row(first)
        && (size_line(first).is_none() || first.chars().any(|c| c != ' ' && alphabet.names(c)));
    if !may_be_row {
        reading.size(rows, cols)?;
    }
    let below = of_lines(reading, after(body, first), alphabet);
    let fits = |Layout { size, .. }: &Layout| {
        size.area() > 1 && (size.rows.into(), size.cols.into()) == (rows, cols)
    };
    if may_be_row && !below.as_ref().is_ok_and(fits) {
        let whole = of_lines(reading, body, alphabet)?;
        if below.is_err() || whole.has_full_first_row() {
            return Ok((whole, None));
        }
    }
    Ok((below?, Some((rows, cols))))
}

fn of_array<'a>(
    reading: &mut Reading<'a>,
    array: Array<'a>,
    alphabet: &Alphabet,
) -> ReadResult<(Layout<'a>, Option<(u64, u64)>)> {
    let size = filled_lines(array.before).last().and_then(|line| {
        reading.grid_start = Some(line);
        stated_size(line)
    });
    if size.is_none() {
        reading.grid_start = array.rows.first().copied();
    }
    let is_list = |row: &&str| row.contains([',', '"', '\'']) || row.contains('\n');
    let is_listed = !array.is_of_strings && array.rows.iter().any(is_list);
    let is_dotted = array.rows.iter().any(|row| is_dotted(row, alphabet));
    let cut = if is_listed { Cut::List } else { Cut::Characters };
    Ok((Layout::of(reading, array.rows, cut, is_dotted)?, size))
}

/// Whether floor has a symbol of its own, so that spaces may be layout.
fn is_dotted(text: &str, alphabet: &Alphabet) -> bool {
    alphabet.letter(" ") == Some(Letter::FLOOR) && alphabet.shows_floor(text)
}

fn of_lines<'a>(
    reading: &mut Reading<'a>,
    body: &'a str,
    alphabet: &Alphabet,
) -> ReadResult<Layout<'a>> {
    let is_dotted = is_dotted(body, alphabet);
    let mut rows = rows(reading, body, alphabet)?;
    rows.retain(|row| !row.is_empty() || !reading.options.reads_as(ReadAs::NoEmptyLines));
    let labels = Labels::read(reading, rows.iter().copied(), alphabet);
    let mut rows: Vec<_> = labels.strip(rows.iter().copied()).collect();
    let filled = trimmed(&rows, |row| alphabet.is_blank(row)).to_vec();
    let sheet = Cut::of_sheet(&filled, alphabet).or_else(|| Cut::of_words(&filled, alphabet));
    let Some(cut) = sheet else {
        // A line of spaces is a row if it spans the grid, and else a slip.
        let width = filled.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
        let spans = |row: &str| row.len() >= width && row.bytes().all(|byte| byte == b' ');
        let rows = trimmed(&rows, |row| alphabet.is_blank(row) && (is_dotted || !spans(row)));
        // A tab has no width in cells, so those that all rows begin with are an indent.
        let tabs = |row: &&str| row.bytes().take_while(|&byte| byte == b'\t').count();
        let tabs = filled.iter().filter(|row| !row.is_empty()).map(tabs).min().unwrap_or(0);
        let rows = rows.iter().map(|row| row.get(tabs..).unwrap_or(row));
        let rows = rows.map(|row| unwrapped(row, is_dotted, alphabet)).collect();
        return Layout::of(reading, rows, Cut::Characters, is_dotted);
    };
    // A sheet's row of floor has its separators.
    rows.retain(|row| !alphabet.is_blank(row) || !is_dotted && cut.fields(row).nth(1).is_some());
    let is_whole = reading.options.reads_as(ReadAs::Untrimmed);
    let kept = trimmed(&rows, |row| !is_whole && alphabet.is_blank(row));
    let mut layout = Layout::of(reading, kept.to_vec(), cut, is_dotted)?;
    layout.is_cropped |= kept.len() < rows.len();
    Ok(layout)
}

/// The lines of a grid, with as many of the blank ones around it as may be rows.
fn rows<'a>(reading: &Reading, body: &'a str, alphabet: &Alphabet) -> ReadResult<Vec<&'a str>> {
    let body = body.trim_matches(['\r', '\n']);
    let first = alphabet.filled_lines(body).next().ok_or_else(|| reading.no_grid())?;
    let end = body.trim_end_matches(|c| alphabet.is_separator(c)).len();
    if lines(&body[offset(body, first)..end]).nth(reading.max_side()).is_some() {
        return Err(reading.too_large());
    }
    let skipped = lines(&body[..offset(body, first)]).count().saturating_sub(reading.max_side());
    Ok(lines(body).skip(skipped).take(3 * reading.max_side()).collect())
}

fn trimmed<'r, 'a>(rows: &'r [&'a str], is_margin: impl Fn(&str) -> bool) -> &'r [&'a str] {
    let rows = &rows[rows.iter().take_while(|row| is_margin(row)).count()..];
    &rows[..rows.len() - rows.iter().rev().take_while(|row| is_margin(row)).count()]
}

/// A row without what a spreadsheet adds when it holds the whole row in one cell.
fn unwrapped<'a>(row: &'a str, is_dotted: bool, alphabet: &Alphabet) -> &'a str {
    let among = |marks: &'static str| move |c| marks.contains(c) && !alphabet.names(c);
    let row = row.trim_end_matches(among(",;\t"));
    let row = if is_dotted { row.trim_start_matches(among(",;")) } else { row };
    row.strip_prefix(among("\"")).and_then(|row| row.strip_suffix('"')).unwrap_or(row)
}
