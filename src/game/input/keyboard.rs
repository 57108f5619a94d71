//! Looks keys up in the page's table, repeats held ones and moves a menu's focus.

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
};

use super::{
    Surface,
    chord::{Chord, Key, steering},
};
use crate::game::{action::Action, board::towards, clock::Moment, editor};

const FIRST_REPEAT: f32 = 0.24;
const NEXT_REPEAT: f32 = 0.11;

#[derive(Default)]
pub(super) struct Keyboard {
    down: Vec<KeyCode>,
    /// Keys whose actions repeat. The newest does, and an older one takes over when it is let go.
    held: Vec<(KeyCode, Chord, Action)>,
    last: Moment,
    pause: f32,
}

impl Keyboard {
    pub(super) fn handle(&mut self, input: &KeyboardInput, surface: &mut Surface) {
        let code = match input.key_code {
            KeyCode::NumpadEnter => KeyCode::Enter,
            code => code,
        };
        if !input.state.is_pressed() {
            self.down.retain(|&down| down != code);
            self.held.retain(|held| held.0 != code);
            return;
        }
        let ctrl = self.any(&[
            KeyCode::ControlLeft,
            KeyCode::ControlRight,
            KeyCode::SuperLeft,
            KeyCode::SuperRight,
        ]) && !self.any(&[KeyCode::AltRight]);
        let typed = input.text.as_deref().filter(|text| !text.contains(char::is_control));
        if let Some(text) = typed.filter(|_| surface.keymap.typing && !ctrl) {
            return surface.actions.push(Action::Editor(editor::Command::Type(text.into())));
        }
        if input.repeat {
            return;
        }
        self.down.push(code);
        if matches!(code, KeyCode::Enter | KeyCode::Space)
            && let Some(focused) = surface.focus.current()
        {
            return surface.actions.push(focused.clone());
        }
        let shifted = self.any(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let keys = [Some(Key::Place(code)), character(input).map(Key::Letter)];
        let mut chords = [shifted, false].into_iter().flat_map(|shift| {
            keys.into_iter().flatten().map(move |key| Chord { key, ctrl, shift })
        });
        match chords.find_map(|it| Some((it, surface.keymap.action(it)?.clone()))) {
            Some((chord, action)) => {
                if action.repeats() {
                    self.held.push((code, chord, action.clone()));
                    (self.last, self.pause) = (surface.clock.now(), FIRST_REPEAT);
                }
                surface.actions.push(action);
            }
            None => navigate(code, surface),
        }
    }

    pub(super) fn repeat(&mut self, surface: &mut Surface) {
        self.held.retain(|(_, chord, action)| surface.keymap.action(*chord) == Some(action));
        if let Some((_, _, action)) = self.held.last()
            && surface.clock.has_passed(self.last, self.pause)
        {
            surface.actions.push(action.clone());
            surface.clock.stay_awake();
            (self.last, self.pause) = (surface.clock.now(), NEXT_REPEAT);
        }
    }

    fn any(&self, codes: &[KeyCode]) -> bool {
        codes.iter().any(|code| self.down.contains(code))
    }
}

/// The character on a key; on a layout with no Latin letters, the one that a US keyboard has there.
fn character(input: &KeyboardInput) -> Option<char> {
    let Logical::Character(printed) = &input.logical_key else { return None };
    let latin = printed.chars().next().filter(char::is_ascii);
    let by_place = || format!("{:?}", input.key_code).strip_prefix("Key")?.chars().next();
    latin.or_else(by_place).map(|letter| letter.to_ascii_lowercase())
}

fn navigate(code: KeyCode, surface: &mut Surface) {
    let Some(current) = surface.focus.current().cloned() else { return };
    let steered = steering().find(|(_, chords)| chords.contains(&super::key(code)));
    match (code, steered) {
        (KeyCode::Backspace, _) => {
            surface.actions.extend(surface.keymap.action(super::key(KeyCode::Escape)).cloned());
        }
        (_, Some((way, _))) => {
            if let Some(next) = surface.targets.beside(&current, towards(way)) {
                surface.focus.choose(next);
            }
        }
        _ => {}
    }
}
