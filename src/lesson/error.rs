//! Why the text of a task, or its maze, does not make an exercise.

use crate::{maze::Size, words::UnknownName};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExerciseError {
    #[error("{size} is too large for an exercise, which has at most {max} cells")]
    MazeTooLarge { size: Size, max: Size },
    #[error("{0}, or a claim such as `dfs.visited < bfs.visited`")]
    UnknownSearch(UnknownName),
    #[error("expected `hidden`, or an order such as `rdlu`, after the search")]
    UnknownOption,
    #[error(
        "expected a claim such as `dfs.visited < bfs.visited` or `bfs.cost >= 2 * dijkstra.cost`"
    )]
    MalformedClaim,
    #[error("{0} before the dot")]
    UnknownSearchInClaim(UnknownName),
    #[error("{0} after the dot")]
    UnknownStatistic(UnknownName),
}
