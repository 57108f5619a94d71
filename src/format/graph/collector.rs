//! Adds a file's nodes and edges to a graph, within the limits.

use super::error::{Counted, GraphError, Parsed};
use crate::graph::{Cost, Graph, GraphBuilder, Node, NodeId};

pub(super) const MAX_NODES: usize = 5_000_000;
pub(super) const MAX_EDGES: usize = 20_000_000;
/// How many brackets may be open at once. The parsers recurse, so this bounds the stack.
pub(super) const MAX_DEPTH: usize = 64;

/// Refuses an `amount` of `things` that is past the limit.
pub(super) fn check_limit(amount: usize, limit: usize, things: Counted, place: &str) -> Parsed<'_> {
    if amount > limit { Err(GraphError::TooLarge(limit, things).at(place)) } else { Ok(()) }
}

#[derive(Default)]
pub(super) struct Collector {
    builder: GraphBuilder,
    /// The nodes whose names are numbers. Large files have such names, and hashing them is slow.
    numbered: Vec<Option<NodeId>>,
}

impl Collector {
    pub(super) fn node<'a>(&mut self, name: &str, place: &'a str) -> Parsed<'a, NodeId> {
        let id = match small_number(name) {
            Some(number) => {
                self.numbered.resize(self.numbered.len().max(number + 1), None);
                *self.numbered[number].get_or_insert_with(|| self.builder.node(name))
            }
            None => self.builder.node(name),
        };
        check_limit(self.node_count(), MAX_NODES, Counted::Nodes, place).map(|()| id)
    }

    pub(super) fn edge<'a>(
        &mut self,
        (from, to): (NodeId, NodeId),
        weight: Cost,
        place: &'a str,
    ) -> Parsed<'a> {
        check_limit(self.builder.edge_count() + 1, MAX_EDGES, Counted::Edges, place)?;
        self.builder.edge(from, to, weight);
        Ok(())
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.builder.node_mut(id)
    }

    pub(super) fn node_count(&self) -> usize {
        self.builder.node_count()
    }

    pub(super) fn finish(self, is_directed: bool, text: &str) -> Parsed<'_, Graph> {
        self.builder.finish(is_directed).ok_or_else(|| GraphError::Empty.at(text))
    }
}

/// `07` and `+7` are other names than `7`, so they have no number.
fn small_number(name: &str) -> Option<usize> {
    let is_plain = name.len() <= 6 && !name.starts_with(['0', '+']);
    is_plain.then(|| name.parse().ok())?
}
