//! What a search's nodes are called: cells and hostages in a maze, nodes and goals in a graph.

use super::{Ground, SearchSpace};
use crate::graph::NodeId;

impl SearchSpace {
    /// `maze` or `graph`: the key by which a message picks its nouns.
    pub(crate) fn subject_kind(&self) -> &'static str {
        if self.graph().is_some() { "graph" } else { "maze" }
    }

    /// A node as a board or a table shows it: `1,2` or `Arad`.
    pub(crate) fn name(&self, node: NodeId) -> String {
        match &self.ground {
            Ground::Maze { terrain, .. } => terrain.cell(node.0).to_string(),
            Ground::Graph { graph, .. } => graph.node(node).title().into(),
        }
    }

    /// A node as a sentence has it. A cell gets brackets, or its comma would be lost among others.
    pub(crate) fn name_in_sentence(&self, node: NodeId) -> String {
        self.cell(node).map_or_else(|| self.name(node), |cell| format!("({cell})"))
    }

    /// The order of neighbours, in words that can follow a colon.
    pub(crate) fn describe_order(&self) -> String {
        self.rules.order.describe(self.graph().is_some())
    }
}
