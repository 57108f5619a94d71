//! The memory that searches work in.

use super::{Cost, buckets, marks::Marks, ring::Ring};

/// Kept from one search to the next, it lets a short one on the same walls cost only the cells that
/// it visits.
#[derive(Debug, Default)]
pub struct Scratch {
    pub(super) marks: Marks,
    /// From the start and from the hostages: the cells at one distance, and those a step farther.
    pub(super) rings: [[Ring; 2]; 2],
    /// By cost, going round.
    pub(super) costed: Vec<Ring>,
    pub(super) buckets: buckets::Memory,
    /// A heap's best for each marked cell.
    pub(super) priorities: Vec<Cost>,
}
