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

    /// The moves from room to room, where rooms are the cells with an odd row and an odd column.
    pub(crate) fn moves_between_rooms(&self) -> usize {
        let rooms = self.0.iter().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1);
        rooms.count().saturating_sub(1)
    }

    pub fn hostage(&self) -> Cell {
        self.0[self.steps()]
    }
}
