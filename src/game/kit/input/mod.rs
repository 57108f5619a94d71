//! Turns keys, pointers, gamepads and screen readers into actions, in the order in which they came.

mod aside;
mod assistive;
mod gamepad;
mod keyboard;
mod pointer;
mod typing;

use std::collections::VecDeque;

use aside::AsidePointer;
use bevy::{
    a11y::ActionRequest,
    ecs::system::SystemParam,
    input::keyboard::KeyboardInput,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use keyboard::Keyboard;
use pointer::Pointer;

use super::{
    Phase,
    action::{Action, Actions},
    clock::Clock,
    inbox::Inbox,
    keys::{Keymap, Keys},
    share::ToCopy,
    ui::{Fields, Focus, Hovered, Targets},
};
use crate::library::{Bindings, Location};

pub(super) fn plugin(app: &mut App) {
    // A gamepad adds to the backlog, and `interpret` begins the frame's actions afresh.
    let in_order = (gamepad::press_keys, interpret, assistive::obey).chain();
    app.add_message::<ActionRequest>()
        .init_resource::<Actions>()
        .init_resource::<Backlog>()
        .add_systems(Update, in_order.in_set(Phase::Input));
}

/// Events that wait for the page that an earlier one brings up.
#[derive(Resource, Default)]
struct Backlog(VecDeque<Input>);

enum Input {
    Window(WindowEvent),
    /// The key that a gamepad's button stands for, whatever the user has rebound.
    Pad(KeyboardInput),
    #[cfg(target_family = "wasm")]
    Action(Action),
}

/// For an action that comes from outside the window.
#[cfg(target_family = "wasm")]
pub(crate) fn send(action: Action, world: &mut World) {
    world.resource_mut::<Backlog>().0.push_back(Input::Action(action));
}

/// The page as it was last shown, and where its actions go.
#[derive(SystemParam)]
struct Surface<'w, 's> {
    keymap: Res<'w, Keymap>,
    targets: Res<'w, Targets>,
    clock: Res<'w, Clock>,
    focus: Focus<'w>,
    hovered: ResMut<'w, Hovered>,
    fields: Fields<'w, 's>,
    to_copy: ResMut<'w, ToCopy>,
    actions: ResMut<'w, Actions>,
}

fn interpret(
    mut events: MessageReader<WindowEvent>,
    mut backlog: ResMut<Backlog>,
    mut surface: Surface,
    mut inbox: ResMut<Inbox>,
    window: Single<&Window, With<PrimaryWindow>>,
    (keys, mut second): (Res<Keys>, AsidePointer),
    (mut keyboard, mut pad, mut pointer): (Local<Keyboard>, Local<Keyboard>, Local<Pointer>),
) {
    let (own, usual) = (&keys.bindings, &Bindings::default());
    surface.actions.clear();
    pointer.begin_frame(&surface.clock);
    if let Some(field) = surface.focus.field() {
        inbox.text.take().inspect(|pasted| surface.fields.insert(field, pasted));
    }
    if surface.fields.are_busy() {
        surface.clock.stay_awake();
    }
    backlog.0.extend(events.read().cloned().map(Input::Window));
    while surface.actions.iter().all(Action::keeps_the_page) {
        surface.actions.extend(surface.fields.changes());
        match backlog.0.pop_front() {
            None => {
                keyboard.repeat(own, &mut surface);
                return pad.repeat(usual, &mut surface);
            }
            #[cfg(target_family = "wasm")]
            Some(Input::Action(action)) => surface.actions.push(action),
            Some(Input::Pad(input)) => pad.handle(&input, usual, &mut surface),
            Some(Input::Window(event)) if let Some(actions) = second.handle(&event) => {
                surface.actions.extend(actions);
            }
            Some(Input::Window(event)) => match event {
                WindowEvent::KeyboardInput(input) => keyboard.handle(&input, own, &mut surface),
                WindowEvent::WindowFocused(event) if !event.focused => *keyboard = default(),
                WindowEvent::WindowCloseRequested(_) => {
                    surface.actions.push(Action::Quit);
                }
                WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                    inbox.file = Some(Location::Disk(path_buf));
                }
                event => pointer.handle(&event, window.scale_factor(), &mut surface),
            },
        }
    }
    surface.clock.stay_awake();
}
