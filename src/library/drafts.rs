//! What a draft's file holds. The editor writes drafts, and a backup carries them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{GameFolders, Location};
use crate::files;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredDraft {
    version: u32,
    /// The file that was being edited.
    pub file: Option<String>,
    /// The CRC-32 of that file when the editor last read or wrote it.
    pub seen: Option<u32>,
    /// The level, as a `.maze` file has it.
    pub level: String,
}

impl StoredDraft {
    pub(crate) fn new(file: Option<String>, seen: Option<u32>, level: String) -> Self {
        Self { version: VERSION, file, seen, level }
    }

    pub(crate) fn folder(folders: &GameFolders) -> PathBuf {
        folders.data.join("drafts")
    }

    /// The files of all drafts. The newest is last.
    pub(crate) fn files(folders: &GameFolders) -> Vec<Location> {
        Location::Disk(Self::folder(folders)).children()
    }

    /// None for one that is damaged, or a newer release's.
    pub(crate) fn read(path: &Path) -> Option<Self> {
        let stored: Self = serde_json::from_slice(&files::read(path).ok()?).ok()?;
        (stored.version == VERSION).then_some(stored)
    }
}
