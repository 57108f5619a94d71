//! The frontier holds the nodes that wait to be expanded. Searches differ mostly in its kind.

use super::SearchSpace;
use crate::graph::{Cost, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontierKind {
    /// The oldest node leaves first.
    Queue,
    /// The newest node leaves first.
    Stack,
    /// The stack of a depth-first search: the way from the start to where it stands.
    Path,
    /// The node of least priority leaves first.
    Heap(Priority),
}

impl FrontierKind {
    /// The key by which a message names it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Stack | Self::Path => "stack",
            Self::Heap(_) => "heap",
        }
    }

    /// The heading above a list of the frontier's nodes.
    pub(crate) fn heading(self) -> String {
        match self {
            Self::Queue => t!("search-heading-queue"),
            Self::Stack | Self::Path => t!("search-heading-stack"),
            Self::Heap(priority) => t!("search-heading-heap", priority = priority.name()),
        }
    }

    pub(crate) const fn priority(self) -> Option<Priority> {
        if let Self::Heap(priority) = self { Some(priority) } else { None }
    }

    pub(crate) fn uses_cost(self) -> bool {
        self.priority().is_some_and(Priority::has_cost)
    }

    pub(crate) fn uses_estimate(self) -> bool {
        self.priority().is_some_and(Priority::has_estimate)
    }
}

/// What a heap orders its nodes by: the cost so far, the estimate of the rest, or their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Cost,
    Estimate,
    Sum,
}

impl Priority {
    /// The key by which a message names it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Cost => "cost",
            Self::Estimate => "estimate",
            Self::Sum => "sum",
        }
    }

    pub(super) fn has_cost(self) -> bool {
        self != Self::Estimate
    }

    pub(super) fn has_estimate(self) -> bool {
        self != Self::Cost
    }

    /// The rank of a node that is reached at this cost.
    #[inline]
    pub(super) fn rank(self, space: &SearchSpace, node: NodeId, cost: Cost) -> HeapRank {
        let estimate = match self {
            Self::Cost => Cost::ZERO,
            Self::Estimate => space.estimate(node),
            Self::Sum => space.lower_bound(node),
        };
        HeapRank { priority: if self.has_cost() { cost + estimate } else { estimate }, estimate }
    }
}

/// A node's order in a heap: by priority, and then by the estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HeapRank {
    pub priority: Cost,
    pub estimate: Cost,
}
