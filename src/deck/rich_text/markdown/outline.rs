//! Puts each block into its list or column, and gives it the click with which it appears.

use super::columns::Fence;
use crate::deck::rich_text::blocks::{BlockKind, Column, RichText, TextBlock};

#[derive(Default)]
pub(super) struct Outline {
    pub blocks: Vec<TextBlock>,
    pub click: usize,
    /// Each item of an outer list, and each row of a table, waits for a click.
    is_stepwise: bool,
    /// The next number of each list that is open, if it has numbers.
    pub lists: Vec<Option<u64>>,
    /// The bullet or number for the next block.
    pub marker: Option<String>,
    columns: Vec<Column>,
    /// The index of the open column's first block, and the click at which its set of columns began.
    column_start: usize,
    columns_click: usize,
    /// The open column follows one that took clicks, so its first block waits for a click too.
    is_click_due: bool,
}

impl Outline {
    pub(super) fn new(is_stepwise: bool) -> Self {
        Self { is_stepwise, ..Self::default() }
    }

    pub(super) fn step(&mut self) {
        self.click += usize::from(self.is_stepwise);
        self.is_click_due = false;
    }

    /// The click for what is added now.
    pub(super) fn next_click(&mut self) -> usize {
        if self.is_click_due {
            self.step();
        }
        self.click
    }

    pub(super) fn start_item(&mut self) {
        if self.lists.len() == 1 {
            self.step();
        }
        let bullet = if self.lists.len() == 1 { "•" } else { "–" };
        self.marker = Some(match self.lists.last_mut() {
            Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
            _ => bullet.into(),
        });
    }

    pub(super) fn push(&mut self, block: TextBlock) {
        let (depth, marker, click) = (self.lists.len(), self.marker.take(), self.next_click());
        self.blocks.push(TextBlock { depth, marker, click, ..block });
    }

    pub(super) fn pass(&mut self, fence: Fence) {
        match fence {
            Fence::OpenColumns => self.columns_click = self.click,
            Fence::OpenColumn(share) => {
                self.columns.push(Column { share, text: RichText::default() });
                (self.column_start, self.is_click_due) =
                    (self.blocks.len(), self.click > self.columns_click);
            }
            Fence::CloseColumn => {
                if let Some(column) = self.columns.last_mut() {
                    column.text.blocks =
                        self.blocks.split_off(self.column_start.min(self.blocks.len()));
                }
                self.is_click_due = false;
            }
            Fence::CloseColumns => {
                let columns = std::mem::take(&mut self.columns);
                if columns.iter().any(|it| !it.text.is_empty()) {
                    self.push(TextBlock {
                        kind: BlockKind::Columns(columns),
                        ..TextBlock::default()
                    });
                }
            }
        }
    }
}
