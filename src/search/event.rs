//! The events that a running search reports. Traces are built from them, so each search is written once.

use super::{SearchSpace, Step, StopRule};
use crate::graph::NodeId;

/// What a search is given. Its start is neither a wall nor a goal.
pub(super) struct SearchRun<'a> {
    pub space: &'a SearchSpace,
    /// The rule that this search really follows, which may not be the one that was asked for.
    pub stop: StopRule,
    /// See [`SearchSpace::limit`].
    pub limit: u64,
    pub see: &'a mut dyn FnMut(SearchEvent),
}

/// Something that a search does once its start is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEvent {
    /// A goal joins the frontier with no parent, to be searched from as the start is.
    SeedGoal(NodeId),
    /// A node leaves the frontier.
    Take(NodeId),
    /// A neighbour of the node last taken joins, or joins again with that node as its new parent.
    Join(Step),
    /// A node goes on the end of the path.
    Enter(Step),
    /// The end of the path comes off.
    Leave,
    /// All marks but the start's are forgotten, and the search may go a step deeper.
    Deepen,
    /// A route ends at this goal.
    Arrive(NodeId),
    /// A step leads from a node that was reached from the start to one reached from a goal.
    Meet { near: NodeId, step: Step },
}
