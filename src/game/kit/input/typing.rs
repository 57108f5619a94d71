//! The keys of a text field.
//!
//! Bevy's own dispatch hands a frame's keys to whatever had the focus before the first of them,
//! with the modifiers as they are after the last. On a slow frame that would lose a word typed
//! straight after the key that opens a dialog, so keys come through the same queue as all others.

use bevy::{input::keyboard::KeyboardInput, prelude::*, text::TextEdit};

use super::Surface;
use crate::game::kit::keys::{Key, Struck};

/// Says whether the field had a use for the key.
pub(super) fn type_into(
    field: Entity,
    input: &KeyboardInput,
    struck: Struck,
    surface: &mut Surface,
) -> bool {
    let Struck { key, ctrl, shift, .. } = struck;
    let typed = input.text.as_deref().filter(|text| !ctrl && !text.contains(char::is_control));
    match (typed, key, struck.character().filter(|_| ctrl)) {
        _ if surface.fields.is_composing() => {}
        (Some(text), ..) => surface.fields.insert(field, text),
        (_, Key::Named(KeyCode::Tab | KeyCode::ArrowDown), _) => surface.focus.next_field(shift),
        (_, Key::Named(KeyCode::ArrowUp), _) => surface.focus.next_field(true),
        // Through the window's clipboard, which knows when a page has none.
        (.., Some(letter @ ('c' | 'x'))) => {
            if let Some(selection) = surface.fields.selection(field) {
                surface.to_copy.put(selection, "");
                if letter == 'x' {
                    surface.fields.edit(field, TextEdit::Delete);
                }
            }
        }
        (.., Some('a')) => surface.fields.edit(field, TextEdit::SelectAll),
        _ => return edit(struck).map(|edit| surface.fields.edit(field, edit)).is_some(),
    }
    true
}

fn edit(Struck { key, ctrl, shift, alt, .. }: Struck) -> Option<TextEdit> {
    let Key::Named(code) = key else { return None };
    // A Mac goes by words with Option.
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
