//! The Numbers format of textbooks, online judges and spreadsheets: 0 floor, 1 wall, 2 hostage.

mod cells;
mod doubts;
mod grid;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub(crate) use cells::symbols;
use cells::{EXPECTED, Fault};
pub(super) use doubts::{corners, names_an_end, swapped};
use grid::{Parsed, padded, row_by_row, sized};
pub(crate) use title::is_title;
pub(super) use write::write;

use super::{
    Alphabet, Array, Census, Figure, Labels, Letter, ReadAs, ReadResult, Reading, Target, Usual,
    lines::{filled_lines, leading_size, offset, size_line, square_line},
    suspects,
};
use crate::maze::{Grid, Tile};

pub(crate) fn read(reading: &mut Reading) -> ReadResult<Grid<Tile>> {
    let alphabet = Alphabet::new(&reading.options.legend, Usual::Numbers);
    let (before, rows, after) = match Array::find(reading.text, &alphabet) {
        Some(array) => (array.before, array.rows, array.after),
        None => (reading.text, Vec::new(), ""),
    };
    let above = title::read(reading, before, !rows.is_empty(), &alphabet);
    let (code, below) = if after.contains(char::is_alphabetic) { (after, "") } else { ("", after) };
    let unread = [&before[..before.len() - above.len()], code].join("\n");
    let lines = filled_lines(above).chain(rows.iter().copied()).chain(filled_lines(below));
    let lines = Labels::read(reading, filled_lines(above), &alphabet).strip(lines);
    let first = lines.clone().next().ok_or_else(|| reading.no_grid())?;
    reading.grid_start = Some(first);
    let alphabet = alphabet.within(&reading.text[offset(reading.text, first)..]);

    let is_listed = rows.first().is_some_and(|row| row.as_ptr() == first.as_ptr());
    let size = size_above(first, lines.clone().skip(1), is_listed, &alphabet);
    let is_turned = reading.options.reads_as(ReadAs::ColsRows);
    let size = size.map(|(rows, cols)| if is_turned { (cols, rows) } else { (rows, cols) });
    let (parsed, census) = parse(reading, &alphabet, size, lines.clone());
    let mut parsed = match parsed {
        Ok(parsed) => parsed,
        Err(Fault::Unknown(error)) => {
            return census().refuse_unknown(reading, EXPECTED).and(Err(error));
        }
        Err(Fault::Shape(error)) => {
            let is_edited = reading.options.target == Target::Editor;
            let rows = is_edited.then(|| padded(reading, &alphabet, lines.skip(size.iter().len())));
            let rows = rows.flatten().ok_or_else(|| error.clone())?;
            reading.report(error)?;
            rows
        }
    };
    place_marks(reading, &mut parsed)?;
    let tiles = reading.grid(parsed.size, std::mem::take(&mut parsed.cells.tiles))?;
    doubts::ends_in_words(reading, &unread, tiles.size());
    if size.is_none() {
        doubts::several_grids(reading, above);
    }
    corners(reading, &tiles)?;
    if parsed.cells.figures.iter().any(|&(.., letter)| letter.is_piece()) {
        let census = census();
        let pieces = census.entries.iter().filter(|it| it.letter.is_some_and(Letter::is_piece));
        suspects::doubt(reading, &census, &pieces.collect::<Vec<_>>());
    }
    swapped(reading, &tiles, |cell| parsed.cells.is_marked(cell, parsed.size));
    if reading.has_doubts() || reading.lacks_an_end() {
        reading.symbols = census().symbols();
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
    reading: &mut Reading<'a>,
    alphabet: &'b Alphabet,
    mut size: Option<(u64, u64)>,
    lines: Lines,
) -> (Result<Parsed<'a>, Fault>, impl Fn() -> Census<'a> + use<'a, 'b, Lines>) {
    let mut rest = lines.clone();
    let mut first = rest.next().filter(|_| size.is_none());
    let only_line = first.filter(|_| rest.clone().next().is_none());
    let parsed = match (size, only_line.and_then(|line| Some((line, leading_size(line)?)))) {
        (Some(size), _) => sized(reading, alphabet, size, rest.clone()),
        (None, Some((line, (rows, cols, cells)))) => {
            let lead = &line[..offset(line, cells)];
            match sized(reading, alphabet, (rows, cols), [cells].into_iter()) {
                Err(_) if cells::are_known(lead, alphabet) => row_by_row(reading, alphabet, lines),
                fitted => {
                    (size, first) = (Some((rows, cols)), Some(cells));
                    fitted
                }
            }
        }
        (None, None) => row_by_row(reading, alphabet, lines),
    };
    let area = size.map_or(usize::MAX, |(rows, cols)| rows.saturating_mul(cols) as usize);
    let census = move || {
        // The ends that may follow the grid are no symbols.
        let mut left = area;
        let rows = first.into_iter().chain(rest.clone()).map(|line| {
            let count = cells::symbols(line, alphabet).take(left).count();
            left -= count;
            cells::symbols(line, alphabet).take(count)
        });
        Census::of(rows, alphabet)
    };
    (parsed, census)
}

fn place_marks(reading: &mut Reading, parsed: &mut Parsed) -> ReadResult {
    let (size, cells) = (parsed.size, &mut parsed.cells);
    let (text, cell) = (reading.text, |index| cells::cell_at(index, size));
    for &(index, at) in &cells.hostages {
        reading.put(cell(index), Letter::Hostage, &text[at as usize..])?;
    }
    for &(index, at, letter) in &cells.figures {
        cells.tiles[index as usize] = reading.put(cell(index), letter, &text[at as usize..])?;
    }
    if let Some([(start, start_part), (goal, goal_part)]) = parsed.ends {
        reading.put(goal, Letter::Hostage, goal_part)?;
        reading.put(start, Letter::Start(Figure::Both), start_part)?;
    }
    Ok(())
}
