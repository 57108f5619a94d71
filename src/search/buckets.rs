//! The frontier of A*. It takes cells in the order that a heap would, but their priorities never fall
//! and rise only by small steps, so each has a bucket to itself.

use std::cmp::Reverse;

use super::{
    Cost, Problem, Terrain,
    estimates::Estimates,
    frontier::{Priority, Rank},
    terrain::CellIndex,
    worklist::Worklist,
};

/// More than a priority can rise in one step: the dearest mud, and one more of the estimate.
pub(super) const BUCKETS: usize = 128;

#[derive(Clone, Copy, Debug)]
struct Waiting {
    index: CellIndex,
    estimate: u16,
    via: Via,
}

/// The low bits of a parent's cost. Two parents of a cell differ by far less than those hold.
type Via = u16;

/// What is kept from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// Each marked cell's best.
    vias: Vec<Via>,
    buckets: Vec<Vec<Waiting>>,
}

pub(super) struct Buckets<'a> {
    terrain: &'a Terrain,
    estimates: Estimates,
    vias: &'a mut [Via],
    /// By priority, going round. That of the least has the next to be taken last, and the others
    /// have their cells as they joined.
    by_priority: &'a mut [Vec<Waiting>],
    waiting: usize,
    /// The priority and the cost of the cell last taken.
    least: Cost,
    cost: Cost,
}

impl<'a> Buckets<'a> {
    pub(super) const PRIORITY: Priority = Priority { cost: 1, estimate: 1 };

    pub(super) fn new(problem: &Problem<'a>, Memory { vias, buckets }: &'a mut Memory) -> Self {
        let (terrain, estimates) =
            (problem.terrain, Estimates::new(problem.terrain, Self::PRIORITY));
        if vias.len() < terrain.ground.len() {
            *vias = vec![0; terrain.ground.len()];
        }
        buckets.resize(BUCKETS, Vec::new());
        buckets.iter_mut().for_each(Vec::clear);
        let least = estimates.at(problem.start_index()).into();
        Self { terrain, estimates, vias, by_priority: buckets, waiting: 0, least, cost: 0 }
    }
}

impl Worklist for Buckets<'_> {
    #[inline]
    fn betters(&self, index: CellIndex) -> bool {
        (self.cost as Via).wrapping_sub(self.vias[index as usize]).cast_signed() < 0
    }

    #[inline]
    fn join(&mut self, index: CellIndex) -> Rank {
        let (estimate, via) = (self.estimates.at(index), self.cost as Via);
        let priority = self.cost + self.terrain.cost_at(index) + Cost::from(estimate);
        let (bucket, new) = (
            &mut self.by_priority[priority as usize % BUCKETS],
            Waiting { index, estimate: estimate as u16, via },
        );
        // In the least bucket it is nearer than all but its own siblings, which go first.
        let is_sibling =
            |other: &&Waiting| other.estimate == new.estimate && priority == self.least;
        match bucket.iter().rev().take_while(is_sibling).count() {
            0 => bucket.push(new),
            siblings => bucket.insert(bucket.len() - siblings, new),
        }
        self.vias[index as usize] = via;
        self.waiting += 1;
        Rank { priority, estimate }
    }

    #[inline]
    fn take(&mut self) -> Option<CellIndex> {
        while self.waiting > 0 {
            let Some(Waiting { index, estimate, via }) =
                self.by_priority[self.least as usize % BUCKETS].pop()
            else {
                self.least += 1;
                let bucket = &mut self.by_priority[self.least as usize % BUCKETS];
                if bucket.len() > 1 {
                    bucket.reverse();
                    bucket.sort_by_key(|waiting| Reverse(waiting.estimate));
                }
                continue;
            };
            self.waiting -= 1;
            let has_joined_again = self.vias[index as usize] != via;
            if !has_joined_again {
                self.cost = self.least - Cost::from(estimate);
                return Some(index);
            }
        }
        None
    }
}
