//! The levels, talks and translations that are built into the binary, as `build.rs` last copied
//! them. A web page adds a language's files when it has downloaded them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use include_dir::{Dir, DirEntry, include_dir};
use rustc_hash::FxHashMap;

use super::{PathKind, Storage};

static ASSETS: Dir = include_dir!("$OUT_DIR/assets");
/// `Dir` itself finds a path by looking at every file.
static ENTRIES: LazyLock<FxHashMap<&Path, &DirEntry>> = LazyLock::new(|| {
    let (mut found, mut pending) = (FxHashMap::default(), Vec::from_iter(ASSETS.entries()));
    while let Some(entry) = pending.pop() {
        pending.extend(entry.children());
        found.insert(entry.path(), entry);
    }
    found
});
static ADDED: RwLock<BTreeMap<PathBuf, &[u8]>> = RwLock::new(BTreeMap::new());

fn added() -> RwLockReadGuard<'static, BTreeMap<PathBuf, &'static [u8]>> {
    ADDED.read().unwrap_or_else(PoisonError::into_inner)
}

fn folder_at(path: &Path) -> Option<&'static Dir<'static>> {
    ENTRIES.get(path)?.as_dir()
}

/// Its paths are those under `assets/`.
pub(crate) struct BuiltInFiles;

impl BuiltInFiles {
    pub(crate) fn file(path: impl AsRef<Path>) -> Option<&'static [u8]> {
        let embedded = ENTRIES.get(path.as_ref()).and_then(|entry| entry.as_file());
        embedded.map(include_dir::File::contents).or_else(|| added().get(path.as_ref()).copied())
    }

    /// Its folder must be built in.
    #[cfg(target_family = "wasm")]
    pub(crate) fn add(path: PathBuf, bytes: Vec<u8>) {
        let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
        added.entry(path).or_insert_with(|| bytes.leak());
    }
}

impl Storage for BuiltInFiles {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        let folder = folder_at(path).map(|_| PathKind::Folder);
        folder.or_else(|| Self::file(path).map(|_| PathKind::File))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Self::file(path).ok_or(ErrorKind::NotFound)?))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (entries, added) = (folder_at(folder).ok_or(ErrorKind::NotFound)?.entries(), added());
        let added = added.keys().map(PathBuf::as_path).filter(|it| it.parent() == Some(folder));
        let names = entries.iter().map(DirEntry::path).chain(added).filter_map(Path::file_name);
        Ok(names.collect::<BTreeSet<_>>().into_iter().map(PathBuf::from).collect())
    }
}
