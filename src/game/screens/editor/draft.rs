//! A copy of unsaved work in the user's data folder, which outlives a crash.

use std::path::{Path, PathBuf};

use super::{Editor, draft_file::DraftFile};
use crate::format;
use crate::game::kit::prelude::*;
use crate::library::{StoredDraft, saving::DraftAction};

/// The least time between two drafts of a large maze, in seconds: each takes a copy of it.
const LARGE_DRAFT_SECONDS: f32 = 1.0;

/// A draft from an earlier session, read and locked, that an editor can take over.
pub(crate) struct RecoveredDraft {
    draft: DraftFile,
    seen: Option<u32>,
    pub file: Option<PathBuf>,
    pub level: Level,
}

pub(crate) struct EditorDraft {
    pub file: DraftFile,
    written: Timestamp,
    has_warned: bool,
}

impl EditorDraft {
    pub(crate) fn new(folders: &GameFolders) -> Self {
        let file = DraftFile::new_in(&StoredDraft::folder(folders));
        Self { file, written: default(), has_warned: false }
    }

    /// The newest draft that no open editor uses, and whose level file is `wanted`.
    pub(crate) fn find(
        folders: &GameFolders,
        in_use: &[&Self],
        wanted: impl Fn(Option<&Path>) -> bool,
    ) -> Option<RecoveredDraft> {
        let drafts = StoredDraft::files(folders);
        let paths = drafts.iter().rev().map(Location::path);
        let mut free = paths.filter(|&path| in_use.iter().all(|draft| draft.file.path() != path));
        free.find_map(|path| Self::read(path, &wanted))
    }

    /// A draft that cannot be read, such as a newer release's, is left alone.
    pub(crate) fn read(
        path: &Path,
        wanted: impl Fn(Option<&Path>) -> bool,
    ) -> Option<RecoveredDraft> {
        let stored = StoredDraft::read(path)?;
        let file = stored.file.map(PathBuf::from);
        wanted(file.as_deref()).then_some(())?;
        let options = ReadOptions { purpose: ReadPurpose::Editor, ..default() };
        let loaded =
            format::read_bytes("draft.maze".as_ref(), stored.level.as_bytes(), &options).ok()?;
        let draft = DraftFile::adopt(path.into())?;
        Some(RecoveredDraft { draft, file, seen: stored.seen, level: loaded.level })
    }
}

impl Editor {
    pub(super) fn recover(&mut self, found: RecoveredDraft) {
        self.edit(|document| document.replace(found.level));
        self.saving.note_recovered(self.document.version());
        (self.draft.file, self.file.seen) = (found.draft, found.seen);
    }

    pub(super) fn write_draft(&mut self, clock: &Clock) {
        let file = self.file.path().map(|path| path.to_string_lossy().into());
        let (seen, level) = (self.file.seen, self.document.level().clone());
        self.saving.note_draft_written();
        self.draft.written = clock.now();
        self.draft.file.write(move || {
            Ok(serde_json::to_vec(&StoredDraft::new(file, seen, format::to_text(&level)))?)
        });
    }
}

/// Writes the draft between strokes, and at once when another screen covers the editor.
pub(super) fn update(editors: Query<(&mut Editor, Has<IsTopScreen>)>, mut kit: KitServices) {
    for (mut editor, is_on_top) in editors {
        let is_due = |editor: &Editor| {
            let is_small = editor.document.maze().size().area() <= SMALL_MAZE_CELLS;
            editor.drag.is_none()
                && (is_small || kit.clock.has_passed(editor.draft.written, LARGE_DRAFT_SECONDS))
        };
        match editor.saving.draft_action() {
            DraftAction::Write if !is_on_top || is_due(&editor) => editor.write_draft(&kit.clock),
            DraftAction::Write | DraftAction::Keep => {}
            DraftAction::Remove => editor.draft.file.remove(),
        }
        if let Some(error) = editor.draft.file.take_failure()
            && !std::mem::replace(&mut editor.draft.has_warned, true)
        {
            kit.notices.warn(t!("editor-no-draft", why = error));
        }
    }
}
