//! What can go wrong with the player's data, in the words that the player sees.

use std::{io, path::PathBuf};

use crate::{files::ArchiveError, format::Diagnostic};

/// Why one of the player's packs was not changed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PackError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A mistake in a file of the pack, with the file's name and line.
    #[error("{}", .0.headline())]
    File(#[from] Diagnostic),
    /// A level that cannot be read or written at all. The player knows which one it is.
    #[error("{}", .0.message)]
    Level(Diagnostic),
    #[error("its pack.toml has a mistake")]
    BrokenManifest,
    #[error(
        "it is not clear how to read it; open it, say what is meant, and save it from the editor"
    )]
    Ambiguous,
    #[error("a .maze file cannot hold {0}")]
    WouldLose(String),
    #[error("another level has that name")]
    NameTaken,
    #[error("a name needs a letter or a digit")]
    EmptyName,
    #[error("it is not one of your own")]
    NotOwn,
    #[error("{0}")]
    NoRandomId(#[from] rand::rngs::SysError),
}

/// What is wrong with one value in `pack.toml`.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ManifestError {
    #[error("expected text in quotes")]
    NotText,
    #[error(r#"expected a list of names, such as ["first.maze", "second.maze"]"#)]
    NotNames,
    #[error(transparent)]
    Path(#[from] ArchiveError),
}

/// Why a backup was not made, or was refused whole.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("a backup holds at most 256 MiB")]
    TooLarge,
    #[error("{0} cannot be read: {1}")]
    UnreadablePart(String, io::Error),
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("{}", .0.message)]
    Encoding(#[from] Diagnostic),
    #[error("it is cut off, damaged or no backup ({0})")]
    Damaged(#[from] serde_json::Error),
    #[error("it comes from a newer release")]
    Newer,
    #[error("its {0} is damaged")]
    DamagedPart(String),
    #[error("it names a file outside the packs, {0}")]
    LeadsOutside(String),
}

/// Trouble with `save.json`. Play goes on, and the player is told.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveProblem {
    #[error("Progress cannot be read or saved: {0}.")]
    Unreadable(io::Error),
    #[error("Your saved progress comes from a newer release. It is kept as {0}.")]
    Newer(PathBuf),
    #[error("Your saved progress is damaged. It is kept as {0}.")]
    Damaged(PathBuf),
    #[error("Progress and settings were not saved: {0}.")]
    NotSaved(io::Error),
}
