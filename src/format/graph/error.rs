//! The errors of this module.

use std::path::Path;

use crate::format::{Diagnostic, lines::offset};
use crate::graph::ParseCostError;
use crate::words::{count, quoted, with_commas};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum GraphError {
    #[error("this is not text; expected a graph saved as UTF-8")]
    NotText,
    #[error("the graph is empty; expected at least one node")]
    Empty,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("this is never closed; expected `{0}`")]
    Unclosed(&'static str),
    #[error("the graph is too large; the limit is {} {}", with_commas(.0), .1)]
    TooLarge(usize, &'static str),
    #[error("{} is not a weight; {}", quoted(.0), .1)]
    Weight(String, ParseCostError),
    #[error("{} is not an estimate; {}", quoted(.0), .1)]
    Estimate(String, ParseCostError),
    #[error(
        "this comma may mark decimals or thousands; write the number with a point or without it"
    )]
    UnclearComma,
    #[error("{} stands here a second time; expected each node once", quoted(.0))]
    RepeatedNode(String),
    #[error(
        "this space may be part of a name or may end one; put quotes around names with spaces, and use one kind of separator"
    )]
    UnclearSpace,

    #[error(
        "this `graph` has edges both ways, so --directed does not apply; write `digraph` and `->` for one way"
    )]
    UndirectedDot,
    #[error("a second node has `role={0}`; expected only one")]
    RepeatedRole(&'static str),
    #[error("this label is the edge's weight; {0}")]
    Label(ParseCostError),
    #[error("this label is no plain number, so its edge costs 1; give the edge a `weight`")]
    LabelWithUnit,
    #[error("this position is ignored; expected `pos=\"x,y\"`")]
    Position,

    #[error("several columns may hold the weight; name one of them `weight`")]
    UnclearWeightColumn,
    #[error(
        "this line may be a heading or an edge; write `from to` for a heading, or add the weight 1 for an edge"
    )]
    UnclearHeading,
    #[error("these counts do not fit the {} below; correct or remove them, or add a weight if this is an edge", count(.0, "edge"))]
    WrongCounts(usize),
    #[error(
        "this line may be an edge, or counts and a start; remove it, or put the heading `from to weight` above it"
    )]
    UnclearCounts,
    #[error(
        "this dash may be part of a name or may join two; put spaces around it, or quotes around the name"
    )]
    UnclearDash,
    #[error("some edges go one way and some both; expected one kind, with two lines for both ways")]
    MixedArrows,
    #[error(
        "this is a Matrix Market file; remove its first line and its line of sizes to read it as edges"
    )]
    MatrixMarket,

    #[error(
        "this number may be a weight or a node; write `B(3)` for a weight, or put quotes around a name"
    )]
    UnclearNumber,
    #[error(
        "a second arrow may continue a chain or a list; expected one node's neighbours, such as `A -> B, C`"
    )]
    UnclearChain,
    #[error(
        "this lists nodes and edges apart; expected each node with its neighbours, such as {{\"A\": [\"B\"]}}"
    )]
    NodeLink,

    #[error("this row has {}; expected {}, since the matrix has {}", count(.found, "weight"), .rows, count(.rows, "row"))]
    NotSquare { found: usize, rows: usize },
    #[error("the heading has {}; expected {}, one for each row", count(.found, "name"), .rows)]
    WrongHeading { found: usize, rows: usize },
    #[error("no column is named {}; expected the same names for rows and columns", quoted(.0))]
    UnknownRow(String),
    #[error(
        "the first row and column may be names or weights; write `node` in the corner for names, or 0 for weights"
    )]
    UnclearCorner,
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
