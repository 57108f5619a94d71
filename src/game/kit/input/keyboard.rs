//! Looks keys up in the page's table, repeats held ones and moves a menu's focus.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Surface, typing::type_into};
use crate::{
    game::kit::{
        action::Action,
        board::towards,
        clock::Timestamp,
        keys::{Chord, Key, Struck, key, named, shortcuts::steering},
    },
    library::Bindings,
};

/// In seconds. The system's own repeat waits so long that a held key stutters after one step.
const FIRST_REPEAT: f32 = 0.24;
const NEXT_REPEAT: f32 = 0.11;

const COMMAND: [KeyCode; 2] = [KeyCode::SuperLeft, KeyCode::SuperRight];

#[derive(Default)]
pub(super) struct Keyboard {
    /// Each key's place, and the key that the layout made of it.
    down: Vec<(KeyCode, KeyCode)>,
    /// Keys whose actions repeat. The newest does, and an older one takes over when it is let go.
    held: Vec<(KeyCode, Chord, Action)>,
    last: Timestamp,
    pause: f32,
}

impl Keyboard {
    pub(super) fn handle(&mut self, input: &KeyboardInput, keys: &Bindings, surface: &mut Surface) {
        let place = input.key_code;
        self.down.retain(|down| down.0 != place);
        if !input.state.is_pressed() {
            return self.held.retain(|held| held.0 != place);
        }
        self.down.push((place, named(input)));
        // A Mac's browser reports no release while Command is held, so the system's repeat serves.
        let hides_releases = self.any(&COMMAND);
        if hides_releases {
            self.held.clear();
        }
        let struck = Struck::new(input, self.modifiers());
        if surface.focus.field().is_some_and(|field| type_into(field, input, struck, surface)) {
            return;
        }
        let bound =
            struck.chords().find_map(|it| Some((it, surface.keymap.action(it, keys)?.clone())));
        if input.repeat {
            let again = bound.map(|(_, action)| action).filter(|it| hides_releases && it.repeats());
            return surface.actions.extend(again);
        }
        if let Some(typed) = struck.character().filter(|_| surface.keymap.listens && !struck.ctrl) {
            return surface.actions.push(Action::Key(typed));
        }
        if matches!(struck.key, Key::Named(KeyCode::Enter) | Key::Character(' '))
            && let Some(focused) = surface.focus.current().and_then(|it| it.role.action())
        {
            return surface.actions.push(focused.clone());
        }
        let Some((chord, action)) = bound else { return navigate(struck, keys, surface) };
        if action.repeats() && !hides_releases {
            self.held.push((place, chord, action.clone()));
            (self.last, self.pause) = (surface.clock.now(), FIRST_REPEAT);
        }
        surface.actions.push(action);
    }

    pub(super) fn repeat(&mut self, keys: &Bindings, surface: &mut Surface) {
        self.held.retain(|(_, chord, action)| surface.keymap.action(*chord, keys) == Some(action));
        if let Some((_, _, action)) = self.held.last()
            && surface.clock.has_passed(self.last, self.pause)
        {
            surface.actions.push(action.clone());
            surface.clock.stay_awake();
            (self.last, self.pause) = (surface.clock.now(), NEXT_REPEAT);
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

/// In a menu the keys that steer move the focus, and Backspace, a gamepad's east, goes back.
fn navigate(struck: Struck, keys: &Bindings, surface: &mut Surface) {
    if surface.focus.current().is_none_or(|target| target.role.action().is_none()) {
        return;
    }
    let is_struck = |&chord: &Chord| struck.chords().any(|it| chord.resolved(keys) == it);
    if struck.key == Key::Named(KeyCode::Backspace) {
        surface.actions.extend(surface.keymap.action(key(KeyCode::Escape), keys).cloned());
    } else if let Some((way, _)) = steering().find(|(_, chords)| chords.iter().any(is_struck)) {
        surface.focus.move_towards(towards(way));
    }
}
