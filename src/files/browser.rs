//! A browser's local storage, which holds only text. A file's key is its path.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::{FileWatcher, UsualFolders, key_value::KeyValueStore};

/// A file that is not text is stored as this character and then its Base64.
const BINARY: char = '\0';

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
    /// Asks the browser not to clear the site's storage.
    pub(super) fn persist();
    /// Takes a lock on a name, unless this tab or another has it.
    fn lock(name: &str) -> bool;
    fn unlock(name: &str);
}

pub(super) struct Browser;

fn local_storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| io::Error::other(t!("files-storage-blocked")))
}

fn refused(_: JsValue) -> io::Error {
    io::Error::new(ErrorKind::StorageFull, t!("files-storage-full"))
}

impl KeyValueStore for Browser {
    fn keys(&self) -> Vec<PathBuf> {
        let Ok(storage) = local_storage() else { return Vec::new() };
        let key = |index| storage.key(index).ok()?.map(PathBuf::from);
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    fn get(&self, key: &Path) -> io::Result<Vec<u8>> {
        let text = local_storage()?.get_item(&key.to_string_lossy()).map_err(refused)?;
        let text = text.ok_or(ErrorKind::NotFound)?;
        match text.strip_prefix(BINARY) {
            Some(code) => BASE64_STANDARD.decode(code).map_err(io::Error::other),
            None => Ok(text.into_bytes()),
        }
    }

    fn set(&self, key: &Path, value: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(value).ok().filter(|text| !text.starts_with(BINARY));
        let encoded = || format!("{BINARY}{}", BASE64_STANDARD.encode(value));
        let text = text.map_or_else(encoded, String::from);
        FileWatcher::announce(key);
        local_storage()?.set_item(&key.to_string_lossy(), &text).map_err(refused)
    }

    fn delete(&self, key: &Path) -> io::Result<()> {
        FileWatcher::announce(key);
        local_storage()?.remove_item(&key.to_string_lossy()).map_err(refused)
    }
}

pub(crate) fn usual_folders() -> UsualFolders {
    UsualFolders { assets: None, data: "maze-rescue".into(), downloads: PathBuf::new() }
}

/// Has the browser download a file, and returns the news for the user.
#[expect(clippy::unnecessary_wraps, reason = "on a desktop the writing can fail")]
pub(crate) fn save_to_downloads(name: &str, bytes: &[u8], _downloads: &Path) -> io::Result<String> {
    download(name, bytes);
    Ok(t!("files-downloading", name = name))
}

/// A lock on a file, which no other tab can take until this is dropped or its tab closes.
pub(crate) struct FileLock(String);

impl FileLock {
    pub(crate) fn try_take(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy();
        lock(&name).then(|| Self(name.into()))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}
