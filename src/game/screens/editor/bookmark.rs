//! The editor comes back with its unsaved work, and its own draft.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Draft, Editor, blank, read};
use crate::{
    format::share::Shared,
    game::kit::{
        Kit,
        bookmark::{Bookmark, Mark},
    },
};

const SCREEN: &str = "editor";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(resume);
}

/// A maze that is too large for a bookmark comes back from its file or its draft.
fn mark(mut asked: On<Mark>, editors: Query<&Editor>) {
    let Ok(editor) = editors.get(asked.entity) else { return };
    let draft = editor.is_dirty().then(|| editor.draft.file.path());
    asked.answer = Bookmark::new(SCREEN, &(draft, editor.file.seen))
        .map(|it| it.clone().showing(editor.document.level(), Shared::Level).unwrap_or(it));
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((draft, seen)) = bookmark.state::<(Option<PathBuf>, _)>(SCREEN) else { return };
    let (file, saved) =
        read(bookmark.location().filter(|it| draft.is_none() || !it.is_in_memory()), &mut kit);
    let unchanged = || bookmark.level().filter(|_| draft.is_none());
    let mut editor =
        Editor::new(saved.or_else(unchanged).unwrap_or_else(blank), file.as_ref(), &kit.folders);
    if let Some(draft) = draft {
        // In a tab that was duplicated the draft is the other's, and this one starts its own.
        if let Some(found) = Draft::read(&draft, |_| true) {
            editor.recover(found);
        }
        if let Some(level) = bookmark.level() {
            editor.change(|it| it.replace(level));
        }
        editor.file.seen = seen;
    }
    kit.push(editor, file);
}
