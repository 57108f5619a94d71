//! Asks about spaces and empty lines, which may be cells or only the way that a grid is set out.

use super::{fields::Cut, layout::Layout};
use crate::format::{
    Alphabet, Choice, Counts, Letter, ReadAs, Reading,
    lines::{after, characters},
};

pub(super) fn doubt(reading: &mut Reading, layout: &Layout, alphabet: &Alphabet) {
    empty_lines(reading, layout, alphabet);
    if let Some(space) = layout.spacing() {
        let walls = layout.rows().flatten().filter(|it| alphabet.letter(it) == Some(Letter::WALL));
        if walls.take(3).count() == 3 {
            let cause = reading.error_at(space, "there is a space between every two tiles");
            let other = Choice::new("those spaces are no cells", ReadAs::Spaced);
            reading.doubt(cause, Choice::literal("those spaces are floor"), [other]);
        }
    }
    match layout.cut {
        _ if layout.is_dotted => {}
        Cut::Characters => margins(reading, layout),
        Cut::Sheet { .. } => outer_cells(reading, layout),
        Cut::List => {}
    }
}

/// Asks about empty lines, but not about one between two open rows, which is plainly floor.
fn empty_lines(reading: &mut Reading, layout: &Layout, alphabet: &Alphabet) {
    let Layout { lines, is_dotted, .. } = layout;
    let Some(first) = lines.iter().position(|line| line.is_empty()) else { return };
    let is_double_spaced =
        lines.len() > 3 && lines.iter().skip(1).step_by(2).all(|line| line.is_empty());
    let is_walled = |line: &&str| {
        let first = characters(line.trim_start()).next();
        first.is_some_and(|it| alphabet.letter(it) == Some(Letter::WALL))
    };
    let breaks_a_wall =
        |three: &[&str]| three[1].is_empty() && [three[0], three[2]].iter().all(is_walled);
    if is_double_spaced || !is_dotted && lines.windows(3).any(breaks_a_wall) {
        let cause = reading.error_at(lines[first], "the grid has empty lines in it");
        let counts = if is_double_spaced { Counts::Always } else { Counts::IfItHasARoute };
        let other = Choice::new("an empty line is no row", ReadAs::NoEmptyLines).counting(counts);
        reading.doubt(cause, Choice::literal("an empty line is a row of floor"), [other]);
    }
}

/// One blank column may be floor or a stray space. It is asked about only if the maze has a route
/// without it.
fn margins(reading: &mut Reading, layout: &Layout) {
    let (left, right) = layout.blank_columns();
    if left > 0 {
        let cause = reading.error_at(layout.lines[0], "every row begins with spaces");
        let counts = if left > 1 { Counts::Always } else { Counts::IfItHasARoute };
        let other = Choice::new("the indent is left out", ReadAs::Unindented).counting(counts);
        reading.doubt(cause, Choice::literal("the indent is floor"), [other]);
    }
    let longest = layout.lines.iter().max_by_key(|line| line.chars().count());
    if let Some(line) = longest.filter(|_| right > 0) {
        let cause = reading.error_at(after(line, line.trim_end()), "spaces make the grid wider");
        let other = Choice::new("the spaces on the right are left out", ReadAs::Trimmed);
        let own = Choice::literal("the spaces on the right are floor");
        reading.doubt(cause, own, [other.counting(Counts::IfItHasARoute)]);
    }
}

/// A spreadsheet pads a grid with the same empty cells that stand for its floor.
fn outer_cells(reading: &mut Reading, layout: &Layout) {
    if layout.is_cropped {
        let cause = reading.grid_error("an outer row or column has only empty cells");
        let other = Choice::new("they are floor", ReadAs::Untrimmed);
        reading.doubt(cause, Choice::literal("they are outside the maze"), [other]);
    }
}
