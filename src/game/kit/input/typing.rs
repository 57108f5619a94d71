//! The keys of a text field.
//!
//! Bevy's own dispatch hands a frame's keys to whatever had the focus before the first of them,
//! with the modifiers as they are after the last. On a slow frame that would lose a word typed
//! straight after the key that opens a dialog, so keys come through the same queue as all others.

use bevy::{input::keyboard::KeyboardInput, prelude::*, text::TextEdit};

use super::Surface;

#[derive(Clone, Copy)]
pub(super) struct Press<'a> {
    pub input: &'a KeyboardInput,
    pub character: Option<char>,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

/// Says whether the field had a use for the key.
pub(super) fn type_into(field: Entity, press: Press, surface: &mut Surface) -> bool {
    let Press { input, character, ctrl, shift, .. } = press;
    let typed = input.text.as_deref().filter(|text| !ctrl && !text.contains(char::is_control));
    match (typed, input.key_code, character.filter(|_| ctrl)) {
        _ if surface.fields.is_composing() => {}
        (Some(text), ..) => surface.fields.insert(field, text),
        (_, KeyCode::Tab | KeyCode::ArrowDown, _) => surface.focus.next_field(shift),
        (_, KeyCode::ArrowUp, _) => surface.focus.next_field(true),
        // Through the window's clipboard, which knows when a page has none.
        (.., Some(letter @ ('c' | 'x'))) => {
            if let Some(selection) = surface.fields.selection(field) {
                surface.to_copy.0 = Some(selection);
                if letter == 'x' {
                    surface.fields.edit(field, TextEdit::Delete);
                }
            }
        }
        (.., Some('a')) => surface.fields.edit(field, TextEdit::SelectAll),
        _ => return edit(press).map(|edit| surface.fields.edit(field, edit)).is_some(),
    }
    true
}

fn edit(Press { input, ctrl, shift, alt, .. }: Press) -> Option<TextEdit> {
    // A Mac goes by words with Option.
    Some(match (input.key_code, ctrl || alt) {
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
