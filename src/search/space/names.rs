//! What a search's nodes are called: cells and hostages in a maze, nodes and goals in a graph.

use super::{Ground, SearchSpace};
use crate::graph::NodeId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Nouns {
    pub node: &'static str,
    pub goal: &'static str,
}

impl Nouns {
    const MAZE: Self = Self { node: "cell", goal: "hostage" };
    const GRAPH: Self = Self { node: "node", goal: "goal" };

    /// Puts these nouns into a fixed text that is written for a maze.
    pub(crate) fn reword(self, text: &'static str) -> String {
        text.replace(Self::MAZE.node, self.node).replace(Self::MAZE.goal, self.goal)
    }
}

impl SearchSpace {
    pub(crate) fn nouns(&self) -> Nouns {
        if self.graph().is_some() { Nouns::GRAPH } else { Nouns::MAZE }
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

    /// The order of neighbours, in words.
    pub(crate) fn describe_order(&self) -> String {
        self.rules.order.describe(self.graph().is_some())
    }
}
