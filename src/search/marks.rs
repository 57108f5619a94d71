//! The marks that a search makes on any space, each with the mark that it was reached from.

use std::num::NonZeroU32;

use super::{Route, SearchResult, SearchSpace};
use crate::graph::NodeId;

/// Marks count from 1, in the order that they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MarkId(NonZeroU32);

impl MarkId {
    /// From 0.
    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A node that gets a cheaper way gets a new mark. Its children keep the old one until they are
/// reached again, so a route always costs what its last mark was thought to.
pub(super) struct Marks {
    /// Each node's latest mark, or 0. Zeroed memory costs nothing until it is touched.
    latest: Vec<u32>,
    made: Vec<(NodeId, Option<MarkId>)>,
    /// How many different nodes have a mark.
    pub visited: usize,
}

impl Marks {
    pub(super) fn new(space: &SearchSpace) -> Self {
        Self { latest: vec![0; space.node_count()], made: Vec::new(), visited: 0 }
    }

    pub(super) fn mark(&mut self, node: NodeId, parent: Option<MarkId>) -> MarkId {
        let id = NonZeroU32::MIN.saturating_add(self.made.len() as u32);
        self.made.push((node, parent));
        self.visited +=
            usize::from(std::mem::replace(&mut self.latest[node.index()], id.get()) == 0);
        MarkId(id)
    }

    pub(super) fn latest(&self, node: NodeId) -> Option<MarkId> {
        NonZeroU32::new(self.latest[node.index()]).map(MarkId)
    }

    pub(super) fn node(&self, mark: MarkId) -> NodeId {
        self.made[mark.index()].0
    }

    /// The node of a mark, of its parent, and so on.
    pub(super) fn way_back(&self, mark: MarkId) -> Vec<NodeId> {
        let parents = std::iter::successors(Some(mark), |mark| self.made[mark.index()].1);
        parents.map(|mark| self.node(mark)).collect()
    }

    pub(super) fn way_to(&self, mark: MarkId) -> Vec<NodeId> {
        let mut nodes = self.way_back(mark);
        nodes.reverse();
        nodes
    }

    /// The answer of a search that ends now, at a goal or at none.
    pub(super) fn answer(&self, goal: Option<MarkId>, expanded: u64) -> SearchResult<NodeId> {
        SearchResult::new(goal.map(|goal| Route::new(self.way_to(goal))), self.visited, expanded)
    }
}
