//! Says where a grid has symbols with no meaning, or may not mean what it is read as.

use super::layout::Layout;
use crate::format::{
    Diagnostic, Reading, Target,
    alphabet::{Alphabet, other_case},
    ask::{self, Census},
    letter::Letter,
    lines::characters,
};
use crate::words::list;

const EXPECTED: &str = "a tile, one of # . S P R H ^ o 1 2 3 X Y Z ! ~";

/// More cells than this with no meaning are no slips of the hand.
const MAX_TYPOS: usize = 3;
/// How many further slips a message points to.
const MAX_PLACES: usize = 8;

/// Looks over a grid that has more in it than walls, floor and the plainest marks.
///
/// # Errors
/// If it is in another alphabet.
pub(super) fn raise<'a>(
    reading: &mut Reading<'a>,
    layout: &Layout<'a>,
    alphabet: &Alphabet,
) -> Result<(), Diagnostic> {
    // Spaces between all the symbols would pass for floor.
    let is_spaced = layout.spacing().is_some();
    let cells = layout.all_cells().filter(|&cell| !is_spaced || cell != " ");
    let census = Census::of(cells, alphabet);
    if census.unknown().next().is_some() {
        report_unknown(
            reading,
            census,
            layout.all_cells().filter(|it| alphabet.letter(it).is_none()),
        )
    } else {
        question_known(reading, &census, alphabet)
    }
}

/// A few slips leave a native level to mend. `places` are all the cells with no meaning.
fn report_unknown<'a>(
    reading: &mut Reading<'a>,
    mut census: Census<'a>,
    places: impl Iterator<Item = &'a str>,
) -> Result<(), Diagnostic> {
    let (unknown, all) = (census.count(|it| it.is_none()), census.count(|_| true));
    let are_slips = if reading.has_keys() {
        unknown <= MAX_TYPOS || 10 * unknown <= all
    } else {
        (unknown == 1 || unknown <= MAX_TYPOS && 4 * unknown <= all)
            && ask::suspects(&census).is_empty()
    };
    if are_slips || reading.has_keys() {
        census.settle();
    }
    let Some(mut error) = ask::unknown(reading, &census, EXPECTED) else { return Ok(()) };
    if !are_slips {
        return Err(ask::refuse(reading, &census, error));
    }
    let others = places.skip(1).take(MAX_PLACES).filter_map(|it| reading.error_at(it, "").position);
    let others: Vec<_> = others.map(|at| format!("{}:{}", at.line, at.column)).collect();
    if !others.is_empty() {
        error.message = format!("{}; see also {}", error.message, list(others, "and"));
    }
    if !reading.has_keys() {
        // The other mistakes may come of these symbols, and one of them may be a missing mark.
        reading.forget_problems();
        if reading.lack().is_some() {
            reading.symbols = census.symbols();
        }
    }
    reading.report(error)
}

fn question_known(
    reading: &mut Reading,
    census: &Census,
    alphabet: &Alphabet,
) -> Result<(), Diagnostic> {
    // In the editor a level is often unfinished.
    let lack = reading.lack().filter(|_| reading.options.target != Target::Editor);
    let mut suspects = Vec::new();
    if !reading.has_keys() {
        suspects = ask::suspects(census);
        // An `X` may mark the spot.
        let lone = census.entries.iter().filter(|entry| entry.count == 1 && lack.is_some());
        suspects.extend(lone.filter(|entry| entry.letter.is_some_and(Letter::is_piece)));
    }
    let has_both_cases = |symbol| census.entries.iter().any(|it| it.symbol == other_case(symbol));
    let twins = census.entries.iter().filter(|entry| alphabet.is_twin(entry.symbol));
    suspects.extend(twins.filter(|entry| has_both_cases(entry.symbol)));

    let Some(first) = suspects.first() else { return Ok(()) };
    ask::doubt(reading, census, first.symbol, &ask::readings(&suspects))
}

/// Whether a grid in the native letters needs keys above it to be read without a doubt.
pub(super) fn would_arise(grid: &str) -> bool {
    let is_piece = |byte: u8| Letter::of(byte.into()).is_some_and(Letter::is_piece);
    grid.bytes().any(is_piece) && {
        let cells = grid.lines().flat_map(characters);
        !ask::suspects(&Census::of(cells, &Alphabet::native())).is_empty()
    }
}
