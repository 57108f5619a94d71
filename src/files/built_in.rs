//! The levels and talks that are built into the binary, as `build.rs` last copied them.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::{PathKind, Storage};

static ASSETS: Dir = include_dir!("$OUT_DIR/assets");

/// Its paths are those under `assets/`.
pub(crate) struct BuiltInFiles;

impl BuiltInFiles {
    pub(crate) fn file(path: impl AsRef<Path>) -> Option<&'static [u8]> {
        ASSETS.get_file(path).map(include_dir::File::contents)
    }
}

impl Storage for BuiltInFiles {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        Some(if ASSETS.get_entry(path)?.as_dir().is_some() {
            PathKind::Folder
        } else {
            PathKind::File
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Self::file(path).ok_or(ErrorKind::NotFound)?))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let paths = ASSETS.get_dir(folder).ok_or(ErrorKind::NotFound)?.entries().iter();
        Ok(paths.map(DirEntry::path).filter_map(Path::file_name).map(PathBuf::from).collect())
    }
}
