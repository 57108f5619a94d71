//! A gamepad presses keys, so it works wherever the keyboard does.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowEvent,
};

use super::Backlog;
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

pub(super) fn press_keys(
    gamepads: Query<&Gamepad>,
    mut backlog: ResMut<Backlog>,
    mut down: Local<[bool; KEYS.len()]>,
    mut last_used: Local<Timestamp>,
    clock: Res<Clock>,
) {
    for ((button, key_code, character, way), down) in KEYS.into_iter().zip(&mut *down) {
        // A stick lets go later than it takes hold, so that it does not chatter.
        let least = if *down { 0.45 } else { 0.72 };
        let pressed = gamepads.iter().any(|pad| {
            pad.pressed(button) || pad.just_pressed(button) || pad.left_stick().dot(way) > least
        });
        if std::mem::replace(down, pressed) != pressed {
            *last_used = clock.now();
            backlog.0.push_back(WindowEvent::KeyboardInput(KeyboardInput {
                key_code,
                logical_key: Key::Character(character.into()),
                state: if pressed { ButtonState::Pressed } else { ButtonState::Released },
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            }));
        }
    }
    // A gamepad cannot wake a sleeping window, so one that is plugged in is asked (often,
    // while in use), and the game looks for a new one now and then.
    if !gamepads.is_empty() {
        clock.wake_in(if clock.since(*last_used) < 30.0 { 0.035 } else { 0.3 });
    } else if cfg!(gamepad) {
        clock.wake_in(4.5);
    }
}
