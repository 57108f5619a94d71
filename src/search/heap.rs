//! The frontier that Dijkstra's search, A* and greedy search share.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Cost, Problem, Terrain,
    estimates::Estimates,
    frontier::{Priority, Rank},
    terrain::CellIndex,
    worklist::Worklist,
};

/// Ordered by rank, and then by which joined first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Rank,
    ticket: u32,
    index: CellIndex,
    cost: Cost,
}

pub(super) struct Heap<'a> {
    terrain: &'a Terrain,
    priority: Priority,
    estimates: Estimates,
    /// Each marked cell's best. Walls and the start keep a 0, which nothing betters.
    priorities: Vec<Cost>,
    waiting: BinaryHeap<Reverse<Waiting>>,
    tickets: u32,
    /// Of the cell last taken.
    cost: Cost,
}

impl<'a> Heap<'a> {
    pub(super) fn new(&Problem { terrain, .. }: &Problem<'a>, priority: Priority) -> Self {
        Self {
            terrain,
            priority,
            estimates: Estimates::new(terrain, priority),
            priorities: vec![0; terrain.ground.len()],
            waiting: BinaryHeap::new(),
            tickets: 0,
            cost: 0,
        }
    }
}

impl Worklist for Heap<'_> {
    /// A marked cell joins again, with a new parent, if that lowers its priority.
    #[inline]
    fn offer(&mut self, index: CellIndex, is_free: bool) -> Option<Rank> {
        let cost = self.cost + self.terrain.cost_at(index);
        let rank = self.priority.rank(cost, self.estimates.at(index));
        let best = &mut self.priorities[index as usize];
        (is_free || rank.priority < *best).then(|| {
            *best = rank.priority;
            self.tickets += 1;
            self.waiting.push(Reverse(Waiting { rank, ticket: self.tickets, index, cost }));
            rank
        })
    }

    fn take(&mut self) -> Option<CellIndex> {
        loop {
            let Reverse(Waiting { rank, index, cost, .. }) = self.waiting.pop()?;
            let has_joined_again = rank.priority > self.priorities[index as usize];
            if !has_joined_again {
                self.cost = cost;
                return Some(index);
            }
        }
    }
}
