//! A question about a maze that is only borrowed, and the answer that every search gives.

use super::{CellIndex, Estimate, Route, SearchRules, SearchSpace, StopRule, Terrain};
use crate::maze::{Cell, NeighbourOrder};

/// For the rules and the solvers, which search a terrain many times as they change it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchProblem<'a> {
    pub terrain: &'a Terrain,
    pub start: Cell,
    pub order: NeighbourOrder,
    pub stop: StopRule,
    /// See [`SearchSpace::limit`].
    pub limit: u64,
}

impl<'a> SearchProblem<'a> {
    pub(crate) fn new(terrain: &'a Terrain, start: Cell, order: NeighbourOrder) -> Self {
        Self { terrain, start, order, stop: StopRule::default(), limit: SearchSpace::DEFAULT_LIMIT }
    }

    /// The same question for the quick searches of `grid`, if they can answer it.
    pub(super) fn from_space(space: &'a SearchSpace) -> Option<Self> {
        let SearchRules { order, stop, estimate } = space.rules();
        let terrain = space.terrain().filter(|_| estimate == Estimate::default())?;
        let (start, order) = (terrain.cell(space.start().0), order.in_maze());
        Some(Self { terrain, start, order, stop, limit: space.limit })
    }

    /// It copies the terrain.
    pub(super) fn to_space(self) -> SearchSpace {
        let rules = SearchRules { stop: self.stop, ..SearchRules::in_order(self.order) };
        let mut space = SearchSpace::from_terrain(self.terrain.clone(), self.start, rules);
        space.limit = self.limit;
        space
    }

    pub(super) fn start_index(&self) -> CellIndex {
        self.terrain.index(self.start)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchResult<Place = Cell> {
    /// `None` if there is no route, or if the search stopped early: its best may not be the shortest.
    pub route: Option<Route<Place>>,
    /// How many different cells were marked, start and hostage included.
    pub visited: usize,
    /// How many times a cell left the frontier, hostages aside.
    pub expanded: u64,
    /// How many paths reached a hostage, if the search is exhaustive.
    pub paths: Option<u64>,
    /// False if the search stopped at its limit.
    pub complete: bool,
}

impl<Place: Copy> SearchResult<Place> {
    pub(super) fn new(route: Option<Route<Place>>, visited: usize, expanded: u64) -> Self {
        Self { route, visited, expanded, paths: None, complete: true }
    }

    pub(super) fn map<To>(self, change: impl FnMut(Place) -> To) -> SearchResult<To> {
        let Self { route, visited, expanded, paths, complete } = self;
        SearchResult { route: route.map(|it| it.map(change)), visited, expanded, paths, complete }
    }
}
