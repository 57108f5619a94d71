//! Saving a level without ever writing over something that the editor has not seen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Editor, Exit, Sheet, follow, survey::Finding};
use crate::{
    format::{self, Format},
    game::{
        screen::{Shell, Top, quit},
        storage::{Folders, Live, Place, disk},
    },
};

/// What the editor knows of its file.
#[derive(Default)]
pub struct Ledger {
    /// Absolute, and in any format.
    pub file: Option<PathBuf>,
    /// What it was opened from, without the extension, even if that is no file on disk.
    stem: Option<String>,
    /// The file is a `.maze`, which holds all that a level has.
    is_native: bool,
    /// The document's version that is in the file.
    pub saved_version: u64,
    /// A checksum of the file as last read or written.
    pub seen: Option<u32>,
    /// The last save came before its par was proven.
    owes_par: bool,
    /// The file has changed on disk while the editor has unsaved work.
    pub diverged: bool,
}

impl Ledger {
    pub fn of(live: Option<&Live>) -> Self {
        let file = live.and_then(|live| live.place.on_disk()).map(absolute);
        let is_text =
            live.is_some_and(|live| live.format.is_none_or(|format| format == Format::Text));
        let is_native = is_text && file.as_deref().is_some_and(has_native_name);
        // What could not be read has not been seen.
        let was_read = live.is_some_and(|live| live.error.is_none());
        let seen = file.as_deref().filter(|_| was_read).and_then(fingerprint);
        let stem = live.and_then(|live| live.place.path().file_stem());
        Self {
            file,
            stem: stem.map(|stem| stem.to_string_lossy().into()),
            is_native,
            seen,
            ..default()
        }
    }

    fn is_as_seen(&self) -> bool {
        self.file.as_deref().and_then(fingerprint) == self.seen
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn has_native_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
}

fn fingerprint(path: &Path) -> Option<u32> {
    let mut crc = flate2::Crc::new();
    crc.update(&disk::read(path).ok()?);
    Some(crc.sum())
}

impl Editor {
    pub(super) fn text(&self) -> String {
        format::to_text(&self.proven_level())
    }

    /// Where a name that is typed without a folder goes.
    pub(super) fn folder(&self, folders: &Folders) -> PathBuf {
        let beside = self.ledger.file.as_deref().and_then(Path::parent).map(PathBuf::from);
        beside.unwrap_or_else(|| folders.user_packs().join("my-levels"))
    }

    pub(super) fn suggested_name(&self) -> String {
        let stem = self.ledger.stem.clone();
        let title =
            self.document.level().header.title.as_deref().unwrap_or_default().to_lowercase();
        let words: Vec<&str> = title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect();
        stem.unwrap_or_else(|| if words.is_empty() { "level".into() } else { words.join("-") })
    }

    pub(super) fn save(&mut self, screen: Entity, shell: &mut Shell) {
        match self.ledger.file.clone().filter(|_| self.ledger.is_native) {
            Some(file) if self.ledger.is_as_seen() || !disk::exists(&file) => {
                self.write(&file, screen, shell);
            }
            Some(file) => self.show(Some(Sheet::Overwrite(file))),
            None => self.show(Some(Sheet::SaveAs(self.suggested_name()))),
        }
    }

    /// Whatever the name, the file is a `.maze`.
    pub(super) fn save_as(&mut self, name: &str, screen: Entity, shell: &mut Shell) {
        let name = name.trim();
        if name.is_empty() || name.ends_with(['/', '\\']) {
            return shell.notices.say("Type a name for the file.");
        }
        let extension = if has_native_name(Path::new(name)) { "" } else { ".maze" };
        let at_home = name.strip_prefix("~/").and_then(|rest| Some((std::env::home_dir()?, rest)));
        let (folder, name) = at_home.unwrap_or_else(|| (self.folder(&shell.folders), name));
        let file = absolute(&folder.join(format!("{name}{extension}")));
        if disk::exists(&file) {
            self.show(Some(Sheet::Overwrite(file)));
        } else {
            self.write(&file, screen, shell);
        }
    }

    pub(super) fn write(&mut self, file: &Path, screen: Entity, shell: &mut Shell) {
        self.show(None);
        let leaving = self.leaving.take();
        let written = format::write(&self.proven_level(), file).map_err(|error| error.message);
        let losses = written.and_then(|written| {
            disk::write(file, &written.bytes).map(|()| written.losses).map_err(|it| it.to_string())
        });
        if let Err(error) = &losses {
            let name = Place::Disk(file.into()).file_name();
            return shell.notices.warn(format!(
                "{name} was not saved: {error}. Your work is still here; try Save as."
            ));
        }
        let live = follow(Place::Disk(file.into()));
        let (saved_version, owes_par) =
            (self.document.version(), self.finding() == Finding::Checking);
        self.ledger = Ledger { saved_version, owes_par, ..Ledger::of(Some(&live)) };
        self.draft.discard();
        shell.notices.say(format!("Saved {}", file.display()));
        for loss in losses.into_iter().flatten() {
            shell.notices.warn(format!("A .maze file cannot hold {loss}."));
        }
        shell.commands.entity(screen).insert(live);
        if let Some(exit) = leaving.filter(|&exit| self.may_leave(exit, &shell.folders)) {
            self.leave(exit, shell);
        }
    }

    /// Takes in a file that changed on disk, unless that would push aside unsaved work.
    pub(super) fn notice_changes(&mut self, live: &mut Live, shell: &mut Shell) {
        if !live.changed()
            || (self.ledger.is_native && self.ledger.is_as_seen() && live.error.is_none())
        {
            return;
        }
        if self.is_dirty() {
            live.error = None;
            self.ledger.diverged = !self.ledger.is_as_seen();
        } else {
            self.take_file(live, shell);
        }
    }

    /// An undo brings the editor's own version back.
    pub(super) fn take_file(&mut self, live: &mut Live, shell: &mut Shell) {
        if let Some(level) = live.read_maze(&mut shell.notices) {
            self.change(|document| document.replace(level));
            self.ledger =
                Ledger { saved_version: self.document.version(), ..Ledger::of(Some(live)) };
        }
    }

    /// With unsaved work, asks first; with a par still to write, leaves once that is done.
    pub(super) fn may_leave(&mut self, exit: Exit, folders: &Folders) -> bool {
        if self.is_dirty() {
            self.show(Some(Sheet::Unsaved));
            _ = self.write_draft(folders);
        }
        self.leaving = (self.is_dirty() || self.ledger.owes_par).then_some(exit);
        self.leaving.is_none()
    }

    /// Leaves, and lets go of whatever is unsaved.
    pub(super) fn leave(&mut self, exit: Exit, shell: &mut Shell) {
        if self.is_dirty() {
            self.draft.discard();
        }
        shell.pop();
        if exit == Exit::Quit {
            shell.commands.queue(quit);
        }
    }
}

/// A save does not wait for the solver; the par follows as soon as it is proven.
pub(super) fn add_par(screen: Top<(Entity, &mut Editor)>, mut shell: Shell) {
    let (screen, mut editor) = screen.into_inner();
    if !editor.ledger.owes_par || editor.finding() == Finding::Checking || editor.sheet.is_some() {
        return;
    }
    editor.ledger.owes_par = false;
    if !editor.is_dirty() && editor.ledger.is_as_seen() && editor.proven_par().is_some() {
        editor.save(screen, &mut shell);
    } else if let Some(exit) = editor.leaving.take().filter(|_| !editor.is_dirty()) {
        editor.leave(exit, &mut shell);
    }
    shell.clock.stay_awake();
}
