//! The editor's file: its path, and checksums that show whether another program has changed it.

use std::path::{Path, PathBuf};

use bevy::prelude::default;

use super::error::FileNameError;
use crate::files::{self, absolute, typed_in};
use crate::format::{self, MazeFormat};
use crate::game::kit::prelude::*;
use crate::library::pack::is_temporary_name;

#[derive(Default)]
pub(crate) struct EditedFile {
    /// Absolute, and in any format.
    path: Option<PathBuf>,
    /// The folder of the pack that a new level is saved in.
    pub target_pack: Option<PathBuf>,
    /// The name that the level was opened under, without its extension. It may be no file on disk.
    stem: Option<String>,
    /// The file is a `.maze`, which holds all that a level has.
    is_native: bool,
    /// A checksum of the file that the work on the screen started from.
    pub seen: Option<u32>,
    /// A checksum of the file when it last changed.
    latest: Option<u32>,
}

impl EditedFile {
    pub(crate) fn new(file: &WatchedFile) -> Self {
        let path = file.location.on_disk().map(absolute);
        let is_text = file.format.is_none_or(|format| format == MazeFormat::Text)
            && file.options.legend == default();
        let is_native = is_text && path.as_deref().is_some_and(has_native_name);
        // A file that could not be read gets no checksum, so saving asks before it replaces it.
        let seen = path.as_deref().filter(|_| file.error.is_none()).and_then(checksum);
        let stem = file.location.path().file_stem().map(|stem| stem.to_string_lossy().into());
        Self { path, target_pack: None, stem, is_native, seen, latest: seen }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The path, if a level can be saved there whole.
    pub(crate) fn native_path(&self) -> Option<&Path> {
        self.path().filter(|_| self.is_native)
    }

    /// Reads the file again, and says whether it is still the one that the work started from.
    pub(crate) fn is_unchanged_on_disk(&mut self) -> bool {
        self.latest = self.path().and_then(checksum);
        !self.is_known_stale()
    }

    /// Accepts a change that the game itself made to a file with the checksum `before`.
    pub(crate) fn accept_own_change(&mut self, path: &Path, before: u32) {
        if self.path() == Some(path) && self.seen == Some(before) {
            self.seen = checksum(path);
            self.latest = self.seen;
        }
    }

    /// Whether the file had changed when it was last read. This does not read it again.
    pub(crate) fn is_known_stale(&self) -> bool {
        self.latest != self.seen
    }

    /// The folder that the file is in, or that a new level is meant for.
    pub(crate) fn pack(&self) -> Option<PathBuf> {
        self.path().and_then(Path::parent).map(PathBuf::from).or_else(|| self.target_pack.clone())
    }

    /// Where a name that is typed without a folder goes.
    pub(crate) fn folder(&self, folders: &GameFolders) -> PathBuf {
        self.pack().unwrap_or_else(|| folders.user_packs().join("my-levels"))
    }

    pub(crate) fn suggested_name(&self, header: &LevelHeader) -> String {
        let from_title = || files::file_stem_for(header.title.as_ref()?);
        self.stem.clone().or_else(from_title).unwrap_or_else(|| "level".into())
    }

    /// The file that a typed name means. Whatever the name, it is a `.maze`.
    ///
    /// # Errors
    /// If it names no file, or one that the user could not find again.
    pub(super) fn path_for(
        &self,
        name: &str,
        folders: &GameFolders,
    ) -> Result<PathBuf, FileNameError> {
        let name = name.trim();
        if name.is_empty() || name.ends_with(['/', '\\']) {
            return Err(FileNameError::Missing);
        }
        // A browser has no file manager: what the list of packs does not show is lost.
        if cfg!(target_family = "wasm") && name.contains(['/', '\\']) {
            return Err(FileNameError::HasSlash);
        }
        let extension = if has_native_name(Path::new(name)) { "" } else { ".maze" };
        let path = absolute(&typed_in(&self.folder(folders), &format!("{name}{extension}")));
        if is_temporary_name(&path.file_name().unwrap_or_default().to_string_lossy()) {
            return Err(FileNameError::HiddenName);
        }
        let in_packs = path.strip_prefix(absolute(&folders.user_packs())).map(files::normalized);
        if in_packs.is_ok_and(|inner| !Pack::would_list(&inner)) {
            return Err(FileNameError::UnlistedFolder);
        }
        Ok(path)
    }
}

pub(crate) fn follow_file(location: Location) -> WatchedFile {
    WatchedFile::new(location, ReadOptions { purpose: ReadPurpose::Editor, ..default() })
}

/// Follows another screen's file, with the same options for reading it.
pub(crate) fn follow_same_file(other: &WatchedFile) -> WatchedFile {
    let options = ReadOptions { purpose: ReadPurpose::Editor, ..other.options.clone() };
    WatchedFile::new(other.location.clone(), options)
}

fn has_native_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
}

pub(super) fn checksum(path: &Path) -> Option<u32> {
    Some(format::checksum(&files::read(path).ok()?))
}
