//! What a search is asked, and what it answers.

use super::{Route, Terrain, terrain::CellIndex};
use crate::maze::{Cell, Order};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem<'a> {
    pub terrain: &'a Terrain,
    pub start: Cell,
    pub order: Order,
    /// The most marks that an exhaustive search makes, the start's included.
    pub limit: u64,
}

impl<'a> Problem<'a> {
    /// Enough for every path in an open 6×6 room, wherever they start and end.
    pub(crate) const DEFAULT_LIMIT: u64 = 50_000_000;

    pub(crate) fn new(terrain: &'a Terrain, start: Cell, order: Order) -> Self {
        Self { terrain, start, order, limit: Self::DEFAULT_LIMIT }
    }

    pub(super) fn start_index(&self) -> CellIndex {
        self.terrain.index(self.start)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    /// For a run that is not complete, the best so far.
    pub route: Option<Route>,
    /// How many different cells were marked, start and hostage included.
    pub visited: usize,
    /// How many paths reached a hostage, if the search is exhaustive.
    pub paths: Option<u64>,
    /// False if the search stopped at its limit.
    pub complete: bool,
}

impl Answer {
    pub(super) fn new(route: Option<Route>, visited: usize) -> Self {
        Self { route, visited, paths: None, complete: true }
    }
}
