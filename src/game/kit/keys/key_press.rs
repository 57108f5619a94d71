//! What a key press stands for, whatever the layout.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::KeyCode;

use super::{ChordKey, KeyChord};

/// The end of Unicode's Latin letters.
const LAST_LATIN: char = '\u{24f}';

/// A key that went down, with the modifiers that were held.
#[derive(Clone, Copy)]
pub(crate) struct KeyPress {
    pub key: ChordKey,
    /// The character that a US keyboard has in this place. It is used if the page has no use for
    /// the key itself, so that number keys work without Shift on a French keyboard.
    stand_in: Option<char>,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl KeyPress {
    pub(crate) fn new(input: &KeyboardInput, [ctrl, shift, alt]: [bool; 3]) -> Self {
        let on_us = us_character(input.key_code).filter(|_| !alt);
        let typed = match &input.logical_key {
            Logical::Character(text) => text.chars().flat_map(char::to_lowercase).next(),
            _ => None,
        };
        // Keyboards for other scripts have the US letters printed on them too.
        let typed = typed.map(|it| on_us.filter(|_| it > LAST_LATIN).unwrap_or(it));
        let key = match (logical_key_code(input), typed) {
            (KeyCode::Space, _) => ChordKey::Character(' '),
            (_, Some(typed)) => ChordKey::Character(typed),
            (code, None) => ChordKey::Named(code),
        };
        // A letter has a key of its own, except for W on a Hebrew keyboard.
        let stand_in =
            on_us.filter(|&us| !us.is_ascii_alphabetic() || typed == Some('\'') && us == 'w');
        let stand_in = stand_in.filter(|_| !typed.is_some_and(|it| it.is_ascii_alphanumeric()));
        Self { key, stand_in, ctrl, shift, alt }
    }

    pub(crate) fn character(self) -> Option<char> {
        if let ChordKey::Character(character) = self.key { Some(character) } else { None }
    }

    /// The chords that this press may mean, likeliest first.
    pub(crate) fn chords(self) -> impl Iterator<Item = KeyChord> {
        // Some layouts need Shift to type a digit or a sign, and it then means nothing more.
        let is_spent = self.character().is_some_and(|it| !it.is_alphabetic());
        let keys = [(self.key, self.shift && !is_spent)].into_iter();
        let keys = keys.chain(self.stand_in.map(|it| (ChordKey::Character(it), self.shift)));
        keys.flat_map(move |(key, shift)| {
            [shift, false].map(|shift| KeyChord { key, ctrl: self.ctrl, shift })
        })
    }
}

/// What the layout makes of a key that types nothing. For example, Colemak's Caps Lock is
/// Backspace.
pub(crate) fn logical_key_code(input: &KeyboardInput) -> KeyCode {
    match input.logical_key {
        Logical::Control => KeyCode::ControlLeft,
        Logical::Shift => KeyCode::ShiftLeft,
        Logical::Super | Logical::Meta => KeyCode::SuperLeft,
        Logical::AltGraph => KeyCode::AltRight,
        Logical::CapsLock => KeyCode::CapsLock,
        Logical::Escape => KeyCode::Escape,
        Logical::Enter => KeyCode::Enter,
        Logical::Backspace => KeyCode::Backspace,
        Logical::Delete => KeyCode::Delete,
        Logical::ArrowRight => KeyCode::ArrowRight,
        Logical::ArrowDown => KeyCode::ArrowDown,
        Logical::ArrowLeft => KeyCode::ArrowLeft,
        Logical::ArrowUp => KeyCode::ArrowUp,
        Logical::PageUp => KeyCode::PageUp,
        Logical::PageDown => KeyCode::PageDown,
        Logical::Home => KeyCode::Home,
        Logical::End => KeyCode::End,
        _ => input.key_code,
    }
}

fn us_character(code: KeyCode) -> Option<char> {
    Some(match code {
        KeyCode::Minus => '-',
        KeyCode::Equal => '=',
        KeyCode::BracketLeft => '[',
        KeyCode::BracketRight => ']',
        KeyCode::Semicolon => ';',
        KeyCode::Quote => '\'',
        KeyCode::Comma => ',',
        KeyCode::Period => '.',
        _ => {
            let name = format!("{code:?}");
            let end = name.strip_prefix("Key").or_else(|| name.strip_prefix("Digit"))?;
            end.parse::<char>().ok()?.to_ascii_lowercase()
        }
    })
}
