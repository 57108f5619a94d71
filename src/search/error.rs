//! The errors of this module. A referee's explanations are in `referee/fault.rs`.

use crate::{maze::ParseMazeValueError, words::with_commas};

/// A search takes more steps than its step table may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this step table has at most {} steps, and {algorithm} takes more here", with_commas(.most))]
pub(crate) struct TableTooLongError {
    pub algorithm: &'static str,
    pub most: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SearchRuleError {
    #[error("{0}; or in a graph, `name`")]
    NotAnOrder(ParseMazeValueError),
    #[error(
        "expected manhattan, euclidean, none or h, perhaps times a factor up to 1,000: 2*manhattan"
    )]
    NotAnEstimate,
    #[error("the order `name` is for a graph; a maze has an order such as rdlu")]
    NamesInMaze,
    #[error("a graph has no directions; its order is that of its edges, or `name`")]
    DirectionsInGraph,
    #[error("a graph's estimate is each node's `h`; expected h or none, perhaps times a factor")]
    EuclideanInGraph,
}
