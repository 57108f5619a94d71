//! Keys: what a page asks for, what the user has made of that, and what each is called.
//!
//! A key is known by the character that it types, never by its place, so a label is true on every
//! layout and two commands cannot meet on one key.

mod chord;
mod keymap;
mod layout;
pub(crate) mod shortcuts;

use bevy::prelude::*;
pub(crate) use chord::{Chord, Key, ctrl, digit, key, letter};
pub(crate) use keymap::Keymap;
pub(crate) use layout::{Struck, named};

use crate::library::{Bindings, ScreenShortcuts};
pub(crate) use crate::library::{Shortcut, shortcut};

/// Shown for a key that has no name here. The layout tests fail on it.
pub(crate) const UNNAMED: &str = "(?)";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keymap>()
        .insert_resource(Keys { is_mac: cfg!(target_os = "macos"), ..default() });
}

#[derive(Resource, Default)]
pub(crate) struct Keys {
    pub bindings: Bindings,
    /// Command stands in for Control. On the web, only the page knows.
    pub is_mac: bool,
    pub groups: Vec<ScreenShortcuts>,
}

/// Offers a screen's shortcuts for rebinding. They must be all that its pages have.
pub(crate) fn offer(app: &mut App, name: &'static str, lists: &[&[Shortcut]]) {
    app.world_mut()
        .resource_mut::<Keys>()
        .groups
        .push(ScreenShortcuts { name, shortcuts: lists.concat() });
}

impl Keys {
    /// As printed on a button.
    pub(crate) fn name(&self, chord: impl Into<Chord>) -> String {
        let chord = chord.into().resolved(&self.bindings);
        let key = match chord.key {
            Key::Character(' ') => "Space".into(),
            // Two letters in capitals, as for ß, are on no key.
            Key::Character(it) if it.to_uppercase().len() > 1 => it.into(),
            Key::Character(it) => it.to_uppercase().collect(),
            Key::Named(code) => name_of(code).into(),
            Key::Shortcut(_) => String::new(),
        };
        let ctrl = if chord.ctrl { self.command() } else { "" };
        format!("{ctrl}{}{key}", if chord.shift { "⇧" } else { "" })
    }

    pub(crate) fn command(&self) -> &'static str {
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
        _ => UNNAMED,
    }
}
