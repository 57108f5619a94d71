//! Checks the symbols of a grid that has more in it than walls, floor, a start and hostages.

use super::layout::GridLayout;
use crate::format::{
    Alphabet, CellKind, MazeReader, ReadPurpose, ReadResult, SymbolCounts,
    lines::characters,
    reused_letters::{self, MANY},
};
use crate::words::all_of;

/// With more unknown cells than this, they are not typos.
const MAX_TYPOS: usize = 3;
/// How many further typos a message points to.
const MAX_PLACES: usize = 8;

/// A few unknown symbols are reported as typos. With more, the grid needs a legend, and this fails.
pub(super) fn check<'a>(
    reader: &mut MazeReader<'a>,
    layout: &GridLayout<'a>,
    alphabet: &Alphabet,
) -> ReadResult {
    // Spaces between all the symbols would pass for floor.
    let is_spaced = layout.spacing().is_some();
    let rows = layout.rows().map(|row| row.filter(|&cell| !is_spaced || cell != " "));
    let (mut counts, has_keys) = (SymbolCounts::new(rows, alphabet), reader.has_keys());
    for entry in counts.entries.iter_mut().filter(|it| !has_keys && !it.is_named) {
        entry.kind.take_if(|it| matches!(it, CellKind::Start(_)) && entry.count >= MANY);
    }
    let suspects = if has_keys { Vec::new() } else { reused_letters::find(&counts) };
    let (unknown, all) = (counts.count(|it| it.is_none()), counts.count(|_| true));
    let are_typos = if has_keys {
        unknown <= MAX_TYPOS || 10 * unknown <= all
    } else {
        (unknown == 1 || unknown <= MAX_TYPOS && 4 * unknown <= all) && suspects.is_empty()
    };
    if !are_typos {
        counts.refuse_unknown(reader, &t!("format-expected-tile"))?;
    }
    // A missing mark may be an odd symbol, or an `X`. In the editor a level is often unfinished.
    let has_pieces = counts.count(|it| it.is_some_and(CellKind::is_piece)) > 0;
    let is_edited = reader.options.purpose == ReadPurpose::Editor;
    if !has_keys && reader.lacks_an_end() && (unknown > 0 || has_pieces && !is_edited) {
        reader.symbols = counts.symbols();
    }
    let Some(mut error) = counts.typo_error(reader, &t!("format-expected-tile")) else {
        reused_letters::ask(reader, &counts, &suspects);
        return Ok(());
    };
    let places = layout.rows().flatten().filter(|it| alphabet.kind(it).is_none());
    let others = places.skip(1).take(MAX_PLACES).filter_map(|it| reader.error_at(it, "").position);
    let others: Vec<_> = others.map(|at| format!("{}:{}", at.line, at.column)).collect();
    if !others.is_empty() {
        error.message = t!("format-see-also", why = error.message, places = all_of(others));
    }
    if !has_keys {
        // The other mistakes may come of these symbols.
        reader.forget_problems();
    }
    reader.report(error)
}

/// Whether a grid in the native letters needs keys above it to be read without a doubt.
pub(super) fn has_reused_letters(grid: &str) -> bool {
    let is_piece = |byte: u8| CellKind::from_char(byte.into()).is_some_and(CellKind::is_piece);
    grid.bytes().any(is_piece) && {
        let counts = SymbolCounts::new(grid.lines().map(characters), &Alphabet::default());
        !reused_letters::find(&counts).is_empty()
    }
}
