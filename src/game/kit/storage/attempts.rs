//! Where each unfinished level was left, so that it opens there again.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::disk;
use crate::game::kit::clock::{Clock, Timestamp};

const VERSION: u32 = 1;
/// The oldest are forgotten.
const MOST_KEPT: usize = 1_000;
/// A run of moves is written once, this many seconds after its first.
const DELAY: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_when_due);
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Saved {
    version: u32,
    /// The file name of the campaign's level that was last opened.
    last: Option<String>,
    /// Editions of levels, each with its moves or walls. The newest is last.
    attempts: Vec<(String, String)>,
}

impl Saved {
    fn take_in(&mut self, newer: &Self) {
        self.last = newer.last.clone().or(self.last.take());
        self.attempts.retain(|old| newer.attempts.iter().all(|new| new.0 != old.0));
        self.attempts.extend(newer.attempts.iter().cloned());
    }
}

/// Other windows share the file, so this holds only what it has yet to write there.
#[derive(Resource)]
pub(crate) struct Attempts {
    path: PathBuf,
    unwritten: Saved,
    since: Option<Timestamp>,
}

impl Attempts {
    pub(super) fn in_folder(data: &Path) -> Self {
        Self { path: data.join("attempts.json"), unwritten: default(), since: None }
    }

    /// Empty if the level was not left unfinished.
    pub(crate) fn moves(&self, edition: &str) -> String {
        let attempt = self.current().attempts.into_iter().find(|it| it.0 == edition);
        attempt.map(|it| it.1).unwrap_or_default()
    }

    /// With no moves, the level starts afresh.
    pub(crate) fn keep(&mut self, edition: &str, moves: String) {
        self.unwritten.take_in(&Saved { attempts: vec![(edition.into(), moves)], ..default() });
    }

    pub(crate) fn last_level(&self) -> Option<String> {
        self.current().last
    }

    pub(crate) fn note_level(&mut self, file_name: String) {
        self.unwritten.last = Some(file_name);
    }

    /// Adds a backup's, for the levels that have none here.
    pub(super) fn take_in(&mut self, mut backup: Saved) {
        let mut own = self.current();
        own.attempts.retain(|(_, moves)| !moves.is_empty());
        backup.take_in(&own);
        self.unwritten.take_in(&backup);
    }

    pub(super) fn current(&self) -> Saved {
        let read = disk::read(&self.path).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let mut saved: Saved = read.unwrap_or_default();
        saved.take_in(&self.unwritten);
        saved
    }

    fn write(&mut self) -> std::io::Result<()> {
        let mut saved = self.current();
        (self.unwritten, self.since) = default();
        if saved.version > VERSION {
            return Ok(());
        }
        saved.version = VERSION;
        saved.attempts.retain(|(_, moves)| !moves.is_empty());
        saved.attempts.drain(..saved.attempts.len().saturating_sub(MOST_KEPT));
        disk::jot(&self.path, &serde_json::to_vec(&saved)?)
    }
}

/// The save file tells the user of a folder that cannot be written, so this does not nag.
fn write_when_due(mut attempts: ResMut<Attempts>, clock: Res<Clock>, exit: MessageReader<AppExit>) {
    if attempts.unwritten.last.is_none() && attempts.unwritten.attempts.is_empty() {
        return;
    }
    let since = *attempts.since.get_or_insert(clock.now());
    if (clock.has_passed(since, DELAY) || !exit.is_empty())
        && let Err(error) = attempts.write()
    {
        warn!("the level's moves were not saved: {error}");
    }
}
