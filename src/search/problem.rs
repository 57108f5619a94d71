//! The input and the result of a search, which are the same for every algorithm.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Route, Terrain, terrain::CellIndex};
use crate::maze::{Cell, NeighbourOrder};
use crate::words;

/// When a search tests a cell for a hostage. Textbooks differ.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum StopRule {
    /// As it joins the frontier.
    #[default]
    Marked,
    /// As it leaves the frontier.
    Taken,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchProblem<'a> {
    pub terrain: &'a Terrain,
    pub start: Cell,
    pub order: NeighbourOrder,
    pub stop: StopRule,
    /// The most marks that a search makes if it marks cells again and again, the start's included.
    pub limit: u64,
}

impl<'a> SearchProblem<'a> {
    /// Enough for every path in an open 6×6 room, wherever they start and end.
    pub(crate) const DEFAULT_LIMIT: u64 = 50_000_000;

    pub(crate) fn new(terrain: &'a Terrain, start: Cell, order: NeighbourOrder) -> Self {
        Self { terrain, start, order, stop: StopRule::default(), limit: Self::DEFAULT_LIMIT }
    }

    pub(super) fn start_index(&self) -> CellIndex {
        self.terrain.index(self.start)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchResult {
    /// `None` if there is no route, or if the search stopped early: its best may not be the shortest.
    pub route: Option<Route>,
    /// How many different cells were marked, start and hostage included.
    pub visited: usize,
    /// How many times a cell left the frontier, hostages aside.
    pub expanded: u64,
    /// How many paths reached a hostage, if the search is exhaustive.
    pub paths: Option<u64>,
    /// False if the search stopped at its limit.
    pub complete: bool,
}

impl SearchResult {
    pub(super) fn new(route: Option<Route>, visited: usize, expanded: u64) -> Self {
        Self { route, visited, expanded, paths: None, complete: true }
    }
}
