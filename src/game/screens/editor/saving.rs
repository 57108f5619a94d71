//! Carries out what `EditorSaveState` decides, and never writes over something that the editor has not seen.

use std::path::{Path, PathBuf};

use super::Editor;
use super::edited_file::{EditedFile, follow_file};
use super::error::SaveLevelError;
use super::pending_par::PendingPar;
use super::verdict::EditorVerdict;
use crate::{files, format, game::kit::prelude::*, library::saving::SaveQuestion};

impl Editor {
    pub(super) fn text(&self) -> String {
        format::to_text(&self.proven_level())
    }

    pub(super) fn suggested_name(&self) -> String {
        self.file.suggested_name(&self.document.level().header)
    }

    pub(super) fn ask_for_name(&mut self) {
        self.ask(SaveQuestion::Name(self.suggested_name()));
    }

    fn ask(&mut self, question: SaveQuestion) {
        self.set_dialog(None);
        self.saving.ask(question);
    }

    pub(super) fn save(&mut self, screen: Entity, kit: &mut KitServices) {
        match self.file.native_path().map(PathBuf::from) {
            Some(path) if self.file.is_unchanged_on_disk() => self.write(&path, screen, kit),
            Some(path) => self.write_unless_taken(path, screen, kit),
            None => self.ask_for_name(),
        }
    }

    /// Does what the open question asks about: saves, replaces the file, or discards the work.
    pub(super) fn confirm(&mut self, screen: Entity, kit: &mut KitServices) {
        match self.saving.question().cloned() {
            Some(SaveQuestion::Name(name)) => match self.file.path_for(&name, &kit.folders) {
                Ok(path) => self.write_unless_taken(path, screen, kit),
                Err(why) => kit.notices.say(why.to_string()),
            },
            Some(SaveQuestion::Overwrite(path)) => self.write(&path, screen, kit),
            Some(SaveQuestion::SaveOrDiscard) => {
                self.draft.file.remove();
                leave(self.saving.exit(), kit);
            }
            None => {}
        }
    }

    fn write_unless_taken(&mut self, path: PathBuf, screen: Entity, kit: &mut KitServices) {
        if files::exists(&path) && !is_in_another_encoding(&path) {
            self.ask(SaveQuestion::Overwrite(path));
        } else {
            self.write(&path, screen, kit);
        }
    }

    fn write(&mut self, path: &Path, screen: Entity, kit: &mut KitServices) {
        let location = Location::Disk(path.into());
        let name = location.file_name();
        if is_in_another_encoding(path) {
            kit.notices.warn(t!("editor-not-utf8", name = name));
            return self.ask_for_name();
        }
        self.set_dialog(None);
        let level = self.proven_level();
        let (written, text) = (
            format::write(&level, path).map_err(SaveLevelError::from),
            format::to_text_for_file(&level, path),
        );
        let losses =
            written.and_then(|it| Ok(files::write(path, text.as_bytes()).map(|()| it.losses)?));
        if let Err(error) = &losses {
            self.saving.cancel();
            return kit.notices.warn(t!("editor-save-failed", name = name, why = error));
        }
        kit.notices.say(t!("editor-saved", path = path.display()));
        if let Ok([loss, others @ ..]) = losses.as_deref() {
            kit.notices.warn(t!("editor-cannot-hold", loss = loss, more = others.len()));
        }
        let file = follow_file(location);
        self.file = EditedFile::new(&file);
        kit.commands.entity(screen).insert(file);
        self.draft.file.remove();
        if self.verdict() == EditorVerdict::Checking {
            kit.commands.spawn_batch(PendingPar::new(self, screen));
        }
        leave(self.saving.note_saved(self.document.version()), kit);
    }

    /// Loads a file that has changed on disk, unless the editor has unsaved work.
    pub(super) fn reload_if_changed(&mut self, file: &mut WatchedFile, kit: &mut KitServices) {
        if !file.changed() {
            return;
        }
        // Another format may have changed in a tileset, which its own checksum does not cover.
        let is_same = self.file.is_unchanged_on_disk() && self.file.native_path().is_some();
        if self.is_dirty() {
            file.error = None;
        } else if !is_same || file.error.is_some() {
            self.load(file, kit);
        }
    }

    /// Loads the file as one edit, so that an undo brings the editor's own version back.
    pub(super) fn load(&mut self, file: &mut WatchedFile, kit: &mut KitServices) {
        if let Some(level) = file.read_maze(&mut kit.notices) {
            self.edit(|document| document.replace(level));
            self.file = EditedFile::new(file);
            self.saving.note_loaded(self.document.version());
        }
    }
}

/// Such a file has letters that the editor could not read. Replacing it would lose them.
fn is_in_another_encoding(path: &Path) -> bool {
    files::read(path).is_ok_and(|bytes| format::decode(path, &bytes).is_err())
}

/// The screens below may have work of their own, so they are asked before the game quits.
fn leave(exit: Option<ExitRequest>, kit: &mut KitServices) {
    let Some(exit) = exit else { return };
    kit.pop();
    if exit == ExitRequest::Quit {
        kit.commands.trigger(exit);
    }
}

pub(super) fn may_leave(
    mut asked: On<LeaveCheck>,
    mut editors: Query<&mut Editor>,
    kit: KitServices,
) {
    let Ok(mut editor) = editors.get_mut(asked.entity) else { return };
    editor.set_dialog(None);
    asked.answer = editor.saving.may_leave(asked.exit);
    // A system that is shutting down does not wait for the answer.
    if editor.is_dirty() {
        editor.write_draft(&kit.clock);
        editor.draft.file.flush();
    }
}
