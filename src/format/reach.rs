//! Where the files are that a deck or a Tiled map names. One in a pack names none outside it.

use std::{
    fs,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use super::{Archive, Diagnostic, find_path};

/// The file that makes a folder a pack, which is then sealed as its ZIP would be.
pub(crate) const MANIFEST: &str = "pack.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// Anywhere on the disk, unless the file lies in a pack.
    #[default]
    Disk,
    Folder(PathBuf),
    /// With the path that stands for it.
    Archive(PathBuf, Arc<Archive>),
    /// It came by a link or as pasted text, and so has no folder.
    Sealed,
}

impl Reach {
    /// For a file that lies here.
    #[must_use]
    pub(crate) fn of_file(&self, file: &Path) -> Self {
        let root = (*self == Self::Disk).then(|| pack_around(&file.with_file_name("."))).flatten();
        root.map_or_else(|| self.clone(), Self::Folder)
    }

    /// A named file's bytes. `from_disk` reads one that is there, by its path as the disk spells it.
    ///
    /// # Errors
    /// If it is out of reach or missing, or as `from_disk`.
    pub(crate) fn load(
        &self,
        path: &Path,
        from_disk: impl FnOnce(&Path) -> Result<Vec<u8>, Diagnostic>,
    ) -> Result<Vec<u8>, Diagnostic> {
        let refusal = |why: &str| Diagnostic::new(path.display().to_string(), why);
        let outside = || refusal("it lies outside the pack, which may name only its own files");
        match self {
            Self::Disk => from_disk(&as_on_disk(path)),
            Self::Folder(root) => {
                let path = &as_on_disk(path);
                // A missing file is judged by the nearest folder on its way that is there.
                let found =
                    path.ancestors().find_map(|it| Path::new(".").join(it).canonicalize().ok());
                if found.is_some_and(|it| it.starts_with(root)) {
                    from_disk(path)
                } else {
                    Err(outside())
                }
            }
            Self::Archive(root, archive) => {
                let inner = path.strip_prefix(root).map(tidied).map_err(|_| outside())?;
                if inner.starts_with("..") {
                    return Err(outside());
                }
                archive.file(&inner).map(Vec::from).ok_or_else(|| refusal("there is no such file"))
            }
            Self::Sealed => {
                Err(refusal("what comes by a link or is pasted can name no other file"))
            }
        }
    }
}

fn as_on_disk(path: &Path) -> PathBuf {
    let list = |folder: &Path| {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    };
    if path.exists() { path.into() } else { find_path(Path::new(""), path, list) }
}

/// The nearest folder with a manifest that a folder on the disk is, or lies in.
pub(crate) fn pack_around(folder: &Path) -> Option<PathBuf> {
    let folder = Path::new(".").join(folder).canonicalize().ok()?;
    folder.ancestors().find(|above| above.join(MANIFEST).is_file()).map(PathBuf::from)
}

/// With its links resolved, or as it is where it is not on a disk.
pub(crate) fn real(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.into())
}

/// With each `..` taken against the name before it, if there is one.
pub(crate) fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components().filter(|&part| part != Component::CurDir) {
        if part == Component::ParentDir && tidy.file_name().is_some() {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}
