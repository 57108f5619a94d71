//! A position in a trace. It answers what the search knew at that step, and can move both ways.

use std::{ops::RangeInclusive, sync::Arc};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::trace::{NEVER, TraceEntry};
use super::{FrontierKind, MarkLifetime, SearchCounters, SearchSpace, Trace};
use crate::graph::{Cost, NodeId};
use crate::words;

/// What a search knows of a marked node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarkedNode {
    pub in_frontier: bool,
    /// The node's place in the order of first marking, from 1.
    pub order: u32,
    /// The steps from the start, through the parents.
    pub distance: u32,
    /// The cost of those steps.
    pub cost: Cost,
    /// Its priority, if the frontier is a heap.
    pub priority: Option<Cost>,
    /// The start has none.
    pub parent: Option<NodeId>,
}

/// Which number a marked cell shows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub(crate) enum CellNumbers {
    #[default]
    None,
    Order,
    Distance,
    Cost,
    /// When DFS enters it and, in a graph, when it leaves it.
    Times,
}

/// How a sentence names a cell. It must never use a number that differs from the one on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellNaming {
    /// Its place in the order of marking.
    Order,
    /// Its row and column, or in a graph its name.
    Position,
}

impl CellNumbers {
    pub(crate) const fn naming(self) -> CellNaming {
        if matches!(self, Self::Order) { CellNaming::Order } else { CellNaming::Position }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Playhead {
    trace: Arc<Trace>,
    step: usize,
    /// How many of the trace's entries have been applied to `latest`.
    applied: u32,
    /// Each node's latest entry.
    latest: Vec<u32>,
}

impl Playhead {
    /// A playhead at step 0.
    pub(crate) fn new(trace: Arc<Trace>) -> Self {
        let latest = vec![NEVER; trace.space.node_count()];
        let mut playhead = Self { trace, step: 0, applied: 0, latest };
        playhead.seek(0);
        playhead
    }

    pub(crate) fn trace(&self) -> &Arc<Trace> {
        &self.trace
    }

    pub(crate) fn space(&self) -> &SearchSpace {
        &self.trace.space
    }

    pub(crate) fn step(&self) -> usize {
        self.step
    }

    /// Moves to a step, or to the last if there are fewer. The time grows with the distance moved.
    pub(crate) fn seek(&mut self, step: usize) {
        self.step = step.min(self.trace.last_step());
        let wanted = self.trace.steps[self.step].entries;
        for index in self.applied..wanted {
            self.latest[self.trace.entry(index).node.index()] = index;
        }
        for index in (wanted..self.applied).rev() {
            let entry = self.trace.entry(index);
            self.latest[entry.node.index()] = entry.earlier;
        }
        self.applied = wanted;
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.step == self.trace.last_step()
    }

    pub(crate) fn counters(&self) -> SearchCounters {
        self.trace.counters(self.step)
    }

    /// `None` for a node that is not marked, or no longer.
    pub(crate) fn mark(&self, node: NodeId) -> Option<MarkedNode> {
        let entry = self.latest_entry(node)?;
        let in_frontier = self.is_waiting(entry);
        let parent = self.trace.entries.get(entry.parent as usize);
        let lasts = match self.trace.algorithm.marking {
            MarkLifetime::WholeSearch => true,
            MarkLifetime::PerPath => false,
            MarkLifetime::PerRound => {
                self.trace.rounds_by(entry.until as usize) == self.trace.rounds_by(self.step)
            }
        };
        (in_frontier || lasts).then(|| MarkedNode {
            in_frontier,
            order: entry.order,
            distance: entry.distance,
            cost: entry.cost,
            priority: self.trace.rank(entry).map(|rank| rank.priority),
            parent: parent.map(|parent| parent.node),
        })
    }

    /// The edge between a marked node and its parent, in its own direction. On the goal's side of a
    /// two-way search, that is towards the parent.
    pub(crate) fn parent_edge(&self, node: NodeId) -> Option<(NodeId, NodeId)> {
        let parent = self.mark(node)?.parent?;
        let root = self.trace.ancestors(self.latest_index(node)).last()?.node;
        Some(if root == self.space().start() { (parent, node) } else { (node, parent) })
    }

    /// The edges among these nodes that the search has looked along, and whose ends are both an odd
    /// or both an even number of steps from the start. With one, two colours cannot be enough.
    pub(crate) fn side_clashes(&self, nodes: &[NodeId]) -> Vec<(NodeId, NodeId)> {
        let side = |node| self.mark(node).map(|mark| mark.distance % 2);
        let left = nodes.iter().filter(|&&it| self.mark(it).is_some_and(|mark| !mark.in_frontier));
        let edges =
            left.flat_map(|&from| self.space().steps(from).map(move |step| (from, step.to)));
        edges.filter(|&(from, to)| side(from) == side(to)).collect()
    }

    /// The number that a marked node shows. Of its two times, that is the first.
    pub(crate) fn number(&self, node: NodeId, numbers: CellNumbers) -> Option<Cost> {
        let (mark, whole) = (self.mark(node)?, |number: u32| Cost::whole(number.into()));
        match numbers {
            CellNumbers::None => None,
            CellNumbers::Order => Some(whole(mark.order)),
            CellNumbers::Distance => Some(whole(mark.distance)),
            CellNumbers::Cost => Some(mark.cost),
            CellNumbers::Times => self.times(node).map(|times| whole(times.entered)),
        }
    }

    /// The index of a node's latest entry, though it may be unmarked by now; or else [`NEVER`].
    pub(super) fn latest_index(&self, node: NodeId) -> u32 {
        self.latest[node.index()]
    }

    pub(super) fn latest_entry(&self, node: NodeId) -> Option<&TraceEntry> {
        self.trace.entries.get(self.latest_index(node) as usize)
    }

    /// A node as a chip shows it.
    pub(crate) fn name(&self, node: NodeId, naming: CellNaming) -> String {
        self.order_name(node, naming).unwrap_or_else(|| self.space().name(node))
    }

    /// A graph's nodes always show their names, so only a cell goes by its number.
    pub(super) fn order_name(&self, node: NodeId, naming: CellNaming) -> Option<String> {
        let is_numbered = naming == CellNaming::Order && self.space().graph().is_none();
        self.latest_entry(node).filter(|_| is_numbered).map(|entry| entry.order.to_string())
    }

    /// The node that this step takes from the frontier, or the end of a depth-first path.
    pub(crate) fn current(&self) -> Option<NodeId> {
        self.trace.ancestors(self.current_entry()).next().map(|entry| entry.node)
    }

    /// The first `most` nodes of the frontier, in the order in which they would leave it.
    pub(crate) fn frontier(&self, most: usize) -> Vec<NodeId> {
        let trace = &*self.trace;
        let size = trace.steps[self.step].frontier as usize;
        let newest_first = (0..self.applied).rev().filter(|&it| self.is_waiting(trace.entry(it)));
        let node = |index| trace.entry(index).node;
        match trace.algorithm.frontier {
            FrontierKind::Path => {
                trace.ancestors(self.current_entry()).take(most).map(|entry| entry.node).collect()
            }
            FrontierKind::Stack => newest_first.take(most.min(size)).map(node).collect(),
            FrontierKind::Queue | FrontierKind::Heap(_) => {
                let mut waiting: Vec<_> = newest_first.take(size).collect();
                waiting.sort_by_cached_key(|&index| (trace.rank(trace.entry(index)), index));
                waiting.into_iter().take(most).map(node).collect()
            }
        }
    }

    /// The nodes that join the frontier in this step, or move up in it with a new parent.
    pub(crate) fn added_nodes(&self) -> Vec<NodeId> {
        self.trace.added_in(self.step).iter().map(|entry| entry.node).collect()
    }

    /// The nodes that leave the frontier in this step.
    pub(crate) fn removed_nodes(&self) -> Vec<NodeId> {
        self.removed_entry().map(|entry| entry.node).into_iter().collect()
    }

    /// The path from the start to the current node, through the parents. For DFS, it is the stack.
    pub(crate) fn path(&self) -> Vec<NodeId> {
        self.path_to(self.current_entry())
    }

    /// The route, once one is found; for an exhaustive search, the shortest so far.
    pub(crate) fn best_route(&self) -> Option<Vec<NodeId>> {
        self.trace.best_by(self.step).map(|arrival| {
            let mut nodes = self.path_to(arrival.best);
            nodes.extend(self.trace.ancestors(arrival.beyond).map(|entry| entry.node));
            nodes
        })
    }

    /// The indices of the lines of the pseudocode that this step runs.
    pub(crate) fn pseudocode_lines(&self) -> RangeInclusive<usize> {
        let listing = self.trace.listing();
        let last = listing.lines.len() - 1;
        if self.reaches_hostage() {
            listing.arriving
        } else if self.runs_out() {
            last..=last
        } else if self.step == 0 || self.raises_depth_limit() {
            0..=0
        } else if self.trace.added_in(self.step).is_empty() {
            listing.dead_end
        } else {
            listing.marking
        }
    }

    /// Whether this step completes a route.
    pub(super) fn reaches_hostage(&self) -> bool {
        self.trace.arrivals_by(self.step).last().is_some_and(|last| last.step as usize == self.step)
    }

    pub(super) fn removed_entry(&self) -> Option<&TraceEntry> {
        let subject = self.trace.entries.get(self.trace.steps[self.step].subject as usize);
        subject.filter(|entry| !self.is_waiting(entry))
    }

    /// Whether this is the end of a search that has nothing left to try.
    pub(super) fn runs_out(&self) -> bool {
        self.is_finished() && self.trace.is_complete() && !self.reaches_hostage()
    }

    pub(super) fn raises_depth_limit(&self) -> bool {
        self.trace.rounds.binary_search(&(self.step as u32)).is_ok()
    }

    pub(super) fn current_entry(&self) -> u32 {
        let subject = self.trace.steps[self.step].subject;
        match (self.trace.algorithm.frontier, self.removed_entry()) {
            (FrontierKind::Path, Some(left)) => left.parent,
            (FrontierKind::Path, None) | (_, Some(_)) => subject,
            (_, None) => NEVER,
        }
    }

    pub(super) fn is_waiting(&self, entry: &TraceEntry) -> bool {
        self.step < entry.until as usize
    }

    fn path_to(&self, index: u32) -> Vec<NodeId> {
        let mut nodes: Vec<_> = self.trace.ancestors(index).map(|entry| entry.node).collect();
        nodes.reverse();
        nodes
    }
}
