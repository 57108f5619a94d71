//! Searches for the nearest hostage.
//!
//! Each search is defined once, in `algorithms/`. [`Algorithm::solve`] runs it for its answer, and
//! [`Trace::record`] runs it while noting every step, for a [`Playhead`] to move through. A
//! [`Referee`] follows a search that someone else makes.

mod algorithm;
mod algorithms;
mod bitboard;
mod bitboard_bfs;
mod buckets;
mod buffers;
mod comparison;
mod error;
mod estimates;
mod event;
mod frontier;
mod heap;
mod marks;
mod plan;
mod playhead;
mod problem;
mod pseudocode;
mod recorder;
mod referee;
mod ring;
mod route;
mod sentence;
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
pub use algorithms::Bfs;
pub(crate) use bitboard::BitBoard;
pub(crate) use bitboard_bfs::{BitBoardBfs, BitBoardProblem};
pub use buffers::Scratch;
pub(crate) use comparison::verdict;
pub(crate) use error::TableTooLongError;
pub(crate) use frontier::Frontier;
pub(crate) use plan::{first_route, plan, plan_route_in};
pub(crate) use playhead::{Naming, Numbers, Playhead};
pub use problem::Stop;
pub(crate) use problem::{Answer, Problem};
pub(crate) use referee::{Fault, Reason, Referee, Submission, Ties};
pub use route::Route;
pub(crate) use table::StepTable;
pub use terrain::Terrain;
pub(crate) use terrain::{CellIndex, Cost, Ground};
pub(crate) use trace::{Counters, Ruling, Trace};
pub(crate) use tree::Tree;

use crate::maze::{Cell, Order};

/// The route of the search with this name, for benchmarks.
///
/// # Errors
/// If there is no such search.
pub fn route_by(
    name: &str,
    terrain: &Terrain,
    start: Cell,
    scratch: &mut Scratch,
) -> Result<Option<Route>, crate::words::UnknownName> {
    let problem = Problem::new(terrain, start, Order::default());
    Ok(Algorithm::named(name)?.solve_in(&problem, scratch).route)
}

/// The most searches that stand side by side.
pub(crate) const MAX_PANES: usize = 4;
