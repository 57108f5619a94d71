//! Looks keys up in the page's table, repeats held ones and moves a menu's focus.

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
};

use super::{
    Surface,
    typing::{Press, type_into},
};
use crate::game::kit::{
    action::Action,
    board::towards,
    clock::Timestamp,
    keys::{Chord, Key, key, steering, us_character},
};

/// In seconds. The system's own repeat waits so long that a held key stutters after one step.
const FIRST_REPEAT: f32 = 0.24;
const NEXT_REPEAT: f32 = 0.11;

#[derive(Default)]
pub(super) struct Keyboard {
    down: Vec<KeyCode>,
    /// Keys whose actions repeat. The newest does, and an older one takes over when it is let go.
    held: Vec<(KeyCode, Chord, Action)>,
    last: Timestamp,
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
        // Windows sends AltGr as Control with the right Alt.
        let ctrl = self.any(&[
            KeyCode::ControlLeft,
            KeyCode::ControlRight,
            KeyCode::SuperLeft,
            KeyCode::SuperRight,
        ]) && !self.any(&[KeyCode::AltRight]);
        let shift = self.any(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let (alt, character) = (self.any(&[KeyCode::AltLeft, KeyCode::AltRight]), character(input));
        if let Some(field) = surface.focus.field()
            && type_into(field, Press { input, character, ctrl, shift, alt }, surface)
        {
            return;
        }
        if input.repeat {
            return;
        }
        self.down.push(code);
        if matches!(code, KeyCode::Enter | KeyCode::Space)
            && let Some(focused) = surface.focus.current().and_then(|it| it.role.action())
        {
            return surface.actions.push(focused.clone());
        }
        let keys = [Some(Key::Place(code)), character.map(Key::Letter)];
        let mut chords = [shift, false].into_iter().flat_map(|shift| {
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
    let by_place = || us_character(input.key_code).filter(char::is_ascii_alphabetic);
    latin.or_else(by_place).map(|letter| letter.to_ascii_lowercase())
}

/// In a menu the arrows move the focus, and Backspace, which is a gamepad's east, goes back.
fn navigate(code: KeyCode, surface: &mut Surface) {
    if surface.focus.current().is_none_or(|target| target.role.action().is_none()) {
        return;
    }
    if code == KeyCode::Backspace {
        surface.actions.extend(surface.keymap.action(key(KeyCode::Escape)).cloned());
    } else if let Some((way, _)) = steering().find(|(_, chords)| chords.contains(&key(code))) {
        surface.focus.move_towards(towards(way));
    }
}
