//! A key with its modifiers.

use bevy::prelude::KeyCode;

use crate::library::{Bindings, Shortcut};

/// A key, without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChordKey {
    /// The key that types this lower-case character, wherever the layout has it.
    Character(char),
    /// A key that types nothing, such as an arrow.
    Named(KeyCode),
    /// Whichever key the user has bound to this shortcut.
    Shortcut(Shortcut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyChord {
    pub key: ChordKey,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

pub(crate) const fn key(code: KeyCode) -> KeyChord {
    KeyChord::plain(ChordKey::Named(code))
}

pub(crate) const fn letter(letter: char) -> KeyChord {
    KeyChord::plain(ChordKey::Character(letter))
}

/// The key of a digit from 1 to 9.
pub(crate) const fn digit(number: usize) -> KeyChord {
    letter((b'0' + number as u8) as char)
}

pub(crate) const fn ctrl(character: char) -> KeyChord {
    letter(character).with_ctrl()
}

impl From<Shortcut> for KeyChord {
    fn from(shortcut: Shortcut) -> Self {
        Self::plain(ChordKey::Shortcut(shortcut))
    }
}

impl KeyChord {
    const fn plain(key: ChordKey) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    /// The same chord, with a shortcut replaced by the key that it now has.
    pub(crate) fn resolved(self, bindings: &Bindings) -> Self {
        let ChordKey::Shortcut(shortcut) = self.key else { return self };
        Self { key: ChordKey::Character(bindings.key_of(shortcut)), ..self }
    }

    pub(crate) const fn with_shift(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(crate) const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }
}
