//! The keys of a text field.
//!
//! Bevy's own dispatch hands a frame's keys to whatever had the focus before the first of them,
//! with the modifiers as they are after the last. On a slow frame that would lose a word typed
//! straight after the key that opens a dialog, so keys come through the same queue as all others.
//! So does what an input method enters, which would otherwise overtake them.

use bevy::text::{PreeditCursor, TextEdit};
use bevy::{input::keyboard::KeyboardInput, prelude::*, window::Ime};

use super::PageInput;
use crate::game::kit::keys::{ChordKey, KeyPress};

/// Applies a key to a text field, and returns whether the field had a use for it.
pub(super) fn type_into(
    field: Entity,
    input: &KeyboardInput,
    press: KeyPress,
    page: &mut PageInput,
) -> bool {
    let KeyPress { key, ctrl, shift, .. } = press;
    let typed = input.text.as_deref().filter(|text| !ctrl && !text.contains(char::is_control));
    match (typed, key, press.character().filter(|_| ctrl)) {
        _ if page.fields.is_composing() => {}
        (Some(text), ..) => page.fields.insert(field, text),
        (_, ChordKey::Named(KeyCode::Tab | KeyCode::ArrowDown), _) => page.focus.next_field(shift),
        (_, ChordKey::Named(KeyCode::ArrowUp), _) => page.focus.next_field(true),
        // Copying goes through the app's clipboard code, which also works in a browser.
        (.., Some(letter @ ('c' | 'x'))) => {
            if let Some(selection) = page.fields.selection(field) {
                page.to_copy.put(selection, "");
                if letter == 'x' {
                    page.fields.edit(field, TextEdit::Delete);
                }
            }
        }
        (.., Some('a')) => page.fields.edit(field, TextEdit::SelectAll),
        _ => return edit(press).map(|edit| page.fields.edit(field, edit)).is_some(),
    }
    true
}

/// Applies an input method's work to the field that has the focus.
pub(super) fn compose(event: Ime, page: &mut PageInput) {
    let Some(field) = page.focus.field() else { return };
    match event {
        Ime::Preedit { value, cursor, .. } => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            page.fields.edit(field, TextEdit::ImeSetCompose { value: value.into(), cursor });
        }
        Ime::Commit { value, .. } => {
            page.fields.edit(field, TextEdit::clear_ime_compose());
            page.fields.insert(field, &value);
        }
        Ime::Enabled { .. } | Ime::Disabled { .. } => {
            page.fields.edit(field, TextEdit::clear_ime_compose());
        }
    }
}

fn edit(KeyPress { key, ctrl, shift, alt, .. }: KeyPress) -> Option<TextEdit> {
    let ChordKey::Named(code) = key else { return None };
    // On a Mac, Option (Alt) moves by words.
    Some(match (code, ctrl || alt) {
        (KeyCode::ArrowLeft, false) => TextEdit::Left(shift),
        (KeyCode::ArrowLeft, true) => TextEdit::WordLeft(shift),
        (KeyCode::ArrowRight, false) => TextEdit::Right(shift),
        (KeyCode::ArrowRight, true) => TextEdit::WordRight(shift),
        (KeyCode::Home, _) => TextEdit::TextStart(shift),
        (KeyCode::End, _) => TextEdit::TextEnd(shift),
        (KeyCode::Backspace, false) => TextEdit::Backspace,
        (KeyCode::Backspace, true) => TextEdit::BackspaceWord,
        (KeyCode::Delete, false) => TextEdit::Delete,
        (KeyCode::Delete, true) => TextEdit::DeleteWord,
        _ => return None,
    })
}
