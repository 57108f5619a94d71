//! A copy of unsaved work in the user's data folder, which outlives a crash.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Editor;
use crate::{
    format::{self, ReadOptions, Target},
    game::{
        clock::{Moment, unix_time},
        job::SMALL_AREA,
        notice::Notices,
        screen::{Shell, Top},
        storage::{Folders, Place, disk},
    },
    maze::Level,
};

const VERSION: u32 = 1;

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

pub struct Found {
    path: PathBuf,
    claim: disk::Claim,
    seen: Option<u32>,
    pub file: Option<PathBuf>,
    level: Level,
}

#[derive(Default)]
pub struct Draft {
    path: Option<PathBuf>,
    /// Keeps other windows from recovering it.
    claim: Option<disk::Claim>,
    /// It outlives an undo to the saved file, which is only a look back.
    pub is_recovered: bool,
    /// The document's version that was last written, or tried.
    version: u64,
    written: Moment,
    has_warned: bool,
}

impl Draft {
    /// The newest draft of a `wanted` file that no open editor owns. One that cannot be read, such
    /// as a newer release's, is left alone.
    pub fn find(world: &mut World, wanted: impl Fn(Option<&PathBuf>) -> bool) -> Option<Found> {
        let owned: Vec<_> =
            world.query::<&Editor>().iter(world).filter_map(|it| it.draft.path.clone()).collect();
        let drafts = Place::Disk(world.resource::<Folders>().data.join("drafts")).children();
        let paths = drafts.iter().rev().map(|draft| draft.path().to_owned());
        paths.filter(|path| !owned.contains(path)).find_map(|path| {
            let stored: Stored = serde_json::from_slice(&disk::read(&path).ok()?).ok()?;
            let file = stored.file.map(PathBuf::from);
            (stored.version == VERSION && wanted(file.as_ref())).then_some(())?;
            let options = ReadOptions { target: Target::Editor, ..default() };
            let loaded =
                format::read_bytes("draft.maze".as_ref(), stored.level.as_bytes(), &options)
                    .ok()?;
            let claim = disk::Claim::on(&path)?;
            Some(Found { path, claim, file, seen: stored.seen, level: loaded.level })
        })
    }

    pub fn discard(&mut self) {
        (self.version, self.claim, self.is_recovered) = (0, None, false);
        if let Some(path) = self.path.take() {
            _ = disk::remove_file(&path);
        }
    }
}

impl Editor {
    pub(super) fn recover(&mut self, found: Found, world: &mut World) {
        self.document.replace(found.level);
        let (path, claim, version) = (Some(found.path), Some(found.claim), self.document.version());
        self.draft = Draft { path, claim, version, is_recovered: true, ..default() };
        self.ledger.diverged = std::mem::replace(&mut self.ledger.seen, found.seen) != found.seen;
        let words = "Your unsaved work is recovered. Undo goes back to what was there before it.";
        world.resource_mut::<Notices>().say(words);
    }

    pub(super) fn write_draft(&mut self, folders: &Folders) -> io::Result<()> {
        let file = self.ledger.file.as_ref().map(|file| file.to_string_lossy().into());
        let stored = Stored {
            version: VERSION,
            file,
            seen: self.ledger.seen,
            level: format::to_text(self.document.level()),
        };
        let new_path =
            || folders.data.join("drafts").join(format!("{}.json", unix_time().as_micros()));
        self.draft.version = self.document.version();
        let path = self.draft.path.get_or_insert_with(new_path);
        disk::write(path, &serde_json::to_vec(&stored)?)?;
        self.draft.claim = self.draft.claim.take().or_else(|| disk::Claim::on(path));
        Ok(())
    }
}

/// Writes the draft after each edit: at once for a small maze, and every few seconds for a large one.
pub(super) fn keep(mut editor: Top<&mut Editor>, mut shell: Shell) {
    if !editor.is_dirty() {
        if !editor.draft.is_recovered {
            editor.draft.discard();
        }
        return;
    }
    let pause = if editor.document.maze().size().area() <= SMALL_AREA { 0.25 } else { 4.0 };
    let is_due = editor.drag.is_none() && editor.draft.version != editor.document.version();
    if is_due && shell.clock.has_passed(editor.draft.written, pause) {
        editor.draft.written = shell.clock.now();
        if let Err(error) = editor.write_draft(&shell.folders)
            && !std::mem::replace(&mut editor.draft.has_warned, true)
        {
            shell.notices.warn(format!("Unsaved work cannot be kept safe from a crash: {error}."));
        }
    }
}
