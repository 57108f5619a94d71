//! The frontier holds the cells that wait to be expanded. Searches differ mostly in its kind.

use super::PathCost;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontierKind {
    /// The oldest cell leaves first.
    Queue,
    /// The newest cell leaves first.
    Stack,
    /// The stack of a depth-first search: the way from the start to where it stands.
    Path,
    /// The cell of least priority leaves first.
    Heap(PriorityWeights),
}

impl FrontierKind {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Stack | Self::Path => "stack",
            Self::Heap(_) => "heap",
        }
    }

    /// The heading above a list of the frontier's cells.
    pub(crate) fn heading(self) -> String {
        match self {
            Self::Queue => "Queue, front first".into(),
            Self::Stack | Self::Path => "Stack, top first".into(),
            Self::Heap(priority) => format!("Heap, with each {}", priority.name()),
        }
    }

    pub(crate) const fn uses_cost(self) -> bool {
        self.weights().cost > 0
    }

    /// Both weights are 0 unless this is a heap, so all cells then have the same rank.
    pub(super) const fn weights(self) -> PriorityWeights {
        if let Self::Heap(weights) = self {
            weights
        } else {
            PriorityWeights { cost: 0, estimate: 0 }
        }
    }
}

/// The weights, in a cell's priority, of its cost so far and of the estimate of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PriorityWeights {
    pub(super) cost: u32,
    pub(super) estimate: u32,
}

impl PriorityWeights {
    pub(crate) const fn name(self) -> &'static str {
        match (self.cost, self.estimate) {
            (_, 0) => "cost",
            (0, _) => "estimate",
            _ => "cost + estimate",
        }
    }

    #[inline]
    pub(super) fn rank(self, cost: PathCost, estimate: u32) -> HeapRank {
        let estimate = estimate * self.estimate;
        HeapRank { priority: cost * PathCost::from(self.cost) + PathCost::from(estimate), estimate }
    }
}

/// A cell's order in a heap: by priority, and then by the estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HeapRank {
    pub priority: PathCost,
    pub estimate: u32,
}
