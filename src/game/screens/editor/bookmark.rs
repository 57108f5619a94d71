//! After a reload, the editor comes back with its unsaved work and its own draft.

use std::path::PathBuf;

use super::{Editor, EditorDraft, blank, draft::RecoveredDraft, follow_file, read};
use crate::{format::to_text, game::kit::prelude::*};

const SCREEN: &str = "editor";

/// A maze that is too large for a bookmark comes back from its file or its draft.
pub(super) fn save(mut asked: On<BookmarkRequest>, editors: Query<&Editor>) {
    let Ok(editor) = editors.get(asked.entity) else { return };
    let draft = editor.is_dirty().then(|| editor.draft.file.path());
    asked.answer = ScreenBookmark::new(
        SCREEN,
        &(draft, editor.file.seen, &editor.file.target_pack),
    )
    .map(|it| {
        it.clone().try_with_level(editor.document.level(), SharedContent::Level).unwrap_or(it)
    });
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((draft, seen, target_pack)) = bookmark.state::<(Option<PathBuf>, _, _)>(SCREEN) else {
        return;
    };
    let location = bookmark.location().filter(|it| draft.is_none() || !it.is_in_memory());
    let (file, saved) = read(location.map(follow_file), &mut kit);
    let shown = bookmark.level();
    let unchanged = || shown.clone().filter(|_| draft.is_none());
    let mut editor =
        Editor::new(saved.or_else(unchanged).unwrap_or_else(blank), file.as_ref(), &kit.folders);
    editor.file.target_pack = target_pack;
    if let Some(draft) = draft {
        // Another tab may have locked the draft, or changed it. This tab then starts a new one.
        let is_ours = |found: &RecoveredDraft| {
            shown.as_ref().is_none_or(|it| to_text(it) == to_text(&found.level))
        };
        if let Some(found) = EditorDraft::read(&draft, |_| true).filter(is_ours) {
            editor.recover(found);
        }
        if let Some(level) = shown {
            editor.edit(|it| it.replace(level));
        }
        editor.file.seen = seen;
    }
    kit.push(editor, file);
}
