//! A gamepad presses the usual keys, so it works wherever the keyboard does.

use bevy::input::{
    ButtonState,
    gamepad::GamepadEvent,
    keyboard::{Key, KeyboardInput},
};
use bevy::prelude::*;

use super::{InputQueue, QueuedInput};
use crate::game::kit::clock::{Clock, Timestamp};

/// For each button: the key that it presses, the key's character, and the direction of the left
/// stick that presses it too.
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

/// The state of all gamepads, which act as one.
#[derive(Default)]
pub(super) struct GamepadState {
    buttons: ButtonInput<GamepadButton>,
    stick: Vec2,
    keys_down: [bool; KEYS.len()],
    last_used: Timestamp,
}

/// Follows each change in turn, since whole taps may have come and gone while the window slept.
pub(super) fn press_keys(
    mut events: MessageReader<GamepadEvent>,
    gamepads: Query<(), With<Gamepad>>,
    mut queue: ResMut<InputQueue>,
    mut pad: Local<GamepadState>,
    clock: Res<Clock>,
) {
    let GamepadState { buttons, stick, keys_down, last_used } = &mut *pad;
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
            // The stick releases at a smaller tilt than it presses, so that it does not flicker.
            let pressed =
                buttons.pressed(button) || stick.dot(way) > if *down { 0.45 } else { 0.72 };
            if std::mem::replace(down, pressed) != pressed {
                *last_used = clock.now();
                queue.0.push_back(QueuedInput::Pad(KeyboardInput {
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
    // A gamepad cannot wake a desktop's window, so the game polls: often while one is in use, and
    // now and then to find a new one. On the web, the page does the watching.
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
