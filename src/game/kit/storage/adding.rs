//! Writes new files, and never over one that is there.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Folders, disk};
use crate::format::stem_of;

/// A path, and then the same as `name (2)` and so on.
fn namesakes(path: &Path) -> impl Iterator<Item = PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let numbered = (2..u32::MAX).map(move |n| {
        let (stem, extension) = name.split_at(stem_of(&name).len());
        path.with_file_name(format!("{stem} ({n}){extension}"))
    });
    std::iter::once(path.to_owned()).chain(numbered)
}

/// The first of a path's namesakes that nothing has.
pub(crate) fn free_path(path: &Path) -> PathBuf {
    namesakes(path).find(|path| !disk::exists(path)).unwrap_or_default()
}

/// Writes a file under a name that is free. Returns its path, or none if a namesake holds just these
/// bytes already.
pub(crate) fn add_file(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let is_copy =
        |old: PathBuf| disk::read_start(&old, bytes.len() as u64 + 1).is_ok_and(|it| it == bytes);
    if namesakes(path).take_while(|path| disk::exists(path)).any(is_copy) {
        return Ok(None);
    }
    let path = free_path(path);
    disk::write(&path, bytes).map(|()| Some(path))
}

/// Puts a file among the user's downloads, and says where it is.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn deliver(name: &str, bytes: &[u8], folders: &Folders) -> io::Result<String> {
    Ok(match add_file(&folders.downloads.join(name), bytes)? {
        Some(path) => format!("Exported to {}", path.display()),
        None => format!("{} has this very file already.", folders.downloads.display()),
    })
}

#[cfg(target_family = "wasm")]
#[expect(clippy::unnecessary_wraps, reason = "on a desktop the writing can fail")]
pub(crate) fn deliver(name: &str, bytes: &[u8], _: &Folders) -> io::Result<String> {
    crate::game::kit::web::download(name, bytes);
    Ok(format!("{name} is being downloaded."))
}
