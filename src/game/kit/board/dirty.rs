//! Tells a zoomed-out board which cells look different, so that it need not ask about millions.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::maze::{Cell, edit::ChangedCells};

/// Past this many cells, repainting them one by one would hold up the frame.
const MAX_LISTED_CELLS: usize = 20_000;

/// The cells whose look has changed since the boards were last drawn.
#[derive(Debug)]
pub(crate) struct DirtyCells {
    /// Changes when every cell may have. No two are alike, so a board that passes from one screen
    /// to another is repainted too.
    pub(super) version: u64,
    pub(super) cells: Vec<Cell>,
}

impl Default for DirtyCells {
    fn default() -> Self {
        static VERSIONS: AtomicU64 = AtomicU64::new(0);
        Self { version: VERSIONS.fetch_add(1, Ordering::Relaxed), cells: Vec::new() }
    }
}

impl DirtyCells {
    pub(crate) fn mark_all(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn mark(&mut self, changed: &ChangedCells) {
        if changed.everything || self.cells.len() + changed.cells.len() > MAX_LISTED_CELLS {
            self.mark_all();
        } else {
            self.cells.extend(&changed.cells);
        }
    }

    /// For when every board of the screen has been drawn.
    pub(crate) fn clear(&mut self) {
        self.cells.clear();
    }
}
