//! Gathers the cells of a table into rows.

use crate::deck::rich_text::blocks::{BlockKind, Inline, Table, TableRow, TextBlock};
use crate::deck::rich_text::{Alignment, error::MarkupError};

pub(super) struct TableReader {
    table: Table,
    cells: Vec<Vec<Inline>>,
    /// The offset at which the last cell ended.
    cell_end: usize,
}

impl TableReader {
    pub(super) fn new(columns: &[pulldown_cmark::Alignment]) -> Self {
        let alignment = |column: &_| match column {
            pulldown_cmark::Alignment::None | pulldown_cmark::Alignment::Left => Alignment::Left,
            pulldown_cmark::Alignment::Center => Alignment::Centre,
            pulldown_cmark::Alignment::Right => Alignment::Right,
        };
        let table = Table { alignments: columns.iter().map(alignment).collect(), rows: Vec::new() };
        Self { table, cells: Vec::new(), cell_end: 0 }
    }

    pub(super) fn add_cell(&mut self, content: Vec<Inline>, end: usize) {
        self.cells.push(content);
        self.cell_end = end;
    }

    /// `text` ends with the row. The parser passes over cells that a row has too many.
    pub(super) fn end_row(&mut self, text: &str, click: usize) -> Result<(), MarkupError> {
        self.table.rows.push(TableRow { cells: std::mem::take(&mut self.cells), click });
        let beyond = text.get(self.cell_end..).unwrap_or_default();
        if beyond.chars().all(|it| it == '|' || it.is_whitespace()) {
            Ok(())
        } else {
            Err(MarkupError::TableCells)
        }
    }

    pub(super) fn into_block(self) -> TextBlock {
        TextBlock { kind: BlockKind::Table(self.table), ..TextBlock::default() }
    }
}
