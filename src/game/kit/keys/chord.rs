//! A key with its modifiers.

use bevy::prelude::KeyCode;

use crate::library::{Bindings, Shortcut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// In lower case, wherever the layout has it.
    Character(char),
    /// One that types nothing, such as an arrow.
    Named(KeyCode),
    Shortcut(Shortcut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub key: Key,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

pub(crate) const fn key(code: KeyCode) -> Chord {
    Chord::plain(Key::Named(code))
}

pub(crate) const fn letter(letter: char) -> Chord {
    Chord::plain(Key::Character(letter))
}

/// From 1 to 9.
pub(crate) const fn digit(number: usize) -> Chord {
    letter((b'0' + number as u8) as char)
}

pub(crate) const fn ctrl(character: char) -> Chord {
    letter(character).with_ctrl()
}

impl From<Shortcut> for Chord {
    fn from(shortcut: Shortcut) -> Self {
        Self::plain(Key::Shortcut(shortcut))
    }
}

impl Chord {
    const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    /// The same chord, with a shortcut replaced by the key that it now has.
    pub(crate) fn resolved(self, bindings: &Bindings) -> Self {
        let Key::Shortcut(shortcut) = self.key else { return self };
        Self { key: Key::Character(bindings.key_of(shortcut)), ..self }
    }

    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(crate) const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }
}
