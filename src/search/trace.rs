//! A whole run of a search, as data. Stepping and rewinding then only move an index.

use std::sync::Arc;

use super::frontier::HeapRank;
use super::pseudocode::CodeListing;
use super::{Algorithm, FrontierKind, Route, SearchSpace, StopRule};
use crate::graph::{Cost, NodeId};

/// Stands for no entry, and for a step that never comes. It keeps a long trace half the size that
/// an `Option` would.
pub(super) const NEVER: u32 = u32::MAX;

/// One period that a node spends in the queue, stack or heap. A node that joins again gets another.
#[derive(Clone, Copy, Debug)]
pub(super) struct TraceEntry {
    pub node: NodeId,
    /// The node's place in the order of first marking, from 1.
    pub order: u32,
    pub distance: u32,
    /// The cost of the path through its parents.
    pub cost: Cost,
    /// The entry from which it was reached.
    pub parent: u32,
    /// The same node's entry before this one.
    pub earlier: u32,
    /// The step at which the node leaves the frontier.
    pub until: u32,
}

/// What a step acts on, and the totals once it is done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TraceStep {
    /// The entry that is taken, entered or left.
    pub subject: u32,
    pub entries: u32,
    pub visited: u32,
    pub expanded: u32,
    pub frontier: u32,
    pub peak: u32,
}

/// A step that completes a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct FoundRoute {
    pub step: u32,
    /// The last entry of the shortest route so far.
    pub best: u32,
    /// Where a search from both ends met: the way goes on from this entry through its parents.
    pub beyond: u32,
    /// The length of that route.
    pub steps: u32,
    pub cost: Cost,
}

/// A referee's judgement of a search that someone else wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RefereeRuling {
    pub message: String,
    /// The node that it took at its last step, if that was wrong and exists.
    pub wrong: Option<NodeId>,
    /// What it should have taken there. It is empty if the search was right.
    pub legal: Vec<NodeId>,
}

/// The totals that are shown beside a search at one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchCounters {
    /// How many different nodes have been marked.
    pub visited: usize,
    /// How many times the search has turned to a node's neighbours. A depth-first search does that
    /// long before the node leaves its stack, so there it is more than a [`SearchResult`]'s.
    ///
    /// [`SearchResult`]: super::SearchResult
    pub expanded: usize,
    /// How many times a node has been marked, or given a new parent.
    pub marks: usize,
    pub frontier: usize,
    /// The largest frontier so far.
    pub peak: usize,
    /// How many paths have reached a hostage, if the search is exhaustive.
    pub paths: Option<u64>,
    /// The length of the best route so far.
    pub route_steps: Option<usize>,
    pub route_cost: Option<Cost>,
}

/// At step 0 only the start is marked. Each later step takes one node from the frontier or, in a
/// depth-first search, enters a node or leaves one.
#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) algorithm: &'static Algorithm,
    pub(super) space: Arc<SearchSpace>,
    pub(super) stop: StopRule,
    pub(super) entries: Vec<TraceEntry>,
    pub(super) steps: Vec<TraceStep>,
    pub(super) arrivals: Vec<FoundRoute>,
    /// The steps that end a ring, from 0 to the last.
    pub(super) rings: Vec<u32>,
    /// The steps at which a deepening search starts again.
    pub(super) rounds: Vec<u32>,
    pub(super) route: Option<Route<NodeId>>,
    pub(super) complete: bool,
    pub(super) ruling: Option<RefereeRuling>,
}

impl Trace {
    /// The most marks that are recorded of a search with a limit: enough for every path in an open
    /// 5×5 room.
    pub(crate) const MAX_MARKS: u64 = 300_000;

