//! Checks the symbols of a grid that has more in it than walls, floor, a start and hostages.

use super::layout::Layout;
use crate::{
    format::{
        Alphabet, Census, Letter, ReadResult, Reading, Target,
        lines::characters,
        suspects::{self, MANY},
    },
    words::list,
};

const EXPECTED: &str = "a tile, one of # . S P R H ^ o 1 2 3 X Y Z ! ~";

/// With more unknown cells than this, they are not typos.
const MAX_SLIPS: usize = 3;
/// How many further typos a message points to.
const MAX_PLACES: usize = 8;

/// A few unknown symbols are reported as typos. With more, the grid needs a legend, and this fails.
pub(super) fn check<'a>(
    reading: &mut Reading<'a>,
    layout: &Layout<'a>,
    alphabet: &Alphabet,
) -> ReadResult {
    // Spaces between all the symbols would pass for floor.
    let is_spaced = layout.spacing().is_some();
    let rows = layout.rows().map(|row| row.filter(|&cell| !is_spaced || cell != " "));
    let (mut census, has_keys) = (Census::of(rows, alphabet), reading.has_keys());
    for entry in census.entries.iter_mut().filter(|it| !has_keys && !it.is_named) {
        entry.letter.take_if(|it| matches!(it, Letter::Start(_)) && entry.count >= MANY);
    }
    let suspects = if has_keys { Vec::new() } else { suspects::among(&census) };
    let (unknown, all) = (census.count(|it| it.is_none()), census.count(|_| true));
    let are_slips = if has_keys {
        unknown <= MAX_SLIPS || 10 * unknown <= all
    } else {
        (unknown == 1 || unknown <= MAX_SLIPS && 4 * unknown <= all) && suspects.is_empty()
    };
    if !are_slips {
        census.refuse_unknown(reading, EXPECTED)?;
    }
    // A missing mark may be an odd symbol, or an `X`. In the editor a level is often unfinished.
    let has_pieces = census.count(|it| it.is_some_and(Letter::is_piece)) > 0;
    let is_edited = reading.options.target == Target::Editor;
    if !has_keys && reading.lacks_an_end() && (unknown > 0 || has_pieces && !is_edited) {
        reading.symbols = census.symbols();
    }
    let Some(mut error) = census.slips(reading, EXPECTED) else {
        suspects::doubt(reading, &census, &suspects);
        return Ok(());
    };
    let places = layout.rows().flatten().filter(|it| alphabet.letter(it).is_none());
    let others = places.skip(1).take(MAX_PLACES).filter_map(|it| reading.error_at(it, "").position);
    let others: Vec<_> = others.map(|at| format!("{}:{}", at.line, at.column)).collect();
    if !others.is_empty() {
        error.message = format!("{}; see also {}", error.message, list(others, "and"));
    }
    if !has_keys {
        // The other mistakes may come of these symbols.
        reading.forget_problems();
    }
    reading.report(error)
}

/// Whether a grid in the native letters needs keys above it to be read without a doubt.
pub(super) fn has_suspects(grid: &str) -> bool {
    let is_piece = |byte: u8| Letter::of(byte.into()).is_some_and(Letter::is_piece);
    grid.bytes().any(is_piece) && {
        let census = Census::of(grid.lines().map(characters), &Alphabet::default());
        !suspects::among(&census).is_empty()
    }
}
