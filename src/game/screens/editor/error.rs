//! Why a level is not saved.

#[derive(Debug, thiserror::Error)]
pub(super) enum FileNameError {
    #[error("{}", t!("editor-name-missing"))]
    Missing,
    #[error("{}", t!("editor-name-has-slash"))]
    HasSlash,
    #[error("{}", t!("editor-name-hidden"))]
    HiddenName,
    #[error("{}", t!("editor-name-unlisted"))]
    UnlistedFolder,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SaveLevelError {
    #[error("{}", .0.message)]
    Format(#[from] crate::format::Diagnostic),
    #[error(transparent)]
    Disk(#[from] std::io::Error),
}
