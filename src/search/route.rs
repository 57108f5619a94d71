//! A way through a maze or a graph.

use crate::maze::Cell;

/// Neighbouring cells, or nodes, from a start to a goal. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<Place = Cell>(Vec<Place>);

impl<Place: Copy> Route<Place> {
    pub(crate) fn new(places: Vec<Place>) -> Self {
        debug_assert!(!places.is_empty());
        Self(places)
    }

    /// The start first, the goal last.
    pub(crate) fn places(&self) -> &[Place] {
        &self.0
    }

    pub(super) fn map<To>(self, change: impl FnMut(Place) -> To) -> Route<To> {
        Route(self.0.into_iter().map(change).collect())
    }

    pub fn steps(&self) -> usize {
        self.0.len() - 1
    }
}

impl Route {
    /// The start first, the hostage last.
    pub fn cells(&self) -> &[Cell] {
        &self.0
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
