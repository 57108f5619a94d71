//! The Numbers format of textbooks, online judges and spreadsheets: 0 floor, 1 wall, 2 hostage.

mod cells;
mod grid;
mod questions;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub(crate) use cells::symbols;
use cells::{GridError, ScanResult};
use grid::{NumberGrid, read_padded, read_rows, read_sized};
pub(super) use questions::{ask_if_one_is_floor, ends_in_corners, names_an_end};
pub(crate) use title::is_title;
pub(super) use write::write;

use super::lines::{filled_lines, leading_size, offset, size_line, square_line};
use super::{
    Alphabet, BaseAlphabet, CellKind, CodeArray, MazeReader, ReadAs, ReadPurpose, ReadResult,
    SheetLabels, SymbolCounts, reused_letters,
};
use crate::maze::{Grid, Tile};

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let alphabet = Alphabet::new(&reader.options.legend, BaseAlphabet::Numbers);
    let (before, rows, after) = match CodeArray::find(reader.text, &alphabet) {
        Some(array) => (array.before, array.rows, array.after),
        None => (reader.text, Vec::new(), ""),
    };
    let above = title::read(reader, before, !rows.is_empty(), &alphabet);
    let (code, below) = if after.contains(char::is_alphabetic) { (after, "") } else { ("", after) };
    let unread = [&before[..before.len() - above.len()], code].join("\n");
    let lines = filled_lines(above).chain(rows.iter().copied()).chain(filled_lines(below));
    let lines = SheetLabels::read(reader, filled_lines(above), &alphabet).strip(lines);
    let first = lines.clone().next().ok_or_else(|| reader.no_grid())?;
    reader.grid_start = Some(first);
    let alphabet = alphabet.for_grid(&reader.text[offset(reader.text, first)..]);

    let is_listed = rows.first().is_some_and(|row| row.as_ptr() == first.as_ptr());
    let size = size_above(first, lines.clone().skip(1), is_listed, &alphabet);
    let is_turned = reader.options.reads_as(ReadAs::ColsRows);
    let size = size.map(|(rows, cols)| if is_turned { (cols, rows) } else { (rows, cols) });
    let (parsed, counts) = parse(reader, &alphabet, size, lines.clone());
    let mut parsed = match parsed {
        Ok(parsed) => parsed,
        Err(GridError::Unknown(error)) => {
            return counts().refuse_unknown(reader, &t!("format-expected-digit")).and(Err(error));
        }
        Err(GridError::Shape(error)) => {
            let is_edited = reader.options.purpose == ReadPurpose::Editor;
            let rows =
                is_edited.then(|| read_padded(reader, &alphabet, lines.skip(size.iter().len())));
            let rows = rows.flatten().ok_or_else(|| error.clone())?;
            reader.report(error)?;
            rows
        }
    };
    place_marks(reader, &mut parsed)?;
    let tiles = reader.grid(parsed.size, std::mem::take(&mut parsed.cells.tiles))?;
    questions::ask_if_text_has_ends(reader, &unread, tiles.size());
    if size.is_none() {
        questions::ask_if_several_grids(reader, above);
    }
    ends_in_corners(reader, &tiles)?;
    if parsed.cells.figures.iter().any(|&(.., kind)| kind.is_piece()) {
        let counts = counts();
        let pieces = counts.entries.iter().filter(|it| it.kind.is_some_and(CellKind::is_piece));
        reused_letters::ask(reader, &counts, &pieces.collect::<Vec<_>>());
    }
    ask_if_one_is_floor(reader, &tiles, |cell| parsed.cells.is_marked(cell, parsed.size));
    if reader.is_ambiguous() || reader.lacks_an_end() {
        reader.symbols = counts().symbols();
    }
    Ok(tiles)
}

/// The size on the first line, unless that is a row.
fn size_above<'a>(
    first: &str,
    below: impl Iterator<Item = &'a str> + Clone,
    is_listed: bool,
    alphabet: &Alphabet,
) -> Option<(u64, u64)> {
    let mut widths = below.map(|line| cells::symbols(line, alphabet).count() as u64);
    if let Some((side, _)) = square_line(first) {
        return (side > 1 && widths.next() == Some(side)).then_some((side, side));
    }
    let (rows, cols) = size_line(first)?;
    let may_be_row = is_listed || alphabet.has_legend() && cells::are_known(first, alphabet);
    let is_row = may_be_row
        && widths.clone().all(|width| width == 2)
        && (is_listed || (widths.count() as u64, 2) != (rows, cols));
    (!is_row).then_some((rows, cols))
}

/// Gives the grid, and a closure that counts its symbols, since most files never need the counts.
fn parse<'a, 'b, Lines: Iterator<Item = &'a str> + Clone>(
    reader: &mut MazeReader<'a>,
    alphabet: &'b Alphabet,
    mut size: Option<(u64, u64)>,
    lines: Lines,
) -> (ScanResult<NumberGrid<'a>>, impl Fn() -> SymbolCounts<'a> + use<'a, 'b, Lines>) {
    let mut rest = lines.clone();
    let mut first = rest.next().filter(|_| size.is_none());
    let only_line = first.filter(|_| rest.clone().next().is_none());
    let parsed = match (size, only_line.and_then(|line| Some((line, leading_size(line)?)))) {
        (Some(size), _) => read_sized(reader, alphabet, size, rest.clone()),
        (None, Some((line, (rows, cols, cells)))) => {
            let lead = &line[..offset(line, cells)];
            match read_sized(reader, alphabet, (rows, cols), [cells].into_iter()) {
                Err(_) if cells::are_known(lead, alphabet) => read_rows(reader, alphabet, lines),
                fitted => {
                    (size, first) = (Some((rows, cols)), Some(cells));
                    fitted
                }
            }
        }
        (None, None) => read_rows(reader, alphabet, lines),
    };
    let area = size.map_or(usize::MAX, |(rows, cols)| rows.saturating_mul(cols) as usize);
    let counts = move || {
        // The ends that may follow the grid are no symbols.
        let mut left = area;
        let rows = first.into_iter().chain(rest.clone()).map(|line| {
            let count = cells::symbols(line, alphabet).take(left).count();
            left -= count;
            cells::symbols(line, alphabet).take(count)
        });
        SymbolCounts::new(rows, alphabet)
    };
    (parsed, counts)
}

fn place_marks(reader: &mut MazeReader, parsed: &mut NumberGrid) -> ReadResult {
    let (size, cells) = (parsed.size, &mut parsed.cells);
    let (text, cell) = (reader.text, |index| cells::cell_at(index, size));
    for &(index, at) in &cells.hostages {
        reader.add_mark(cell(index), CellKind::Hostage, &text[at as usize..])?;
    }
    for &(index, at, kind) in &cells.figures {
        cells.tiles[index as usize] = reader.add_mark(cell(index), kind, &text[at as usize..])?;
    }
    if let Some([(start, start_part), (goal, goal_part)]) = parsed.ends {
        reader.add_mark(goal, CellKind::Hostage, goal_part)?;
        reader.add_mark(start, CellKind::START, start_part)?;
    }
    Ok(())
}
