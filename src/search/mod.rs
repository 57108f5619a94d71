//! Searches for the nearest hostage.
//!
//! Each search is defined once, in `algorithms/`. [`Algorithm::solve`] runs it for its answer, and
//! [`Trace::record`] runs it while noting every step, for a [`Playhead`] to move through.

mod algorithm;
mod algorithms;
mod best_first;
mod marks;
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

pub use algorithm::{Algorithm, Frontier};
pub use algorithms::{ALGORITHMS, Bfs};
pub use playhead::{Mark, Numbers, Playhead};
pub use problem::{Answer, Problem};
pub use route::Route;
pub use terrain::{Ground, Terrain};
pub use trace::{Counters, Trace};
pub use verdict::verdict;

/// The most searches that stand side by side.
pub const MAX_PANES: usize = 4;
