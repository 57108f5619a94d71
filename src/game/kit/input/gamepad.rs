//! A gamepad presses the usual keys, so it works wherever the keyboard does.

use bevy::{
    input::{
        ButtonState,
        gamepad::GamepadEvent,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};

use super::{Backlog, Input};
use crate::game::kit::clock::{Clock, Timestamp};

/// Each button's key, the key's character, and the way of the left stick that presses it too.
const KEYS: [(GamepadButton, KeyCode, &str, Vec2); 13] = [
    (GamepadButton::DPadRight, KeyCode::ArrowRight, "", Vec2::X),
    (GamepadButton::DPadDown, KeyCode::ArrowDown, "", Vec2::NEG_Y),
    (GamepadButton::DPadLeft, KeyCode::ArrowLeft, "", Vec2::NEG_X),
    (GamepadButton::DPadUp, KeyCode::ArrowUp, "", Vec2::Y),
    (GamepadButton::South, KeyCode::Space, "", Vec2::ZERO),
    (GamepadButton::East, KeyCode::Backspace, "", Vec2::ZERO),
    (GamepadButton::West, KeyCode::KeyB, "b", Vec2::ZERO),
    (GamepadButton::North, KeyCode::KeyH, "h", Vec2::ZERO),
    (GamepadButton::LeftTrigger, KeyCode::PageUp, "", Vec2::ZERO),
    (GamepadButton::RightTrigger, KeyCode::PageDown, "", Vec2::ZERO),
    (GamepadButton::LeftTrigger2, KeyCode::KeyR, "r", Vec2::ZERO),
    (GamepadButton::Select, KeyCode::Escape, "", Vec2::ZERO),
    (GamepadButton::Start, KeyCode::Tab, "", Vec2::ZERO),
];

/// All gamepads as one.
#[derive(Default)]
pub(super) struct Pad {
    buttons: ButtonInput<GamepadButton>,
    stick: Vec2,
    keys_down: [bool; KEYS.len()],
    last_used: Timestamp,
}

/// Follows each change in turn, since whole taps may have come and gone while the window slept.
pub(super) fn press_keys(
    mut events: MessageReader<GamepadEvent>,
    gamepads: Query<(), With<Gamepad>>,
    mut backlog: ResMut<Backlog>,
    mut pad: Local<Pad>,
    clock: Res<Clock>,
) {
    let Pad { buttons, stick, keys_down, last_used } = &mut *pad;
    for event in events.read() {
        match event {
            GamepadEvent::Button(it) if it.state.is_pressed() => buttons.press(it.button),
            GamepadEvent::Button(it) => buttons.release(it.button),
            GamepadEvent::Axis(it) if it.axis == GamepadAxis::LeftStickX => stick.x = it.value,
            GamepadEvent::Axis(it) if it.axis == GamepadAxis::LeftStickY => stick.y = it.value,
            GamepadEvent::Axis(_) => {}
            GamepadEvent::Connection(_) => (*buttons, *stick) = default(),
        }
        for ((button, key_code, character, way), down) in KEYS.into_iter().zip(&mut *keys_down) {
            // A stick lets go later than it takes hold, so that it does not chatter.
            let pressed =
                buttons.pressed(button) || stick.dot(way) > if *down { 0.45 } else { 0.72 };
            if std::mem::replace(down, pressed) != pressed {
                *last_used = clock.now();
                backlog.0.push_back(Input::Pad(KeyboardInput {
                    key_code,
                    logical_key: Key::Character(character.into()),
                    state: if pressed { ButtonState::Pressed } else { ButtonState::Released },
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                }));
            }
        }
    }
    // A gamepad cannot wake a desktop's window, so one that is plugged in is asked (often, while
    // in use), and the game looks for a new one now and then. A web page watches for the game.
    if cfg!(all(gamepad, not(target_family = "wasm"))) {
        let is_in_use = clock.since(*last_used) < 30.0;
        clock.wake_in(if gamepads.is_empty() {
            4.5
        } else if is_in_use {
            0.035
        } else {
            0.3
        });
    }
}
