//! Turns keys, pointers, gamepads and screen readers into actions, in the order in which they came.

mod gamepad;
mod keyboard;
mod pointer;
mod screen_reader;
mod second_window;
mod typing;

use std::collections::VecDeque;

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::ui_widgets::ImeSystems;
use bevy::window::{PrimaryWindow, WindowEvent};
use keyboard::HeldKeys;
use pointer::PointerState;
use second_window::SecondWindowPointer;

use super::FramePhase;
use super::action::{Action, Actions};
use super::clock::Clock;
use super::inbox::FileAndTextInbox;
use super::keys::{KeySettings, PageKeymap};
use super::share::PendingCopy;
use super::ui::{HitTargets, HoveredAction, KeyboardFocus, TextFieldEditor};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // A gamepad adds to the backlog, and `make_actions` begins the frame's actions afresh.
    let in_order = (gamepad::press_keys, make_actions, screen_reader::handle_requests).chain();
    app.add_message::<ActionRequest>()
        .init_resource::<Actions>()
        .init_resource::<InputQueue>()
        // An input method's events go through the queue, to `typing::compose`.
        .configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false))
        .add_systems(Update, in_order.in_set(FramePhase::Input));
}

/// Events that are not handled yet. After an action that may change the page, the rest wait a
/// frame, so that each key is looked up on the page that the user meant it for.
#[derive(Resource, Default)]
struct InputQueue(VecDeque<QueuedInput>);

enum QueuedInput {
    Window(WindowEvent),
    /// The key that a gamepad's button stands for, whatever the user has rebound.
    Pad(KeyboardInput),
    #[cfg(target_family = "wasm")]
    Action(Action),
}

/// Queues an action that comes from the web page and not from the window.
#[cfg(target_family = "wasm")]
pub(crate) fn send(action: Action, world: &mut World) {
    world.resource_mut::<InputQueue>().0.push_back(QueuedInput::Action(action));
}

/// The page as it was last shown, and where its actions go.
#[derive(SystemParam)]
struct PageInput<'w, 's> {
    keymap: Res<'w, PageKeymap>,
    targets: Res<'w, HitTargets>,
    clock: Res<'w, Clock>,
    focus: KeyboardFocus<'w>,
    hovered: ResMut<'w, HoveredAction>,
    fields: TextFieldEditor<'w, 's>,
    to_copy: ResMut<'w, PendingCopy>,
    actions: ResMut<'w, Actions>,
}

fn make_actions(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut page: PageInput,
    mut inbox: ResMut<FileAndTextInbox>,
    window: Single<&Window, With<PrimaryWindow>>,
    (keys, mut second): (Res<KeySettings>, SecondWindowPointer),
    (mut keyboard, mut pad, mut pointer): (Local<HeldKeys>, Local<HeldKeys>, Local<PointerState>),
) {
    let (own, usual) = (&keys.bindings, &Bindings::default());
    page.actions.clear();
    pointer.begin_frame(&page.clock);
    if let Some(field) = page.focus.field() {
        inbox.text.take().inspect(|pasted| page.fields.insert(field, pasted));
    }
    if page.fields.are_busy() {
        page.clock.stay_awake();
    }
    queue.0.extend(events.read().cloned().map(QueuedInput::Window));
    while page.actions.iter().all(Action::keeps_the_page) {
        page.actions.extend(page.fields.changes());
        match queue.0.pop_front() {
            None => {
                keyboard.repeat(own, &mut page);
                return pad.repeat(usual, &mut page);
            }
            #[cfg(target_family = "wasm")]
            Some(QueuedInput::Action(action)) => page.actions.push(action),
            Some(QueuedInput::Pad(input)) => pad.handle(&input, usual, &mut page),
            Some(QueuedInput::Window(event)) if let Some(actions) = second.handle(&event) => {
                page.actions.extend(actions);
            }
            Some(QueuedInput::Window(event)) => match event {
                WindowEvent::KeyboardInput(input) => keyboard.handle(&input, own, &mut page),
                WindowEvent::Ime(event) => typing::compose(event, &mut page),
                WindowEvent::WindowFocused(event) if !event.focused => *keyboard = default(),
                WindowEvent::WindowCloseRequested(_) => page.actions.push(Action::Quit),
                WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                    inbox.file = Some(Location::Disk(path_buf));
                }
                event => pointer.handle(&event, window.scale_factor(), &mut page),
            },
        }
    }
    page.clock.stay_awake();
}
