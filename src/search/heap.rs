//! The frontier of a search that takes the node of least priority.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::event::SearchRun;
use super::frontier::{HeapRank, Priority};
use super::marks::MarkId;
use super::worklist::{self, Worklist};
use super::{SearchResult, SearchSpace, Step};
use crate::graph::{Cost, NodeId};

/// [`worklist::search`], with a heap.
pub(super) fn search(run: SearchRun, priority: Priority) -> SearchResult<NodeId> {
    let (space, waiting, costs) = (run.space, BinaryHeap::new(), vec![Cost::ZERO]);
    worklist::search(run, HeapFrontier { space, priority, waiting, costs, cost: Cost::ZERO })
}

struct HeapFrontier<'a> {
    space: &'a SearchSpace,
    priority: Priority,
    /// By rank, and then by which joined first.
    waiting: BinaryHeap<Reverse<(HeapRank, MarkId)>>,
    /// The cost of the way to each mark, the start's first.
    costs: Vec<Cost>,
    /// That of the mark last taken.
    cost: Cost,
}

impl Worklist for HeapFrontier<'_> {
    fn is_cheaper_way(&self, step: Step, earlier: MarkId) -> bool {
        self.priority.has_cost() && self.cost + step.cost < self.costs[earlier.index()]
    }

    fn join(&mut self, mark: MarkId, step: Step) {
        let cost = self.cost + step.cost;
        self.costs.push(cost);
        self.waiting.push(Reverse((self.priority.rank(self.space, step.to, cost), mark)));
    }

    fn take(&mut self) -> Option<MarkId> {
        let Reverse((_, mark)) = self.waiting.pop()?;
        self.cost = self.costs[mark.index()];
        Some(mark)
    }
}
