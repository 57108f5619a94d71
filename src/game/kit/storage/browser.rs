//! Writes files on the web, into the browser's local storage. `disk.rs` offers the same functions on a
//! desktop.

use std::{
    io,
    path::{Path, PathBuf},
};

pub(crate) use crate::library::pack::disk::{exists, list, read, read_start};
use crate::{
    game::kit::web,
    library::pack::disk::{as_text, refused, storage},
};

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    web::persist();
    jot(path, bytes)
}

/// Writes what is not worth asking the browser, and so perhaps the user, to keep for good.
pub(crate) fn jot(path: &Path, bytes: &[u8]) -> io::Result<()> {
    super::watch::announce(path);
    storage()?.set_item(&path.to_string_lossy(), &as_text(bytes)).map_err(refused)
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    super::watch::announce(path);
    storage()?.remove_item(&path.to_string_lossy()).map_err(refused)
}

/// Moves a file or a folder. A file makes room before it is written, so that a full storage can
/// still move it.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let children = list(from);
    if !children.is_empty() {
        let moved =
            |child: &PathBuf| rename(child, &to.join(child.file_name().unwrap_or_default()));
        return children.iter().try_for_each(moved);
    }
    let bytes = read(from)?;
    remove_file(from)?;
    write(to, &bytes).inspect_err(|_| _ = jot(from, &bytes))
}

/// With all that is in it.
pub(crate) fn remove_folder(path: &Path) -> io::Result<()> {
    list(path).iter().try_for_each(|child| remove_folder(child))?;
    remove_file(path)
}

pub(crate) fn data_folder() -> PathBuf {
    "maze-rescue".into()
}

pub(crate) fn downloads_folder() -> PathBuf {
    PathBuf::new()
}

pub(crate) fn assets_folder() -> Option<PathBuf> {
    None
}

/// A hold on a file, which no other tab can take until this is dropped or its tab closes.
pub(crate) struct Lock(String);

impl Lock {
    pub(crate) fn on(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy();
        web::lock(&name).then(|| Self(name.into()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        web::unlock(&self.0);
    }
}
