//! Asks about spaces and empty lines, which may be cells or only the way that a grid is set out.

use super::{layout::GridLayout, split::RowSplit};
use crate::format::{
    Alphabet, CellKind, MazeReader, OfferWhen, ReadAs, ReadChoice,
    lines::{after, characters},
};

pub(super) fn ask(reader: &mut MazeReader, layout: &GridLayout, alphabet: &Alphabet) {
    empty_lines(reader, layout, alphabet);
    if let Some(space) = layout.spacing() {
        let walls = layout.rows().flatten().filter(|it| alphabet.kind(it) == Some(CellKind::WALL));
        if walls.take(3).count() == 3 {
            let cause = reader.error_at(space, t!("format-ask-spacing"));
            let other = ReadChoice::new(t!("format-read-spacing-left-out"), ReadAs::Spaced);
            reader.ambiguous(
                cause,
                ReadChoice::literal(t!("format-read-spacing-is-floor")),
                &[other],
            );
        }
    }
    match layout.split {
        _ if layout.shows_floor => {}
        RowSplit::Characters => margins(reader, layout),
        RowSplit::Sheet { .. } => outer_cells(reader, layout),
        RowSplit::List => {}
    }
}

/// Asks about empty lines, but not about one between two open rows, which is plainly floor.
fn empty_lines(reader: &mut MazeReader, layout: &GridLayout, alphabet: &Alphabet) {
    let GridLayout { lines, shows_floor, .. } = layout;
    let Some(first) = lines.iter().position(|line| line.is_empty()) else { return };
    let is_double_spaced =
        lines.len() > 3 && lines.iter().skip(1).step_by(2).all(|line| line.is_empty());
    let is_walled = |line: &&str| {
        let first = characters(line.trim_start()).next();
        first.is_some_and(|it| alphabet.kind(it) == Some(CellKind::WALL))
    };
    let breaks_a_wall =
        |three: &[&str]| three[1].is_empty() && [three[0], three[2]].iter().all(is_walled);
    if is_double_spaced || !shows_floor && lines.windows(3).any(breaks_a_wall) {
        let cause = reader.error_at(lines[first], t!("format-ask-empty-lines"));
        let when = if is_double_spaced { OfferWhen::Always } else { OfferWhen::ItHasARoute };
        let other = ReadChoice::new(t!("format-read-empty-line-left-out"), ReadAs::NoEmptyLines)
            .offered_when(when);
        reader.ambiguous(
            cause,
            ReadChoice::literal(t!("format-read-empty-line-is-floor")),
            &[other],
        );
    }
}

/// One blank column may be floor or a stray space. It is asked about only if the maze has a route
/// without it.
fn margins(reader: &mut MazeReader, layout: &GridLayout) {
    let (left, right) = layout.blank_columns();
    if left > 0 {
        let cause = reader.error_at(layout.lines[0], t!("format-ask-indent"));
        let when = if left > 1 { OfferWhen::Always } else { OfferWhen::ItHasARoute };
        let other = ReadChoice::new(t!("format-read-indent-left-out"), ReadAs::Unindented)
            .offered_when(when);
        reader.ambiguous(cause, ReadChoice::literal(t!("format-read-indent-is-floor")), &[other]);
    }
    let longest = layout.lines.iter().max_by_key(|line| line.chars().count());
    if let Some(line) = longest.filter(|_| right > 0) {
        let cause = reader.error_at(after(line, line.trim_end()), t!("format-ask-margin"));
        let other = ReadChoice::new(t!("format-read-margin-left-out"), ReadAs::Trimmed);
        let own = ReadChoice::literal(t!("format-read-margin-is-floor"));
        reader.ambiguous(cause, own, &[other.offered_when(OfferWhen::ItHasARoute)]);
    }
}

/// A spreadsheet pads a grid with the same empty cells that stand for its floor.
fn outer_cells(reader: &mut MazeReader, layout: &GridLayout) {
    if layout.is_cropped {
        let cause = reader.grid_error(t!("format-ask-outer-cells"));
        let other = ReadChoice::new(t!("format-read-outer-cells-are-floor"), ReadAs::Untrimmed);
        reader.ambiguous(
            cause,
            ReadChoice::literal(t!("format-read-outer-cells-left-out")),
            &[other],
        );
    }
}
