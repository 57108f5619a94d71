//! A bucket queue for A*'s frontier in a maze. It gives cells in the same order as a heap, but
//! faster: a priority never falls and rises only a little, so each one has its own bucket.

use std::cmp::Reverse;

use super::BUCKETS;
use crate::search::manhattan::ManhattanDistances;
use crate::search::{CellIndex, PathCost, SearchProblem, Terrain};

#[derive(Clone, Copy, Debug)]
struct BucketEntry {
    index: CellIndex,
    estimate: u16,
    parent_cost: ParentCost,
}

/// The low 16 bits of a parent's cost. Two parents of one cell differ by far less than that range.
type ParentCost = u16;

/// The memory of a [`BucketQueue`], which is reused from one search to the next.
#[derive(Debug, Default)]
pub(super) struct BucketBuffers {
    /// For each marked cell, the cost of its cheapest parent so far.
    parent_costs: Vec<ParentCost>,
    /// The cells of the least priority, with the next to be taken last.
    due: Vec<BucketEntry>,
    /// The other cells, in the order that they joined. The index is their priority modulo `BUCKETS`.
    later: Vec<Vec<BucketEntry>>,
    /// Working space for the counting sort.
    ends: Vec<u32>,
}

impl BucketBuffers {
    /// Moves the next bucket that has cells into `due`, and returns its priority.
    #[inline(never)]
    fn next_bucket(&mut self, least: PathCost) -> Option<PathCost> {
        let Self { parent_costs, due, later, ends } = self;
        let mut higher = least + 1..least + BUCKETS as PathCost;
        let least = higher.find(|&it| !later[it as usize % BUCKETS].is_empty())?;
        let bucket = &mut later[least as usize % BUCKETS];
        // Drops the entries of cells that have joined again at a lower cost.
        bucket.retain(|it| parent_costs[it.index as usize] == it.parent_cost);
        sort_into(due, bucket, ends);
        bucket.clear();
        Some(least)
    }
}

/// Sorts the lowest estimate last, and of equal ones the earliest. A narrow range uses counting sort.
fn sort_into(sorted: &mut Vec<BucketEntry>, cells: &[BucketEntry], ends: &mut Vec<u32>) {
    sorted.extend(cells.iter().rev());
    let (low, high) = cells
        .iter()
        .fold((u16::MAX, 0), |(low, high), it| (low.min(it.estimate), high.max(it.estimate)));
    let span = usize::from(high.saturating_sub(low)) + 1;
    if cells.len() < 8 || span > 8 * cells.len() {
        return sorted.sort_by_key(|it| Reverse(it.estimate));
    }
    let place = |it: &BucketEntry| usize::from(high - it.estimate);
    ends.clear();
    ends.resize(span, 0);
    for it in cells {
        ends[place(it)] += 1;
    }
    ends.iter_mut().fold(0, |before, end| {
        *end += before;
        *end
    });
    for it in cells {
        ends[place(it)] -= 1;
        sorted[ends[place(it)] as usize] = *it;
    }
}

pub(super) struct BucketQueue<'a> {
    terrain: &'a Terrain,
    estimates: ManhattanDistances,
    memory: &'a mut BucketBuffers,
    /// The priority and the cost of the cell last taken.
    least: PathCost,
    cost: PathCost,
    /// How many neighbours of that cell are in `due`. Their estimate is lower than any other there.
    siblings: usize,
}

impl<'a> BucketQueue<'a> {
    pub(super) fn new(problem: &SearchProblem<'a>, memory: &'a mut BucketBuffers) -> Self {
        let (terrain, estimates) = (problem.terrain, ManhattanDistances::new(problem.terrain));
        if memory.parent_costs.len() < terrain.ground.len() {
            memory.parent_costs = vec![0; terrain.ground.len()];
        }
        memory.due.clear();
        memory.later.resize(BUCKETS, Vec::new());
        memory.later.iter_mut().for_each(Vec::clear);
        let least = estimates.at(problem.start_index()).into();
        Self { terrain, estimates, memory, least, cost: 0, siblings: 0 }
    }

    #[inline]
    pub(super) fn is_cheaper_way_to(&self, index: CellIndex) -> bool {
        let known = self.memory.parent_costs[index as usize];
        (self.cost as ParentCost).wrapping_sub(known).cast_signed() < 0
    }

    #[inline]
    pub(super) fn join(&mut self, index: CellIndex) {
        let (estimate, parent_cost) = (self.estimates.at(index), self.cost as ParentCost);
        let priority = self.cost + self.terrain.cost_at(index) + PathCost::from(estimate);
        if priority == self.least {
            // This equals the estimate above, but the processor need not wait for that to be computed.
            let estimate = (self.least - self.cost - 1) as u16;
            self.memory.due.push(BucketEntry { index, estimate, parent_cost });
            self.siblings += 1;
        } else {
            let waiting = BucketEntry { index, estimate: estimate as u16, parent_cost };
            self.memory.later[priority as usize % BUCKETS].push(waiting);
        }
        self.memory.parent_costs[index as usize] = parent_cost;
    }

    #[inline]
    pub(super) fn take(&mut self) -> Option<CellIndex> {
        if let siblings @ 2.. = std::mem::take(&mut self.siblings) {
            let first = self.memory.due.len() - siblings;
            self.memory.due[first..].reverse();
        }
        loop {
            if let Some(BucketEntry { index, estimate, .. }) = self.memory.due.pop() {
                self.cost = self.least - PathCost::from(estimate);
                return Some(index);
            }
            self.least = self.memory.next_bucket(self.least)?;
        }
    }
}
