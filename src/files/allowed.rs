//! Which files a deck or a Tiled map may name.
//!
//! A pack comes from someone else, so a file in it may name nothing outside it. Otherwise a pack
//! could show the player's private files, or take them along when it is sent on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    NamedFileError, PackArchive, PathKind, canonical, device, exists, find_path, normalized,
};

/// The file that makes a folder a pack.
pub(crate) const MANIFEST: &str = "pack.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum AllowedPaths {
    /// Anywhere on the device, unless the file that names them lies in a pack.
    #[default]
    Anywhere,
    Folder(PathBuf),
    /// The files of a ZIP, with the path that stands for its root.
    Archive(PathBuf, Arc<PackArchive>),
    /// The file came by a link or as pasted text, and so has no folder.
    Nothing,
}

/// Where an allowed file is to be had.
pub(crate) enum NamedFile<'a> {
    /// With its path as the device spells it. It may be missing.
    OnDevice(PathBuf),
    InArchive(&'a [u8]),
}

impl AllowedPaths {
    /// Narrows [`Self::Anywhere`] to the pack that `file` lies in, if there is one.
    #[must_use]
    pub(crate) fn for_file(&self, file: &Path) -> Self {
        let root = (*self == Self::Anywhere).then(|| pack_around(&file.with_file_name(".")));
        root.flatten().map_or_else(|| self.clone(), Self::Folder)
    }

    pub(crate) fn find(&self, path: &Path) -> Result<NamedFile<'_>, NamedFileError> {
        match self {
            Self::Anywhere => Ok(NamedFile::OnDevice(as_stored(path))),
            Self::Folder(root) => {
                let path = as_stored(path);
                // A missing file is judged by the nearest folder on its way that is there.
                let nearest = path.ancestors().find_map(|it| device().canonical(it));
                let is_inside = nearest.is_some_and(|it| it.starts_with(root));
                is_inside.then_some(NamedFile::OnDevice(path)).ok_or(NamedFileError::OutsidePack)
            }
            Self::Archive(root, archive) => {
                let inner = path.strip_prefix(root).ok().map(normalized);
                let inner = inner.filter(|it| !it.starts_with(".."));
                let bytes = archive.file(&inner.ok_or(NamedFileError::OutsidePack)?);
                bytes.map(NamedFile::InArchive).ok_or(NamedFileError::Missing)
            }
            Self::Nothing => Err(NamedFileError::NoFolder),
        }
    }
}

fn as_stored(path: &Path) -> PathBuf {
    let names_in = |folder: &Path| device().names_in(&canonical(folder)).unwrap_or_default();
    if exists(path) { path.into() } else { find_path(Path::new(""), path, names_in) }
}

/// The nearest folder with a manifest that `folder` is, or lies in.
pub(crate) fn pack_around(folder: &Path) -> Option<PathBuf> {
    let is_pack = |above: &&Path| device().kind(&above.join(MANIFEST)) == Some(PathKind::File);
    device().canonical(folder)?.ancestors().find(is_pack).map(PathBuf::from)
}
