//! Looks keys up in the page's table, repeats held ones and moves a menu's focus.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{PageInput, typing::type_into};
use crate::game::kit::action::Action;
use crate::game::kit::board::unit_vector;
use crate::game::kit::clock::Timestamp;
use crate::game::kit::keys::{
    ChordKey, KeyChord, KeyPress, key, logical_key_code, shortcuts::direction_keys,
};
use crate::library::Bindings;

/// In seconds. The system's own repeat waits so long that a held key stutters after one step.
const FIRST_REPEAT: f32 = 0.24;
const NEXT_REPEAT: f32 = 0.11;

const COMMAND: [KeyCode; 2] = [KeyCode::SuperLeft, KeyCode::SuperRight];

/// Which keys are down, and which of them repeats.
#[derive(Default)]
pub(super) struct HeldKeys {
    /// For each key that is down: its place, and the key that the layout made of it.
    down: Vec<(KeyCode, KeyCode)>,
    /// Keys whose actions repeat. The newest does, and an older one takes over when it is let go.
    held: Vec<(KeyCode, KeyChord, Action)>,
    last: Timestamp,
    pause: f32,
}

impl HeldKeys {
    pub(super) fn handle(&mut self, input: &KeyboardInput, keys: &Bindings, page: &mut PageInput) {
        let place = input.key_code;
        self.down.retain(|down| down.0 != place);
        if !input.state.is_pressed() {
            return self.held.retain(|held| held.0 != place);
        }
        self.down.push((place, logical_key_code(input)));
        // A Mac's browser reports no release while Command is held, so the system's repeat serves.
        let hides_releases = self.any(&COMMAND);
        if hides_releases {
            self.held.clear();
        }
        let press = KeyPress::new(input, self.modifiers());
        if page.focus.field().is_some_and(|field| type_into(field, input, press, page)) {
            return;
        }
        let bound = press.chords().find_map(|it| Some((it, page.keymap.action(it, keys)?.clone())));
        if input.repeat {
            let again = bound.map(|(_, action)| action).filter(|it| hides_releases && it.repeats());
            return page.actions.extend(again);
        }
        if let Some(typed) = press.character().filter(|_| page.keymap.listens && !press.ctrl) {
            return page.actions.push(Action::TypeCharacter(typed));
        }
        if matches!(press.key, ChordKey::Named(KeyCode::Enter) | ChordKey::Character(' '))
            && let Some(focused) = page.focus.current().and_then(|it| it.role.action())
        {
            return page.actions.push(focused.clone());
        }
        let Some((chord, action)) = bound else { return navigate(press, keys, page) };
        if action.repeats() && !hides_releases {
            self.held.push((place, chord, action.clone()));
            (self.last, self.pause) = (page.clock.now(), FIRST_REPEAT);
        }
        page.actions.push(action);
    }

    pub(super) fn repeat(&mut self, keys: &Bindings, page: &mut PageInput) {
        self.held.retain(|(_, chord, action)| page.keymap.action(*chord, keys) == Some(action));
        if let Some((_, _, action)) = self.held.last()
            && page.clock.has_passed(self.last, self.pause)
        {
            page.actions.push(action.clone());
            page.clock.stay_awake();
            (self.last, self.pause) = (page.clock.now(), NEXT_REPEAT);
        }
    }

    /// Control or Command, Shift, and Alt.
    fn modifiers(&self) -> [bool; 3] {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight};
        // Windows sends AltGr as Control with the right Alt.
        let ctrl = self.any(&[ControlLeft, ControlRight]) && !self.any(&[AltRight]);
        let (shift, alt) = (self.any(&[ShiftLeft, ShiftRight]), self.any(&[AltLeft, AltRight]));
        [ctrl || self.any(&COMMAND), shift, alt]
    }

    fn any(&self, codes: &[KeyCode]) -> bool {
        self.down.iter().any(|(_, code)| codes.contains(code))
    }
}

/// In a menu the direction keys move the focus, and Backspace (a gamepad's east button) goes back.
fn navigate(press: KeyPress, keys: &Bindings, page: &mut PageInput) {
    if page.focus.current().is_none_or(|target| target.role.action().is_none()) {
        return;
    }
    let is_pressed = |&chord: &KeyChord| press.chords().any(|it| chord.resolved(keys) == it);
    if press.key == ChordKey::Named(KeyCode::Backspace) {
        page.actions.extend(page.keymap.action(key(KeyCode::Escape), keys).cloned());
    } else if let Some((way, _)) =
        direction_keys().find(|(_, chords)| chords.iter().any(is_pressed))
    {
        page.focus.move_towards(unit_vector(way));
    }
}
