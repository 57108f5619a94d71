//! The errors of this module.

use std::path::Path;

use crate::format::{Diagnostic, lines::offset};
use crate::graph::ParseCostError;
use crate::words::{Message, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum GraphError {
    #[error("{}", t!("graph-file-not-text"))]
    NotText,
    #[error("{}", t!("graph-file-empty"))]
    Empty,
    #[error("{0}")]
    Expected(Message),
    #[error("{}", t!("graph-file-expected-mark", mark = .0))]
    ExpectedMark(&'static str),
    #[error("{}", t!("graph-file-unclosed", mark = .0))]
    Unclosed(&'static str),
    #[error("{}", t!("graph-file-too-large", limit = .0, of = .1))]
    TooLarge(usize, Counted),
    #[error("{}", t!("graph-file-bad-weight", found = quoted(.0), why = .1))]
    Weight(String, ParseCostError),
    #[error("{}", t!("graph-file-bad-estimate", found = quoted(.0), why = .1))]
    Estimate(String, ParseCostError),
    #[error("{}", t!("graph-file-unclear-comma"))]
    UnclearComma,
    #[error("{}", t!("graph-file-repeated-node", name = quoted(.0)))]
    RepeatedNode(String),
    #[error("{}", t!("graph-file-unclear-space"))]
    UnclearSpace,

    #[error("{}", t!("graph-file-undirected-dot"))]
    UndirectedDot,
    #[error("{}", t!("graph-file-repeated-role", role = .0))]
    RepeatedRole(&'static str),
    #[error("{}", t!("graph-file-bad-label", why = .0))]
    Label(ParseCostError),
    #[error("{}", t!("graph-file-label-with-unit"))]
    LabelWithUnit,
    #[error("{}", t!("graph-file-position"))]
    Position,

    #[error("{}", t!("graph-file-unclear-weight-column"))]
    UnclearWeightColumn,
    #[error("{}", t!("graph-file-unclear-heading"))]
    UnclearHeading,
    #[error("{}", t!("graph-file-wrong-counts", edges = .0))]
    WrongCounts(usize),
    #[error("{}", t!("graph-file-unclear-counts"))]
    UnclearCounts,
    #[error("{}", t!("graph-file-unclear-dash"))]
    UnclearDash,
    #[error("{}", t!("graph-file-mixed-arrows"))]
    MixedArrows,
    #[error("{}", t!("graph-file-matrix-market"))]
    MatrixMarket,

    #[error("{}", t!("graph-file-unclear-number"))]
    UnclearNumber,
    #[error("{}", t!("graph-file-unclear-chain"))]
    UnclearChain,
    #[error("{}", t!("graph-file-node-link"))]
    NodeLink,

    #[error("{}", t!("graph-file-not-square", found = found, rows = rows))]
    NotSquare { found: usize, rows: usize },
    #[error("{}", t!("graph-file-wrong-heading", found = found, rows = rows))]
    WrongHeading { found: usize, rows: usize },
    #[error("{}", t!("graph-file-unknown-row", name = quoted(.0)))]
    UnknownRow(String),
    #[error("{}", t!("graph-file-unclear-corner"))]
    UnclearCorner,
}

/// What a limit counts. Its name picks a variant of the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Counted {
    Nodes,
    Edges,
    Fields,
    Values,
    Brackets,
    ChainEdges,
    Attributes,
    LabelBytes,
    MatrixNodes,
}

impl GraphError {
    /// `place` must be a slice of the file's text.
    pub(super) fn at(self, place: &str) -> Mistake<'_> {
        Mistake { error: self, place }
    }
}

/// An error, and the part of the file that has it.
#[derive(Clone, Debug)]
pub(super) struct Mistake<'a> {
    error: GraphError,
    place: &'a str,
}

impl Mistake<'_> {
    pub(super) fn into_diagnostic(self, name: &Path, text: &str) -> Diagnostic {
        Diagnostic::in_file(name, self.error).at_offset(text, offset(text, self.place))
    }
}

pub(super) type Parsed<'a, T = ()> = Result<T, Mistake<'a>>;
