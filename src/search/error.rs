//! The errors of this module. A referee's explanations are in `referee/fault.rs`.

use crate::maze::ParseMazeValueError;

/// A search takes more steps than its step table may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("search-table-too-long", most = most, algorithm = algorithm))]
pub(crate) struct TableTooLongError {
    pub algorithm: &'static str,
    pub most: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SearchRuleError {
    #[error("{}", t!("search-not-an-order", why = .0))]
    NotAnOrder(ParseMazeValueError),
    #[error("{}", t!("search-not-an-estimate"))]
    NotAnEstimate,
    #[error("{}", t!("search-names-in-maze"))]
    NamesInMaze,
    #[error("{}", t!("search-directions-in-graph"))]
    DirectionsInGraph,
    #[error("{}", t!("search-euclidean-in-graph"))]
    EuclideanInGraph,
}
