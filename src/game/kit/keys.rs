//! Keys with their modifiers, and the table from them to actions.

use bevy::prelude::*;

use super::action::Action;
use crate::maze::Direction;

/// The row of digits, from 1 to 9. They go by place, since some layouts need Shift for a digit.
pub(crate) const DIGITS: [KeyCode; 9] = {
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Shown for a key that has no name here. The layout tests fail on it.
pub(crate) const UNNAMED: &str = "(?)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Wherever the layout has this character.
    Letter(char),
    /// This place on the keyboard, whatever is printed there.
    Place(KeyCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub key: Key,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

pub(crate) const fn key(code: KeyCode) -> Chord {
    Chord { key: Key::Place(code), ctrl: false, shift: false }
}

pub(crate) const fn letter(letter: char) -> Chord {
    Chord { key: Key::Letter(letter), ctrl: false, shift: false }
}

pub(crate) const fn ctrl(character: char) -> Chord {
    letter(character).with_ctrl()
}

/// Each direction's arrow, and its place among WASD.
pub(crate) fn steering() -> impl Iterator<Item = (Direction, [Chord; 2])> {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyD, KeyS, KeyW};
    let codes = [[ArrowRight, KeyD], [ArrowDown, KeyS], [ArrowLeft, KeyA], [ArrowUp, KeyW]];
    Direction::ALL.into_iter().zip(codes.map(|pair| pair.map(key)))
}

impl Chord {
    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(crate) const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    /// As printed on a button.
    pub(crate) fn name(self) -> String {
        let key = match self.key {
            Key::Letter(letter) => letter.to_ascii_uppercase().to_string(),
            Key::Place(code) => name_of(code),
        };
        let ctrl = if cfg!(target_os = "macos") { "⌘" } else { "Ctrl+" };
        format!("{}{}{key}", if self.ctrl { ctrl } else { "" }, if self.shift { "⇧" } else { "" })
    }
}

/// The letter or digit that a US keyboard has on a key.
pub(crate) fn us_character(code: KeyCode) -> Option<char> {
    use KeyCode::{
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    };
    let letters = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let mut keys = letters.into_iter().zip('a'..).chain(DIGITS.into_iter().zip('1'..));
    keys.find(|&(other, _)| other == code).map(|(_, character)| character)
}

fn name_of(code: KeyCode) -> String {
    let name = match code {
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowUp => "↑",
        KeyCode::Escape => "Esc",
        KeyCode::Enter => "Enter",
        KeyCode::Space => "Space",
        KeyCode::Tab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::F11 => "F11",
        _ => return us_character(code).map_or(UNNAMED.into(), |it| it.to_uppercase().collect()),
    };
    name.into()
}

/// The keys of the page that is showing.
#[derive(Resource, Default)]
pub(crate) struct Keymap(pub Vec<(Chord, Action)>);

impl Keymap {
    pub(crate) fn action(&self, chord: Chord) -> Option<&Action> {
        self.0.iter().find(|(bound, _)| *bound == chord).map(|(_, action)| action)
    }

    /// A page that has no use of its own for the arrows moves a focus with them.
    pub(crate) fn is_menu(&self) -> bool {
        self.action(key(KeyCode::ArrowRight)).is_none()
    }
}