    pub(crate) fn algorithm(&self) -> &'static Algorithm {
        self.algorithm
    }

    /// The algorithm's name in a heading.
    pub(crate) fn title(&self) -> String {
        let title = self.algorithm.title;
        if self.ruling.is_some() { t!("search-title-yours", title = title) } else { title.into() }
    }

    pub(crate) fn space(&self) -> &Arc<SearchSpace> {
        &self.space
    }

    pub(crate) fn listing(&self) -> CodeListing {
        self.algorithm.code.listing(self.stop, self.space.subject_kind())
    }

    /// The referee's judgement, if someone else wrote this search.
    pub(crate) fn ruling(&self) -> Option<&RefereeRuling> {
        self.ruling.as_ref()
    }

    /// The trace whose rings set the pace when several play together: the first with a queue, if any.
    pub(crate) fn pace_setter<'a>(traces: &[&'a Self]) -> Option<&'a Self> {
        let queue = traces.iter().find(|trace| trace.algorithm.frontier == FrontierKind::Queue);
        queue.or(traces.first()).copied()
    }

    pub(crate) fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// `None` if there is no route, or if the run is not complete.
    pub(crate) fn route(&self) -> Option<&Route<NodeId>> {
        self.route.as_ref()
    }

    /// False if the search stopped at [`Self::MAX_MARKS`], or at a wrong step.
    pub(crate) fn is_complete(&self) -> bool {
        self.complete
    }

    /// The counts after a step; past the end, those of the last.
    pub(crate) fn counters(&self, step: usize) -> SearchCounters {
        let TraceStep { entries, visited, expanded, frontier, peak, .. } =
            self.steps[step.min(self.last_step())];
        let (arrivals, best) = (self.arrivals_by(step), self.best_by(step));
        SearchCounters {
            visited: visited as usize,
            expanded: expanded as usize,
            marks: entries as usize,
            frontier: frontier as usize,
            peak: peak as usize,
            paths: self.algorithm.is_exhaustive().then_some(arrivals.len() as u64),
            route_steps: best.map(|best| best.steps as usize),
            route_cost: best.map(|best| best.cost),
        }
    }

    /// The counts at the end.
    pub(crate) fn totals(&self) -> SearchCounters {
        self.counters(self.last_step())
    }

    /// The step that ends a ring, or the last step if there are fewer.
    ///
    /// When ring `n` of BFS ends, the queue holds just the nodes `n` steps from the start. A heap's
    /// ring lasts until its lowest priority rises, a stack's until it turns back or turns again, and
    /// a deepening search's for a round.
    pub(crate) fn ring_end(&self, ring: usize) -> usize {
        self.rings.get(ring).map_or(self.last_step(), |&step| step as usize)
    }

    /// The first end of a ring after `step`, or the last step.
    pub(crate) fn next_ring(&self, step: usize) -> usize {
        self.ring_end(self.rings.partition_point(|&end| end as usize <= step))
    }

    /// The last end of a ring before `step`, or 0.
    pub(crate) fn previous_ring(&self, step: usize) -> usize {
        self.ring_end(self.rings.partition_point(|&end| (end as usize) < step).saturating_sub(1))
    }

    pub(super) fn entry(&self, index: u32) -> &TraceEntry {
        &self.entries[index as usize]
    }

    /// `None` unless the frontier is a heap.
    pub(super) fn rank(&self, entry: &TraceEntry) -> Option<HeapRank> {
        Some(self.algorithm.frontier.priority()?.rank(&self.space, entry.node, entry.cost))
    }

    /// How many times a deepening search has started again by a step.
    pub(super) fn rounds_by(&self, step: usize) -> usize {
        self.rounds.partition_point(|&start| start as usize <= step)
    }

    pub(super) fn arrivals_by(&self, step: usize) -> &[FoundRoute] {
        &self.arrivals[..self.arrivals.partition_point(|arrival| arrival.step as usize <= step)]
    }

    /// The best route so far. A run that was stopped ends with none, or it would pass for the answer.
    pub(super) fn best_by(&self, step: usize) -> Option<&FoundRoute> {
        self.arrivals_by(step).last().filter(|_| self.complete || step < self.last_step())
    }

    /// The entries that a step adds.
    pub(super) fn added_in(&self, step: usize) -> &[TraceEntry] {
        let first = step.checked_sub(1).map_or(0, |before| self.steps[before].entries);
        &self.entries[first as usize..self.steps[step].entries as usize]
    }

    /// An entry, its parent, and so on to the start; nothing for [`NEVER`].
    pub(super) fn ancestors(&self, index: u32) -> impl Iterator<Item = &TraceEntry> {
        let entry = |index: u32| self.entries.get(index as usize);
        std::iter::successors(entry(index), move |child| entry(child.parent))
    }
}
