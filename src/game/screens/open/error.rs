//! Why a share code that was decoded cannot be opened.

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenSharedError {
    #[error(transparent)]
    UnknownAlgorithm(#[from] crate::words::UnknownName),
    #[error(transparent)]
    InvalidMoves(#[from] crate::rules::ParseSolutionError),
    #[error("{0}")]
    InvalidExercise(#[from] crate::lesson::ExerciseError),
}
