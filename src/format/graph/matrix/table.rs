//! Cuts a matrix into rows of cells, whether it is a sheet or an array pasted from code.

use crate::format::graph::collector::check_limit;
use crate::format::graph::error::{Counted, Parsed};
use crate::format::graph::fields::{Field, Separator, cut, data_lines, uncommented_lines};
use crate::format::lines::is_blank;

const MAX_SIDE: usize = 4_000;
/// Room for a title, a size and headings.
const MARGIN: usize = 10;

/// Whether a cell was left blank.
pub(super) fn is_gap(text: &str) -> bool {
    matches!(text, "" | "-" | "–" | "—" | ".")
}

pub(super) struct Row<'a> {
    pub place: &'a str,
    pub cells: Vec<Field<'a>>,
}

pub(super) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub separator: Separator,
}

impl<'a> Table<'a> {
    pub(super) fn split(text: &'a str) -> Parsed<'a, Self> {
        let mut table = Self { rows: Vec::new(), separator: Separator::Space };
        let is_array = |line: &str| {
            cut(line, &["[", "{"]).is_some_and(|[before, ..]| {
                before.contains('=') || !before.contains([',', ';', '\t']) || is_blank(before)
            })
        };
        if data_lines(text).next().is_some_and(is_array) {
            table.split_array(text)?;
        } else {
            table.split_sheet(text)?;
        }
        Ok(table)
    }

    fn split_sheet(&mut self, text: &'a str) -> Parsed<'a> {
        for line in uncommented_lines(text) {
            self.separator = Separator::of(line);
            if !is_blank(line) || self.separator != Separator::Space {
                let mut cells = Vec::new();
                self.separator.split(line, &mut cells)?;
                self.push(cells)?;
            }
        }
        // A row of empty cells is a node with no edges only if the square needs it.
        if self.rows.last().is_some_and(|row| row.cells.len() != self.rows.len()) {
            self.rows.retain(|row| row.cells.iter().any(|cell| !cell.bare().is_empty()));
        }
        self.separator = data_lines(text).last().map_or(Separator::Space, Separator::of);
        Ok(())
    }

    /// A row ends at its bracket. With one pair of brackets around all, it ends at `;` or with its line.
    fn split_array(&mut self, text: &'a str) -> Parsed<'a> {
        let (mut depth, mut cells) = (0_usize, Vec::new());
        for line in data_lines(text) {
            let line = line.split_once('=').filter(|_| depth == 0).map_or(line, |it| it.1);
            for piece in line.split_inclusive(['[', ']', '{', '}', ';']) {
                let inside = piece.trim_end_matches(['[', ']', '{', '}', ';']);
                if depth > 0 {
                    let words = inside.split(|c: char| c == ',' || c.is_whitespace());
                    cells.extend(
                        words.filter(|it| !it.is_empty()).take(MAX_SIDE + MARGIN).map(Field),
                    );
                    check_limit(
                        cells.len().saturating_sub(1),
                        MAX_SIDE,
                        Counted::MatrixNodes,
                        piece,
                    )?;
                }
                if depth == 1 || piece.ends_with([']', '}']) {
                    self.push(std::mem::take(&mut cells))?;
                }
                depth += usize::from(piece.ends_with(['[', '{']));
                depth = depth.saturating_sub(usize::from(piece.ends_with([']', '}'])));
            }
        }
        self.push(cells)
    }

    fn push(&mut self, cells: Vec<Field<'a>>) -> Parsed<'a> {
        let Some(&Field(place)) = cells.first() else { return Ok(()) };
        let side = cells.len().max(self.rows.len()).saturating_sub(MARGIN);
        check_limit(side, MAX_SIDE, Counted::MatrixNodes, place)?;
        self.rows.push(Row { place, cells });
        Ok(())
    }
}
