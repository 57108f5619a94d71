//! Why a dropped `.trace` file is refused.

#[derive(Debug, thiserror::Error)]
pub(super) enum TraceFileError {
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    #[error("{}", .0.headline())]
    Invalid(#[from] crate::format::Diagnostic),
}
