//! Quick searches of a maze, for play and the solvers. They report no events.
//!
//! Each gives exactly the answer of its definition in `algorithms/`, and `tests/shortcuts.rs` holds
//! it to that. They are fast because a cell has four neighbours, and a step's cost depends only on
//! the cell that it enters.

pub(super) mod astar;
pub(super) mod bfs;
pub(super) mod bidirectional;
mod buckets;
mod buffers;
pub(super) mod dfs;
pub(super) mod dijkstra;
mod marks;
mod ring;
mod rising_queue;

pub use bfs::Bfs;
pub use buffers::SearchBuffers;
pub(super) use ring::BfsRing;
pub(super) use rising_queue::RisingQueue;

/// More than a priority can rise in one step, which is the highest mud cost plus 1 for the estimate.
const BUCKETS: usize = 128;
