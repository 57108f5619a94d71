//! Files, on the web: text in the browser's local storage, under its path. `disk.rs` offers the
//! same functions on a desktop.

use std::{
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::{
    format::{self, Diagnostic, Loaded, ReadOptions},
    game::kit::web,
};

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| io::Error::other("the browser's storage is blocked"))
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or blocked")
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text = storage()?.get_item(&path.to_string_lossy()).map_err(refused)?;
    text.map(String::into_bytes).ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub(crate) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    read(path).map(|bytes| bytes.into_iter().take(most as usize).collect())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    web::persist();
    jot(path, bytes)
}

/// Writes what is not worth asking the browser, and so perhaps the user, to keep for good.
pub(crate) fn jot(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text = str::from_utf8(bytes).map_err(|_| io::Error::other("a browser stores only text"))?;
    super::watch::announce(path);
    storage()?.set_item(&path.to_string_lossy(), text).map_err(refused)
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    super::watch::announce(path);
    storage()?.remove_item(&path.to_string_lossy()).map_err(refused)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?)?;
    if from == to { Ok(()) } else { remove_file(from) }
}

pub(crate) fn read_maze(path: &Path, options: &ReadOptions) -> Result<Loaded, Diagnostic> {
    let bytes =
        read(path).map_err(|error| Diagnostic::new(path.to_string_lossy(), error.to_string()))?;
    format::read_bytes(path, &bytes, options)
}

pub(crate) fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let child =
        |key: String| Some(folder.join(Path::new(&key).strip_prefix(folder).ok()?.iter().next()?));
    keys.filter_map(child).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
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
