//! Each way through saving, and that no order of them loses work.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{DraftAction, EditorSaveState, SaveQuestion};

fn edited() -> EditorSaveState<&'static str> {
    let mut saving = EditorSaveState::Clean { saved: 0 };
    saving.note_version(1);
    saving
}

#[test]
fn each_version_is_drafted_once_and_an_undo_to_the_file_removes_the_draft() {
    let mut saving = edited();
    assert_eq!(saving.draft_action(), DraftAction::Write);
    saving.note_draft_written();
    saving.note_version(1);
    assert_eq!(saving.draft_action(), DraftAction::Keep);
    saving.note_version(2);
    assert_eq!(saving.draft_action(), DraftAction::Write);
    saving.note_version(0);
    assert_eq!((saving.is_dirty(), saving.draft_action()), (false, DraftAction::Remove));
}

#[test]
fn an_undo_past_a_save_is_unsaved_work_with_a_draft() {
    let mut saving = edited();
    saving.note_draft_written();
    assert_eq!(saving.note_saved(1), None);
    saving.note_version(0);
    assert_eq!((saving.is_dirty(), saving.draft_action()), (true, DraftAction::Write));
}

#[test]
fn a_recovered_draft_outlasts_a_look_back_and_a_reload_but_not_a_save() {
    let mut saving = EditorSaveState::Clean { saved: 0 };
    saving.note_recovered(1);
    assert_eq!((saving.is_dirty(), saving.draft_action()), (true, DraftAction::Keep));
    saving.note_version(0);
    assert!(saving.may_leave("back") && saving.draft_action() == DraftAction::Keep);
    saving.note_loaded(2);
    assert_eq!((saving.is_dirty(), saving.draft_action()), (false, DraftAction::Keep));
    assert_eq!(saving.note_saved(2), None);
    assert_eq!(saving.draft_action(), DraftAction::Remove);
}

#[test]
fn the_exit_waits_through_every_question() {
    let mut saving = edited();
    assert!(!saving.may_leave("quit"));
    assert_eq!(saving.question(), Some(&SaveQuestion::SaveOrDiscard));
    saving.ask(SaveQuestion::Name("a".into()));
    saving.ask(SaveQuestion::Overwrite("a.maze".into()));
    assert_eq!(saving.note_saved(1), Some("quit"));
    assert_eq!((saving.question(), saving.is_dirty()), (None, false));
}

#[test]
fn a_cancelled_save_keeps_the_work_and_forgets_the_exit() {
    let mut saving = edited();
    assert!(!saving.may_leave("back"));
    saving.cancel();
    assert_eq!(saving, edited());
}

#[test]
fn in_any_order_the_level_is_in_the_file_or_the_draft_and_cannot_be_left_unsaved() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let (mut now, mut file, mut draft) = (0, 0, None);
        let mut saving = EditorSaveState::Clean { saved: 0 };
        if rng.random() {
            (now, draft) = (1, Some(1));
            saving.note_recovered(1);
        }
        for _ in 0..40 {
            match rng.random_range(0..8) {
                0..3 => now = rng.random_range(0..4),
                3 => (file, _) = (now, saving.note_saved(now)),
                4 => {
                    now = rng.random_range(0..4);
                    file = now;
                    saving.note_loaded(now);
                }
                5 => saving.ask(SaveQuestion::Name(String::new())),
                6 => saving.cancel(),
                _ => assert!(!saving.may_leave(()) || now == file),
            }
            saving.note_version(now);
            match saving.draft_action() {
                DraftAction::Write => {
                    draft = Some(now);
                    saving.note_draft_written();
                }
                DraftAction::Keep => {}
                DraftAction::Remove => draft = None,
            }
            assert_eq!(saving.is_dirty(), now != file, "{saving:?}");
            assert!(now == file || draft == Some(now), "{saving:?}");
        }
    }
}
