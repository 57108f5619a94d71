//! The memory that searches work in.

use super::{buckets::BucketBuffers, marks::VisitMarks, ring::BfsRing};

/// Reusing these lets a short search on unchanged walls pay only for the cells that it visits.
#[derive(Debug, Default)]
pub struct SearchBuffers {
    pub(super) marks: VisitMarks,
    /// The current ring and the next one, for the start's side and for the hostages' side.
    pub(super) rings: [[BfsRing; 2]; 2],
    /// Dijkstra's rings. The index is their cost modulo `BUCKETS`.
    pub(super) cost_rings: Vec<BfsRing>,
    pub(super) buckets: BucketBuffers,
}
