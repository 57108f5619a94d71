//! The errors of this module.

use super::{MAX_DRAWN_EDGES, MAX_DRAWN_NODES};
use crate::words::{count, printable, with_commas};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseCostError {
    #[error("expected a number, such as 3 or 0.25")]
    NotANumber,
    #[error("expected 0 or more: a search cannot take a negative number")]
    Negative,
    #[error("expected at most 1,000,000,000,000")]
    TooLarge,
    #[error("expected 0, or at least 1e-18")]
    TooSmall,
}

/// A start or a goal that the graph does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the graph has no node `{}`{}", printable(.name), .nearest.as_ref().map(|it| format!("; did you mean `{}`?", printable(it))).unwrap_or_default())]
pub(crate) struct UnknownNode {
    pub name: String,
    pub nearest: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this graph has {} and {}, and at most {} and {} are drawn; `solve` takes it as it is",
    count(.nodes, "node"), count(.edges, "edge"), with_commas(MAX_DRAWN_NODES), with_commas(MAX_DRAWN_EDGES)
)]
pub(crate) struct GraphTooLarge {
    pub nodes: usize,
    pub edges: usize,
}
