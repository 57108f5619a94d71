//! Keys with their modifiers, and the table from them to actions.

use bevy::prelude::*;

use crate::{game::action::Action, maze::Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Wherever the layout has this character.
    Letter(char),
    /// This place on the keyboard, whatever is printed there.
    Place(KeyCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

pub const fn key(code: KeyCode) -> Chord {
    Chord { key: Key::Place(code), ctrl: false, shift: false }
}

pub const fn letter(letter: char) -> Chord {
    Chord { key: Key::Letter(letter), ctrl: false, shift: false }
}

pub const fn ctrl(character: char) -> Chord {
    letter(character).with_ctrl()
}

/// Each direction's arrow, and its place among WASD.
pub fn steering() -> impl Iterator<Item = (Direction, [Chord; 2])> {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyD, KeyS, KeyW};
    let codes = [[ArrowRight, KeyD], [ArrowDown, KeyS], [ArrowLeft, KeyA], [ArrowUp, KeyW]];
    Direction::ALL.into_iter().zip(codes.map(|pair| pair.map(key)))
}

impl Chord {
    pub const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    pub const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    /// As printed on a button.
    pub fn name(self) -> String {
        let key = match self.key {
            Key::Letter(letter) => letter.to_ascii_uppercase().to_string(),
            Key::Place(KeyCode::Escape) => "Esc".into(),
            Key::Place(KeyCode::PageUp) => "PgUp".into(),
            Key::Place(KeyCode::PageDown) => "PgDn".into(),
            Key::Place(code) => steering().find(|(_, [arrow, _])| *arrow == key(code)).map_or_else(
                || format!("{code:?}").replace("Digit", ""),
                |(way, _)| way.arrow().to_string(),
            ),
        };
        let ctrl = if cfg!(target_os = "macos") { "⌘" } else { "Ctrl+" };
        format!("{}{}{key}", if self.ctrl { ctrl } else { "" }, if self.shift { "⇧" } else { "" })
    }
}

/// The keys of the page that is showing.
#[derive(Resource, Default)]
pub struct Keymap {
    pub keys: Vec<(Chord, Action)>,
    pub typing: bool,
}

impl Keymap {
    pub fn action(&self, chord: Chord) -> Option<&Action> {
        self.keys.iter().find(|(bound, _)| *bound == chord).map(|(_, action)| action)
    }

    /// A page that has no use of its own for the arrows moves a focus with them.
    pub fn is_menu(&self) -> bool {
        !self.typing && self.action(key(KeyCode::ArrowRight)).is_none()
    }
}
