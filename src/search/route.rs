//! A way through a maze.

use crate::maze::Cell;

/// Neighbouring cells from a start to a hostage. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Cell>);

impl Route {
    pub(crate) fn new(cells: Vec<Cell>) -> Self {
        debug_assert!(!cells.is_empty());
        Self(cells)
    }

    /// The start first, the hostage last.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn steps(&self) -> usize {
        self.0.len() - 1
    }

    pub fn hostage(&self) -> Cell {
        self.0[self.steps()]
    }
}
