//! Writes new files, and never over one that is there.

use std::io;
use std::path::{Path, PathBuf};

use super::{device, exists, without_extension, write};

/// A path, and then the same as `name (2)` and so on.
fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let numbered = (2..u32::MAX).map(move |n| {
        let (stem, extension) = name.split_at(without_extension(&name).len());
        path.with_file_name(format!("{stem} ({n}){extension}"))
    });
    std::iter::once(path.to_owned()).chain(numbered)
}

/// The path itself, or else the first numbered one that nothing has.
pub(crate) fn free_path(path: &Path) -> PathBuf {
    numbered_names(path).find(|path| !exists(path)).unwrap_or_default()
}

/// Writes a file under a name that is free. Returns its path, or none if one of the numbered
/// names holds just these bytes already, so that importing twice adds nothing.
pub(crate) fn add_file(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let is_copy = |old: PathBuf| {
        device().read_start(&old, bytes.len() as u64 + 1).is_ok_and(|it| it == bytes)
    };
    if numbered_names(path).take_while(|path| exists(path)).any(is_copy) {
        return Ok(None);
    }
    let path = free_path(path);
    write(&path, bytes).map(|()| Some(path))
}
