//! A file or a folder, wherever it is.

mod cache;
mod reading;
mod saved;
mod translations;
mod zip;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::zip::OpenZip;
pub(super) use cache::BuiltInCache;
use saved::SavedLocation;
use serde::{Deserialize, Serialize};

use crate::files::{self, BuiltInFiles, PathKind, Storage};
use crate::format::Diagnostic;
use crate::maze::Level;
use crate::words::capitalized;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedLocation", into = "SavedLocation")]
pub(crate) enum Location {
    /// A path on the device. In a browser that is its local storage.
    Disk(PathBuf),
    /// A path under the binary's copy of `assets/`.
    BuiltIn(PathBuf),
    /// Bytes with a name: standard input, pasted text or a file dropped on a web page.
    Memory(PathBuf, Arc<[u8]>),
    /// A path that goes on into a ZIP, as if that were a folder.
    InZip(PathBuf, Arc<OpenZip>),
}

impl Location {
    /// For a deck that was pasted, or came in a link.
    pub(crate) fn from_deck_text(text: String) -> Self {
        Self::Memory("shared deck.toml".into(), text.into_bytes().into())
    }

    /// For a share code that is given in place of a file.
    pub(crate) fn from_share_code(code: String) -> Self {
        Self::Memory("shared level".into(), code.into_bytes().into())
    }

    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Disk(path)
            | Self::BuiltIn(path)
            | Self::Memory(path, _)
            | Self::InZip(path, _) => path,
        }
    }

    pub(crate) fn on_disk(&self) -> Option<&Path> {
        matches!(self, Self::Disk(_)).then(|| self.path())
    }

    pub(crate) fn is_in_memory(&self) -> bool {
        matches!(self, Self::Memory(..))
    }

    /// Whether a folder is, or lies in, a ZIP or a folder with a manifest.
    pub(crate) fn is_in_a_pack(&self) -> bool {
        match self {
            Self::Disk(path) => files::pack_around(path).is_some(),
            other => other.in_zip().is_some(),
        }
    }

    /// The whole ZIP that a folder is a part of, or else the folder. One on a disk is never taken
    /// with what lies around it.
    #[must_use]
    pub(crate) fn whole_pack(&self) -> Self {
        self.in_zip().map_or_else(|| self.clone(), |(zip, _)| self.with_path(zip.root.clone()))
    }

    /// The folder that a folder lies in, if that is a part of a pack.
    pub(crate) fn above_in_pack(&self) -> Option<Self> {
        // The paths `.` and `..` do not say what is above them.
        let unnamed = self.on_disk().filter(|path| path.file_name().is_none());
        let above = unnamed.map_or_else(
            || self.parent(),
            |path| Some(Self::Disk(files::canonical(path).parent()?.into())),
        );
        above.filter(|above| above != self && above.is_in_a_pack())
    }

    pub(crate) fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::in_file(self.path(), message)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Only a disk has symbolic links.
    pub(crate) fn is_link(&self) -> bool {
        self.on_disk().is_some_and(files::is_link)
    }

    /// A folder's name, even if it is given as `.`; a ZIP's is that of the folder that was zipped.
    pub(crate) fn folder_name(&self) -> String {
        let name = match self.in_zip() {
            Some((zip, inner)) if inner == "" => {
                zip.archive.name().map(Into::into).or(zip.root.file_stem().map(Into::into))
            }
            _ => self
                .path()
                .file_name()
                .map(Into::into)
                .or_else(|| files::canonical(self.path()).file_name().map(OsString::from)),
        };
        name.map_or_else(|| "pack".into(), |name| name.to_string_lossy().into())
    }

    /// `02-hold-a-plate.maze` is "Hold a plate".
    pub(crate) fn title(&self) -> String {
        let name = self.folder_name();
        let stem = if self.is_folder() { &name } else { files::without_extension(&name) };
        let words = stem.replace(['-', '_'], " ");
        let numbered = words.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok());
        capitalized(numbered.map_or(&*words, |(_, rest)| rest).trim())
    }

    #[must_use]
    pub(crate) fn join(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path().join(name))
    }

    /// As [`Self::join`], for a path that someone has typed: its case and the form of its accents
    /// need not be those of the names here.
    #[must_use]
    pub(crate) fn find(&self, path: &Path) -> Self {
        self.with_path(files::find_path(self.path(), path, |folder| {
            self.with_path(folder.into()).names()
        }))
    }

    /// Another path in the same storage.
    pub(crate) fn with_path(&self, path: PathBuf) -> Self {
        match self {
            Self::Disk(_) => Self::Disk(path),
            Self::InZip(_, zip) => Self::InZip(path, zip.clone()),
            Self::BuiltIn(_) | Self::Memory(..) => Self::BuiltIn(path),
        }
    }

    pub(crate) fn parent(&self) -> Option<Self> {
        if self.is_in_memory() || self.in_zip().is_some_and(|(_, inner)| inner == "") {
            return None;
        }
        // A bare file name's parent is empty, which no system can list.
        self.path().parent().map(|it| self.with_path(if it == "" { ".".into() } else { it.into() }))
    }

    /// The storage that holds it, and its path there. Bytes with a name are in none.
    fn storage(&self) -> Option<(&dyn Storage, &Path)> {
        match self {
            Self::Disk(path) => Some((files::device(), path)),
            Self::BuiltIn(path) => Some((&BuiltInFiles, path)),
            _ => self.in_zip().map(|(zip, inner)| (&*zip.archive as &dyn Storage, inner)),
        }
    }

    fn kind(&self) -> Option<PathKind> {
        self.storage().and_then(|(storage, path)| storage.kind(path))
    }

    pub(crate) fn exists(&self) -> bool {
        self.kind().is_some()
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.kind() == Some(PathKind::Folder)
    }

    pub(crate) fn is_deck(&self) -> bool {
        files::is_deck_path(self.path())
    }

    /// What a folder holds, hidden files aside, in name order with 2 before 10.
    pub(crate) fn children(&self) -> Vec<Self> {
        let mut children: Vec<_> = self.names().into_iter().map(|name| self.join(name)).collect();
        children.sort_by_cached_key(|child| files::name_order(&child.file_name()));
        children
    }

    fn names(&self) -> Vec<PathBuf> {
        let names = self.storage().and_then(|(storage, path)| storage.names_in(path).ok());
        names.into_iter().flatten().filter(|name| !files::is_hidden(name)).collect()
    }
}

/// What a level is called on the screen.
pub(crate) fn level_name(level: &Level, location: Option<&Location>) -> String {
    shown_name(level.header.title.as_deref(), location)
}

/// A title, or else the name of its file.
pub(crate) fn shown_name(title: Option<&str>, location: Option<&Location>) -> String {
    let given = title.filter(|title| !title.trim().is_empty()).map(String::from);
    given.or_else(|| location.map(Location::title)).unwrap_or_else(|| t!("pack-untitled"))
}
