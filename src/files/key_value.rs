//! Folders on top of a store that has only keys and values, as a browser's local storage does.
//!
//! A file's key is its path, and a folder exists while some key lies below it. Tests in memory run
//! this same code, so they prove the browser's moves too.

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::{PathKind, Storage, normalized};

/// Each call happens whole or not at all.
pub(super) trait KeyValueStore {
    fn keys(&self) -> Vec<PathBuf>;
    fn get(&self, key: &Path) -> io::Result<Vec<u8>>;
    fn set(&self, key: &Path, value: &[u8]) -> io::Result<()>;
    fn delete(&self, key: &Path) -> io::Result<()>;

    fn keys_under(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        self.keys().into_iter().filter(move |key| key.starts_with(path))
    }
}

impl<T: KeyValueStore> Storage for T {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        let folder = || self.keys_under(path).next().map(|_| PathKind::Folder);
        self.open(path).ok().map(|_| PathKind::File).or_else(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.get(path).or_else(|_| self.get(&normalized(path)))?)))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let name = |key: PathBuf| Some(key.strip_prefix(folder).ok()?.iter().next()?.into());
        Ok(Vec::from_iter(self.keys().into_iter().filter_map(name).collect::<BTreeSet<_>>()))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.set(path, bytes)
    }

    /// Copies everything before it removes anything. Only where there is no room for both copies
    /// does the old one go first: a player with a full storage must still be able to delete a pack.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if from == to {
            return Ok(());
        }
        let read = |key: PathBuf| Ok((self.get(&key)?, key));
        let files: Vec<_> = self.keys_under(from).map(read).collect::<io::Result<_>>()?;
        if files.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        let copy_to = |root: &Path| {
            let copied = files.iter().try_for_each(|(bytes, key)| {
                let inner = key.iter().skip(from.iter().count());
                self.set(&root.iter().chain(inner).collect::<PathBuf>(), bytes)
            });
            copied.inspect_err(|_| _ = self.remove(root))
        };
        match copy_to(to) {
            Err(error) if error.kind() == ErrorKind::StorageFull => {
                self.remove(from)?;
                copy_to(to).inspect_err(|_| _ = copy_to(from))
            }
            copied => copied.and_then(|()| self.remove(from)),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.keys_under(path).try_for_each(|key| self.delete(&key))
    }
}
