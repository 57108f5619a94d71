//! Turns keys, pointers and gamepads into actions, in the order in which they came.

mod chord;
mod gamepad;
mod keyboard;
mod pointer;

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
pub use chord::{Chord, Keymap, ctrl, key, letter, steering};
use keyboard::Keyboard;
use pointer::Pointer;
pub use pointer::{Gesture, Touching};

use super::{
    Phase,
    action::{Action, Actions},
    clock::Clock,
    exchange::{Arrival, Exchange},
    storage::Place,
    ui::{Focus, Targets},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<Keymap>()
        .init_resource::<Backlog>()
        .add_systems(Update, (gamepad::press_keys, interpret).chain().in_set(Phase::Input));
}

/// Events that wait for the page that an earlier one brings up.
#[derive(Resource, Default)]
struct Backlog(VecDeque<WindowEvent>);

/// The page as it was last shown, and where its actions go.
#[derive(bevy::ecs::system::SystemParam)]
struct Surface<'w> {
    keymap: Res<'w, Keymap>,
    targets: Res<'w, Targets>,
    clock: Res<'w, Clock>,
    focus: ResMut<'w, Focus>,
    actions: ResMut<'w, Actions>,
}

fn interpret(
    mut events: MessageReader<WindowEvent>,
    mut backlog: ResMut<Backlog>,
    mut surface: Surface,
    mut exchange: ResMut<Exchange>,
    window: Single<&Window, With<PrimaryWindow>>,
    (mut keyboard, mut pointer): (Local<Keyboard>, Local<Pointer>),
) {
    surface.actions.clear();
    backlog.0.extend(events.read().cloned());
    while surface.actions.iter().all(Action::keeps_the_page) {
        match backlog.0.pop_front() {
            None => return keyboard.repeat(&mut surface),
            Some(WindowEvent::KeyboardInput(input)) => keyboard.handle(&input, &mut surface),
            Some(WindowEvent::WindowFocused(event)) if !event.focused => *keyboard = default(),
            Some(WindowEvent::WindowCloseRequested(_)) => surface.actions.push(Action::Quit),
            Some(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile {
                path_buf, ..
            })) => {
                exchange.arrive(Arrival::File(Place::Disk(path_buf)));
            }
            Some(event) => pointer.handle(&event, window.scale_factor(), &mut surface),
        }
    }
    surface.clock.stay_awake();
}
