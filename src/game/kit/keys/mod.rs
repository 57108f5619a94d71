//! Keys: which ones a page uses, how the user has rebound them, and what each is called.
//!
//! A key is known by the character that it types, never by its place, so a label is true on every
//! layout and two commands cannot meet on one key.

mod chord;
mod key_press;
mod keymap;
pub(crate) mod shortcuts;

use bevy::prelude::*;
pub(crate) use chord::{ChordKey, KeyChord, ctrl, digit, key, letter};
pub(crate) use key_press::{KeyPress, logical_key_code};
pub(crate) use keymap::PageKeymap;

use crate::library::{Bindings, ScreenShortcuts};
pub(crate) use crate::library::{Shortcut, shortcut};
use crate::words::Message;

/// Shown for a key that has no name here. The layout tests fail on it.
pub(crate) const UNNAMED_KEY: &str = "(?)";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageKeymap>()
        .insert_resource(KeySettings { is_mac: cfg!(target_os = "macos"), ..default() });
}

/// The user's key bindings, and what else it takes to name a key.
#[derive(Resource, Default)]
pub(crate) struct KeySettings {
    pub bindings: Bindings,
    /// Command stands in for Control. On the web, only the page knows.
    pub is_mac: bool,
    /// The shortcuts of each screen. No two in one group may share a key.
    pub groups: Vec<ScreenShortcuts>,
}

/// Lets the user rebind a screen's shortcuts. The lists must hold every shortcut that the screen
/// uses, or a clash could go unnoticed.
pub(crate) fn register_shortcuts(app: &mut App, name: Message, lists: &[&[Shortcut]]) {
    app.world_mut()
        .resource_mut::<KeySettings>()
        .groups
        .push(ScreenShortcuts { name, shortcuts: lists.concat() });
}

impl KeySettings {
    /// The chord's name, as it is printed on a button.
    pub(crate) fn name(&self, chord: impl Into<KeyChord>) -> String {
        let chord = chord.into().resolved(&self.bindings);
        let key = match chord.key {
            ChordKey::Character(' ') => t!("key-space"),
            // The capital of ß is "SS", which is printed on no key.
            ChordKey::Character(it) if it.to_uppercase().len() > 1 => it.into(),
            ChordKey::Character(it) => it.to_uppercase().collect(),
            ChordKey::Named(code) => name_of(code).into(),
            ChordKey::Shortcut(_) => String::new(),
        };
        let ctrl = if chord.ctrl { self.ctrl_prefix() } else { "" };
        format!("{ctrl}{}{key}", if chord.shift { "⇧" } else { "" })
    }

    pub(crate) fn ctrl_prefix(&self) -> &'static str {
        if self.is_mac { "Cmd+" } else { "Ctrl+" }
    }
}

fn name_of(code: KeyCode) -> &'static str {
    match code {
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowUp => "↑",
        KeyCode::Escape => "Esc",
        KeyCode::Enter => "Enter",
        KeyCode::Tab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::F2 => "F2",
        KeyCode::F11 => "F11",
        _ => UNNAMED_KEY,
    }
}
