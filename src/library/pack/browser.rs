//! Reads files on the web: text in the browser's local storage, under its path. `disk.rs` offers the
//! same functions on a desktop.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::format::{Diagnostic, ReadOptions};

/// Begins what is stored for a file that is no text, before its Base64.
const BINARY: char = '\0';

pub(crate) fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| io::Error::other("the browser's storage is blocked"))
}

pub(crate) fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or blocked")
}

/// What is stored for these bytes.
pub(crate) fn as_text(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.starts_with(BINARY));
    text.map_or_else(|| format!("{BINARY}{}", BASE64_STANDARD.encode(bytes)), String::from)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text = storage()?.get_item(&path.to_string_lossy()).map_err(refused)?;
    let text = text.ok_or(io::ErrorKind::NotFound)?;
    match text.strip_prefix(BINARY) {
        Some(code) => BASE64_STANDARD.decode(code).map_err(io::Error::other),
        None => Ok(text.into_bytes()),
    }
}

pub(crate) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    read(path).map(|bytes| bytes.into_iter().take(most as usize).collect())
}

pub(crate) fn load(path: &Path, _: &ReadOptions) -> Result<Vec<u8>, Diagnostic> {
    read(path).map_err(|error| Diagnostic::new(path.to_string_lossy(), error.to_string()))
}

pub(crate) fn exists(path: &Path) -> bool {
    read(path).is_ok() || is_folder(path)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let child =
        |key: String| Some(folder.join(Path::new(&key).strip_prefix(folder).ok()?.iter().next()?));
    keys.filter_map(child).collect::<BTreeSet<_>>().into_iter().collect()
}
