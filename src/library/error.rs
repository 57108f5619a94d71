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
    #[error("{}", t!("library-broken-manifest"))]
    BrokenManifest,
    #[error("{}", t!("library-ambiguous"))]
    Ambiguous,
    #[error("{}", t!("library-would-lose", loss = .0))]
    WouldLose(String),
    #[error("{}", t!("library-name-taken"))]
    NameTaken,
    #[error("{}", t!("library-empty-name"))]
    EmptyName,
    #[error("{}", t!("library-not-own"))]
    NotOwn,
    #[error("{0}")]
    NoRandomId(#[from] rand::rngs::SysError),
}

/// What is wrong with one value in `pack.toml`.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ManifestError {
    #[error("{}", t!("library-manifest-not-text"))]
    NotText,
    #[error("{}", t!("library-manifest-not-names"))]
    NotNames,
    #[error(transparent)]
    Path(#[from] ArchiveError),
}

/// Why a backup was not made, or was refused whole.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}", t!("library-backup-too-large"))]
    TooLarge,
    #[error("{}", t!("library-backup-unreadable-part", name = .0, why = .1))]
    UnreadablePart(String, io::Error),
    #[error("{}", t!("library-backup-unreadable", why = .0))]
    Unreadable(io::Error),
    #[error("{}", .0.message)]
    Encoding(#[from] Diagnostic),
    #[error("{}", t!("library-backup-damaged", why = .0))]
    Damaged(#[from] serde_json::Error),
    #[error("{}", t!("library-backup-newer"))]
    Newer,
    #[error("{}", t!("library-backup-damaged-part", name = .0))]
    DamagedPart(String),
    #[error("{}", t!("library-backup-leads-outside", name = .0))]
    LeadsOutside(String),
}

/// Trouble with `save.json`. Play goes on, and the player is told.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveProblem {
    #[error("{}", t!("library-save-unreadable", why = .0))]
    Unreadable(io::Error),
    #[error("{}", t!("library-save-newer", path = .0.display()))]
    Newer(PathBuf),
    #[error("{}", t!("library-save-damaged", path = .0.display()))]
    Damaged(PathBuf),
    #[error("{}", t!("library-not-saved", why = .0))]
    NotSaved(io::Error),
}
