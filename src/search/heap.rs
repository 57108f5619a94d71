//! A frontier for any priority, such as greedy search's, which may fall as well as rise.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::estimates::Heuristic;
use super::frontier::{HeapRank, PriorityWeights};
use super::terrain::CellIndex;
use super::worklist::Worklist;
use super::{PathCost, SearchProblem, Terrain};

/// Ordered by rank, and then by which joined first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    rank: HeapRank,
    ticket: u32,
    index: CellIndex,
    cost: PathCost,
}

pub(super) struct HeapFrontier<'a> {
    terrain: &'a Terrain,
    priority: PriorityWeights,
    estimates: Heuristic,
    /// For each marked cell, its lowest priority so far.
    priorities: &'a mut [PathCost],
    waiting: BinaryHeap<Reverse<HeapEntry>>,
    tickets: u32,
    /// The cost of the cell last taken.
    cost: PathCost,
}

impl<'a> HeapFrontier<'a> {
    pub(super) fn new(
        &SearchProblem { terrain, .. }: &SearchProblem<'a>,
        priority: PriorityWeights,
        priorities: &'a mut Vec<PathCost>,
    ) -> Self {
        if priorities.len() < terrain.ground.len() {
            *priorities = vec![0; terrain.ground.len()];
        }
        Self {
            terrain,
            priority,
            estimates: Heuristic::new(terrain, priority),
            priorities,
            waiting: BinaryHeap::new(),
            tickets: 0,
            cost: 0,
        }
    }

    /// The cost and the rank of a neighbour of the cell last taken.
    fn cost_and_rank(&self, index: CellIndex) -> (PathCost, HeapRank) {
        let cost = self.cost + self.terrain.cost_at(index);
        (cost, self.priority.rank(cost, self.estimates.at(index)))
    }
}

impl Worklist for HeapFrontier<'_> {
    #[inline]
    fn is_cheaper_way_to(&self, index: CellIndex) -> bool {
        self.priority.cost > 0
            && self.cost_and_rank(index).1.priority < self.priorities[index as usize]
    }

    #[inline]
    fn join(&mut self, index: CellIndex) -> HeapRank {
        let (cost, rank) = self.cost_and_rank(index);
        self.priorities[index as usize] = rank.priority;
        self.tickets += 1;
        self.waiting.push(Reverse(HeapEntry { rank, ticket: self.tickets, index, cost }));
        rank
    }

    fn take(&mut self) -> Option<CellIndex> {
        loop {
            let Reverse(HeapEntry { rank, index, cost, .. }) = self.waiting.pop()?;
            let has_joined_again = rank.priority > self.priorities[index as usize];
            if !has_joined_again {
                self.cost = cost;
                return Some(index);
            }
        }
    }
}
