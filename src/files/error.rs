//! Why a file or a pack cannot be read or written, in the words that the user sees.

use std::{io, path::PathBuf};

use super::limits::*;
use crate::words::quoted;

/// Why files cannot be taken out of a ZIP, or put into one.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("{}", t!("files-zip-unsupported"))]
    Unsupported,
    #[error("{}", t!("files-zip-damaged", why = .0))]
    Damaged(io::Error),
    #[error("{}", t!("files-pack-link", name = quoted(.0)))]
    Link(String),
    #[error("{}", t!("files-pack-leads-outside", name = quoted(.0)))]
    LeadsOutside(String),
    #[error("{}", t!("files-pack-too-many-files", most = MAX_PACK_FILES))]
    TooManyFiles,
    #[error("{}", t!("files-pack-too-large", most = MAX_PACK_BYTES >> 20))]
    TooLarge,
    #[error("{}", t!("files-pack-too-deep", most = MAX_PACK_DEPTH))]
    TooDeep,
    #[error("{}", t!("files-pack-picture-too-large", name = quoted(.0), most = MAX_PACK_PIXELS))]
    PictureTooLarge(String),
}

/// Why a deck or a Tiled map cannot have a file that it names.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NamedFileError {
    #[error("{}", t!("files-outside-pack"))]
    OutsidePack,
    #[error("{}", t!("files-missing"))]
    Missing,
    #[error("{}", t!("files-can-name-none"))]
    NoFolder,
}

/// Why a command does not write a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("{}", t!("files-is-input", path = .0.display()))]
    IsInput(PathBuf),
    #[error("{}", t!("files-exists", path = .0.display()))]
    Exists(PathBuf),
    #[error("{}", t!("files-not-written", path = .0.display(), why = .1))]
    Failed(PathBuf, io::Error),
}

// These are `io::Error`s because they stand beside the system's own.

pub(super) fn not_ordinary() -> io::Error {
    io::Error::other(t!("files-not-ordinary"))
}

pub(super) fn read_only() -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, t!("files-read-only"))
}

pub(super) fn no_folder() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, t!("files-no-folder"))
}

pub(super) fn submission_too_large() -> io::Error {
    let (files, mebibytes) = (MAX_SUBMISSION_FILES, MAX_SUBMISSION_BYTES >> 20);
    io::Error::other(t!("files-submission-too-large", files = files, mebibytes = mebibytes))
}
