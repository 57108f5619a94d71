//! Why the text of a task, or its maze, does not make an exercise or homework.

use crate::{maze::Size, words::UnknownName};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExerciseError {
    #[error("{}", t!("lesson-maze-too-large", size = size, max = max))]
    MazeTooLarge { size: Size, max: Size },
    #[error("{}", t!("lesson-graph-too-large", nodes = nodes.to_string(), max = max))]
    GraphTooLarge { nodes: usize, max: usize },
    #[error("{}", t!("lesson-wrong-kind-of-order"))]
    WrongKindOfOrder,
    #[error("{}", t!("lesson-unknown-search", expected = .0))]
    UnknownSearch(UnknownName),
    #[error("{}", t!("lesson-unknown-option"))]
    UnknownOption,
    #[error("{}", t!("lesson-malformed-claim"))]
    MalformedClaim,
    #[error("{}", t!("lesson-malformed-homework"))]
    MalformedHomework,
    #[error("{}", t!("lesson-unknown-search-in-claim", expected = .0))]
    UnknownSearchInClaim(UnknownName),
    #[error("{}", t!("lesson-unknown-statistic", expected = .0))]
    UnknownStatistic(UnknownName),
}
