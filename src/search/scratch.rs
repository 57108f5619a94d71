//! The memory that searches work in.

use super::{Cost, buckets, marks::Marks, ring::Ring};

/// Reusing these lets a short search on unchanged walls pay only for the cells that it visits.
#[derive(Debug, Default)]
pub struct Scratch {
    pub(super) marks: Marks,
    /// The current ring and the next one, for the start's side and for the hostages' side.
    pub(super) rings: [[Ring; 2]; 2],
    /// Dijkstra's rings. The index is their cost modulo `BUCKETS`.
    pub(super) costed: Vec<Ring>,
    pub(super) buckets: buckets::Memory,
    /// For a heap, each marked cell's lowest priority so far.
    pub(super) priorities: Vec<Cost>,
}
