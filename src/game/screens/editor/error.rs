//! Why a level is not saved.

#[derive(Debug, thiserror::Error)]
pub(super) enum FileNameError {
    #[error("Type a name for the file.")]
    Missing,
    #[error("A name has no slash in it.")]
    HasSlash,
    #[error("A name that begins with . or # or ~ would be in no list. Use another.")]
    HiddenName,
    #[error("A level in that folder would be in no list. Use another name.")]
    UnlistedFolder,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SaveLevelError {
    #[error("{}", .0.message)]
    Format(#[from] crate::format::Diagnostic),
    #[error(transparent)]
    Disk(#[from] std::io::Error),
}
