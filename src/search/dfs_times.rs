//! What a depth-first search learns besides a route: when it enters and leaves each node, and so
//! what kind each edge is.

use strum::{Display, VariantArray};

use super::{Algorithm, Playhead};
use crate::graph::NodeId;

/// The clock starts at 1, and ticks whenever the search enters a node or leaves one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DfsTimes {
    pub entered: u32,
    /// `None` while the node is on the stack.
    pub left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EdgeKind {
    /// The search entered a new node by it.
    Tree,
    /// To an ancestor, or to the node itself. It closes a cycle.
    Back,
    /// To a descendant that was already left.
    Forward,
    /// To a node that was already left, and is neither.
    Cross,
}

impl Playhead {
    /// `None` for a node that is not yet entered, and for any search but DFS.
    pub(crate) fn times(&self, node: NodeId) -> Option<DfsTimes> {
        let entry = self.latest_entry(node).filter(|_| self.trace().algorithm == Algorithm::DFS)?;
        let index = self.latest_index(node);
        let step = self.trace().steps.partition_point(|step| step.entries <= index);
        let left = (!self.is_waiting(entry)).then(|| entry.until + 1);
        Some(DfsTimes { entered: step as u32 + 1, left })
    }

    /// The nodes that DFS has left, the last first. With no back edge, that is a topological order.
    pub(crate) fn left_nodes(&self) -> Vec<NodeId> {
        let nodes = self.trace().entries.iter().map(|entry| entry.node);
        let mut left: Vec<_> = nodes.filter_map(|it| Some((self.times(it)?.left?, it))).collect();
        left.sort_unstable();
        left.into_iter().rev().map(|(_, node)| node).collect()
    }

    /// The steps from a node that DFS has looked at so far, each with its kind as a directed edge.
    pub(crate) fn edge_kinds(&self, from: NodeId) -> Vec<(NodeId, EdgeKind)> {
        let Some(own) = self.times(from) else { return Vec::new() };
        let kind = |to: NodeId| {
            let theirs = self.times(to)?;
            Some(match theirs.left {
                _ if self.mark(to)?.parent == Some(from) => EdgeKind::Tree,
                _ if theirs.entered > own.entered => EdgeKind::Forward,
                Some(left) if left < own.entered => EdgeKind::Cross,
                _ => EdgeKind::Back,
            })
        };
        let steps = self.space().steps(from);
        let mut kinds: Vec<_> = steps.map_while(|it| Some((it.to, kind(it.to)?))).collect();
        if own.left.is_none() {
            // It has come only as far as its latest child.
            let latest = kinds.iter().rposition(|&(_, kind)| kind == EdgeKind::Tree);
            kinds.truncate(latest.map_or(0, |place| place + 1));
        }
        kinds
    }
}
