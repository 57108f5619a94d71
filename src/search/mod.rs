//! Searches for the nearest hostage.
//!
//! Each search is defined once, in `algorithms/`. [`Algorithm::solve`] runs it for its answer, and
//! [`Trace::record`] runs it while noting every step, for a [`Playhead`] to move through.

mod algorithm;
mod algorithms;
mod best_first;
mod marks;
mod plan;
mod playhead;
mod problem;
mod recorder;
mod route;
mod sentence;
mod terrain;
#[cfg(test)]
mod tests;
mod trace;
mod verdict;

pub(crate) use algorithm::{Algorithm, Frontier};
pub(crate) use algorithms::ALGORITHMS;
pub use algorithms::Bfs;
pub(crate) use plan::{first_route, plan};
pub(crate) use playhead::{Numbers, Playhead};
pub(crate) use problem::{Answer, Problem};
pub use route::Route;
pub(crate) use terrain::Ground;
pub use terrain::Terrain;
pub(crate) use trace::{Counters, Trace};
pub(crate) use verdict::verdict;

/// The most searches that stand side by side.
pub(crate) const MAX_PANES: usize = 4;
