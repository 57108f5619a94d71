//! Reads files on a desktop. `browser.rs` offers the same functions on the web.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub(crate) use crate::format::{load, read_start};

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// A folder's files and folders, in no order.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
