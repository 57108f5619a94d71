//! Searches of a maze for the nearest hostage, and of a graph for its goal.
//!
//! Each search is defined once, in `algorithms/`, over a [`SearchSpace`]. [`Algorithm::search`] runs
//! it for its answer, and [`Trace::record`] runs it while noting every step, for a [`Playhead`] to
//! move through. A [`Referee`] follows a search that someone else makes.
//!
//! Two things avoid searching: a [`Replanner`] for a maze that changes, and a [`PreparedMaze`] for
//! many questions about one that does not.

mod algorithm;
mod algorithms;
mod bitboard;
mod bitboard_bfs;
mod bitboard_steps;
mod cell_index;
mod comparison;
mod dfs_times;
mod error;
mod event;
mod frontier;
mod grid;
mod heap;
mod manhattan;
mod marks;
mod passages;
mod plan;
mod playhead;
mod prepared;
mod problem;
mod pseudocode;
mod recorder;
mod referee;
mod repair;
mod route;
mod rules;
mod sentence;
mod space;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod trace;
mod tree;
mod walls_version;
mod worklist;

pub(crate) use algorithm::{Algorithm, MarkLifetime};
pub(crate) use algorithms::ALGORITHMS;
pub(crate) use bitboard::BitBoard;
pub(crate) use bitboard_bfs::{BitBoardBfs, BitBoardProblem};
pub(crate) use bitboard_steps::{BitBoardPassages, PlainSteps};
pub(crate) use cell_index::CellIndex;
pub(crate) use comparison::compare_searches;
pub(crate) use dfs_times::EdgeKind;
pub(crate) use error::{SearchRuleError, TableTooLongError};
pub(crate) use frontier::{FrontierKind, Priority};
pub use grid::{Bfs, SearchBuffers};
pub(crate) use plan::{first_route, plan_route, plan_route_in};
pub(crate) use playhead::{CellNaming, CellNumbers, MarkedNode, Playhead};
pub use prepared::PreparedMaze;
pub(crate) use problem::{SearchProblem, SearchResult};
pub(crate) use referee::{ListedNode, ReachedNode, Referee, TieRule, WrongStep, WrongStepReason};
pub(crate) use repair::EditedLevel;
pub use repair::Replanner;
pub use route::Route;
pub(crate) use rules::{Estimate, EstimateKind, SearchOrder};
pub use rules::{SearchRules, StopRule};
pub(crate) use space::{SearchSpace, Step};
pub(crate) use table::StepTable;
pub(crate) use terrain::PathCost;
pub use terrain::{Terrain, TerrainCell};
pub(crate) use trace::{RefereeRuling, SearchCounters, Trace};
pub(crate) use tree::SearchTree;

use crate::maze::{Cell, NeighbourOrder};

/// The route of the search with this name, for benchmarks.
///
/// # Errors
/// If there is no such search.
pub fn route_by_name(
    name: &str,
    terrain: &Terrain,
    start: Cell,
    scratch: &mut SearchBuffers,
) -> Result<Option<Route>, crate::words::UnknownName> {
    let problem = SearchProblem::new(terrain, start, NeighbourOrder::default());
    Ok(Algorithm::from_name(name)?.solve_in(&problem, scratch).route)
}

/// The most searches that stand side by side.
pub(crate) const MAX_PANES: usize = 4;
