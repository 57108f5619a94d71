//! Where each unfinished level was left, so that it opens there again.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files;

const VERSION: u32 = 1;
/// The oldest are forgotten.
const MAX_KEPT: usize = 1_000;

/// What `attempts.json` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct AttemptsData {
    version: u32,
    /// The file name of the campaign's level that was last opened.
    last: Option<String>,
    /// Each level's hash, with its moves or walls. The newest is last.
    attempts: Vec<(String, String)>,
}

impl AttemptsData {
    fn merge(&mut self, newer: &Self) {
        self.last = newer.last.clone().or(self.last.take());
        self.attempts.retain(|old| newer.attempts.iter().all(|new| new.0 != old.0));
        self.attempts.extend(newer.attempts.iter().cloned());
    }
}

/// The moves made so far in unfinished levels. Other windows share the file, so this holds only
/// what it has yet to write there.
pub(crate) struct Attempts {
    path: PathBuf,
    unwritten: AttemptsData,
}

impl Attempts {
    pub(crate) fn open(data: &Path) -> Self {
        Self { path: data.join("attempts.json"), unwritten: AttemptsData::default() }
    }

    /// Empty if the level was not left unfinished.
    pub(crate) fn moves(&self, level_hash: &str) -> String {
        let attempt = self.current().attempts.into_iter().find(|it| it.0 == level_hash);
        attempt.map(|it| it.1).unwrap_or_default()
    }

    /// With no moves, the level starts afresh.
    pub(crate) fn set_moves(&mut self, level_hash: &str, moves: String) {
        self.unwritten.merge(&AttemptsData {
            attempts: vec![(level_hash.into(), moves)],
            last: None,
            version: 0,
        });
    }

    pub(crate) fn last_level(&self) -> Option<String> {
        self.current().last
    }

    pub(crate) fn set_last_level(&mut self, file_name: String) {
        self.unwritten.last = Some(file_name);
    }

    /// Adds a backup's attempts, for the levels that have none here.
    pub(super) fn import(&mut self, mut backup: AttemptsData) {
        let mut own = self.current();
        own.attempts.retain(|(_, moves)| !moves.is_empty());
        backup.merge(&own);
        self.unwritten.merge(&backup);
    }

    /// The file as it is now, with this window's unwritten changes.
    pub(super) fn current(&self) -> AttemptsData {
        let read = files::read(&self.path).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let mut saved: AttemptsData = read.unwrap_or_default();
        saved.merge(&self.unwritten);
        saved
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        self.unwritten.last.is_some() || !self.unwritten.attempts.is_empty()
    }

    /// A newer release's file is left as it is. What fails to be written is given up, so that a
    /// full disk is not tried again and again.
    pub(crate) fn write(&mut self) -> io::Result<()> {
        let mut saved = self.current();
        self.unwritten = AttemptsData::default();
        if saved.version > VERSION {
            return Ok(());
        }
        saved.version = VERSION;
        saved.attempts.retain(|(_, moves)| !moves.is_empty());
        saved.attempts.drain(..saved.attempts.len().saturating_sub(MAX_KEPT));
        files::write_minor(&self.path, &serde_json::to_vec(&saved)?)
    }
}
