//! A copy of unsaved work in the user's data folder, which outlives a crash.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Editor;
use crate::{
    format::{self, ReadOptions, Target},
    game::kit::{
        Kit,
        clock::{Timestamp, unix_time},
        jobs::SMALL_AREA,
        notice::Notices,
        stack::Active,
        storage::{Folders, Location, disk},
    },
    maze::Level,
    saving::DraftNeed,
};

const VERSION: u32 = 1;

/// The least time between two drafts, in seconds. Writing a large maze's holds up a frame.
const PAUSE: f32 = 0.25;
const PAUSE_WHEN_LARGE: f32 = 4.0;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// The file that was being edited.
    file: Option<String>,
    /// The CRC-32 of that file when the editor last read or wrote it.
    seen: Option<u32>,
    /// As a `.maze` file has it.
    level: String,
}

pub(crate) struct Found {
    path: PathBuf,
    lock: disk::Lock,
    seen: Option<u32>,
    pub file: Option<PathBuf>,
    level: Level,
}

#[derive(Default)]
pub(crate) struct Draft {
    path: Option<PathBuf>,
    /// Keeps other windows from recovering it.
    lock: Option<disk::Lock>,
    written: Timestamp,
    has_warned: bool,
}

impl Draft {
    /// The newest draft of a `wanted` file that no open editor owns. One that cannot be read, such
    /// as a newer release's, is left alone.
    pub(crate) fn find(
        folders: &Folders,
        in_use: &[&Self],
        wanted: impl Fn(Option<&Path>) -> bool,
    ) -> Option<Found> {
        let is_free = |path: &PathBuf| in_use.iter().all(|draft| draft.path.as_ref() != Some(path));
        let drafts = Location::Disk(folders.data.join("drafts")).children();
        let paths = drafts.iter().rev().map(|draft| draft.path().to_owned());
        paths.filter(is_free).find_map(|path| {
            let stored: Stored = serde_json::from_slice(&disk::read(&path).ok()?).ok()?;
            let file = stored.file.map(PathBuf::from);
            (stored.version == VERSION && wanted(file.as_deref())).then_some(())?;
            let options = ReadOptions { target: Target::Editor, ..default() };
            let loaded =
                format::read_bytes("draft.maze".as_ref(), stored.level.as_bytes(), &options)
                    .ok()?;
            let lock = disk::Lock::on(&path)?;
            Some(Found { path, lock, file, seen: stored.seen, level: loaded.level })
        })
    }

    pub(crate) fn remove(&mut self) {
        self.lock = None;
        if let Some(path) = self.path.take() {
            _ = disk::remove_file(&path);
        }
    }

    fn write(&mut self, stored: &Stored, folders: &Folders) -> io::Result<()> {
        let new_path =
            || folders.data.join("drafts").join(format!("{}.json", unix_time().as_micros()));
        let path = self.path.get_or_insert_with(new_path);
        disk::write(path, &serde_json::to_vec(stored)?)?;
        self.lock = self.lock.take().or_else(|| disk::Lock::on(path));
        Ok(())
    }
}

impl Editor {
    pub(super) fn recover(&mut self, found: Found, notices: &mut Notices) {
        self.change(|document| document.replace(found.level));
        self.saving.recovered(self.document.version());
        self.draft = Draft { path: Some(found.path), lock: Some(found.lock), ..default() };
        self.file.seen = found.seen;
        notices.say("Your unsaved work is recovered. Undo goes back to what was there before it.");
    }

    pub(super) fn write_draft(&mut self, kit: &mut Kit) {
        let stored = Stored {
            version: VERSION,
            file: self.file.path().map(|path| path.to_string_lossy().into()),
            seen: self.file.seen,
            level: format::to_text(self.document.level()),
        };
        self.saving.drafted();
        self.draft.written = kit.clock.now();
        if let Err(error) = self.draft.write(&stored, &kit.folders)
            && !std::mem::replace(&mut self.draft.has_warned, true)
        {
            kit.notices.warn(format!("Unsaved work cannot be kept safe from a crash: {error}."));
        }
    }
}

/// Writes the draft between strokes, and at once when another screen covers the editor.
pub(super) fn keep(editors: Query<(&mut Editor, Has<Active>)>, mut kit: Kit) {
    for (mut editor, is_on_top) in editors {
        let is_large = editor.document.maze().size().area() > SMALL_AREA;
        let pause = if is_large { PAUSE_WHEN_LARGE } else { PAUSE };
        let is_due = |editor: &Editor| {
            editor.drag.is_none() && kit.clock.has_passed(editor.draft.written, pause)
        };
        match editor.saving.draft_need() {
            DraftNeed::Write if !is_on_top || is_due(&editor) => editor.write_draft(&mut kit),
            DraftNeed::Write | DraftNeed::Keep => {}
            DraftNeed::Remove => editor.draft.remove(),
        }
    }
}
