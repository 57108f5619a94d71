//! The errors of this module.

use super::{MAX_DRAWN_EDGES, MAX_DRAWN_NODES};
use crate::words::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseCostError {
    #[error("{}", t!("graph-cost-not-a-number"))]
    NotANumber,
    #[error("{}", t!("graph-cost-negative"))]
    Negative,
    #[error("{}", t!("graph-cost-too-large"))]
    TooLarge,
    #[error("{}", t!("graph-cost-too-small"))]
    TooSmall,
}

/// A start or a goal that the graph does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match nearest {
    Some(near) => t!("graph-misspelt-node", name = printable(name), near = printable(near)),
    None => t!("graph-no-such-node", name = printable(name)),
})]
pub(crate) struct UnknownNode {
    pub name: String,
    pub nearest: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(
    "graph-too-large",
    nodes = nodes, edges = edges, most_nodes = MAX_DRAWN_NODES, most_edges = MAX_DRAWN_EDGES
))]
pub(crate) struct GraphTooLarge {
    pub nodes: usize,
    pub edges: usize,
}
