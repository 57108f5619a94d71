//! What the page's script calls. Each call waits for the game's next frame.

#![expect(unreachable_pub, reason = "the page calls these")]

use std::{cell::RefCell, collections::VecDeque};

use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::window::{Ime, PrimaryWindow, WindowEvent};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::kit::{
    clock, inbox::FileAndTextInbox, input, keys::PageKeymap, language::Languages, prelude::*, web,
};
use crate::theme::text;

thread_local! {
    static CALLS: RefCell<VecDeque<Box<dyn FnOnce(&mut World)>>> = RefCell::default();
}

fn in_the_next_frame(call: impl FnOnce(&mut World) + 'static) {
    CALLS.with_borrow_mut(|calls| calls.push_back(Box::new(call)));
    clock::wake();
}

pub(super) fn run_queued_calls(world: &mut World) {
    for call in CALLS.take() {
        call(world);
        world.insert_resource(super::LastPageCall);
    }
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    let file = Location::Memory(name.into(), bytes.into());
    in_the_next_frame(|world| world.resource_mut::<FileAndTextInbox>().file = Some(file));
}

/// Opens a share link or a maze.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    in_the_next_frame(|world| world.resource_mut::<FileAndTextInbox>().text = Some(text));
}

#[wasm_bindgen]
pub fn say(message: String) {
    in_the_next_frame(|world| world.resource_mut::<Notices>().say(message));
}

/// Leaves screens until `depth` are left above the title, or one has something to ask. An open
/// dialog counts as a screen, and closes in place of any.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back(depth: usize) {
    in_the_next_frame(move |world| {
        if let Some(dismiss) = world.resource::<PageKeymap>().dismiss.clone() {
            return input::send(dismiss, world);
        }
        for screens in (depth + 2..=world.resource::<ScreenStack>().len()).rev() {
            if world.resource::<ScreenStack>().len() == screens {
                world.trigger(ExitRequest::Back);
                world.flush();
            }
        }
    });
}

/// Opens the screens that were left again. `screens` is what `keep` was given for them.
#[wasm_bindgen(js_name = goForward)]
pub fn go_forward(screens: String) {
    in_the_next_frame(move |world| super::SavedScreenStack::resume(&screens, world));
}

#[wasm_bindgen(js_name = presenterIsOpen)]
pub fn presenter_is_open(is_open: bool) {
    in_the_next_frame(move |world| world.resource_mut::<PresenterView>().is_open = is_open);
}

/// The presenter's buttons count first, and then its scenes.
#[wasm_bindgen(js_name = presenterChose)]
pub fn presenter_chose(index: usize) {
    in_the_next_frame(move |world| {
        let briefing = world.resource::<PresenterView>().content.as_ref();
        let choice = briefing.and_then(|it| it.buttons.iter().chain(&it.scenes).nth(index));
        if let Some(action) = choice.map(|it| it.action.clone()) {
            input::send(action, world);
        }
    });
}

#[wasm_bindgen(js_name = languageArrived)]
pub fn language_arrived() {
    in_the_next_frame(|world| world.resource_mut::<Languages>().read_again());
}

/// Of the fonts that have a letter, that of the lowest rank draws it.
#[wasm_bindgen(js_name = addFont)]
pub fn add_font(rank: usize, regular: Vec<u8>, bold: Option<Vec<u8>>) {
    in_the_next_frame(move |_| text::add_fallback(rank, regular, bold));
}

/// What an input method has so far, or, once it is done, what it enters.
#[wasm_bindgen]
pub fn compose(value: String, is_done: bool) {
    in_the_next_frame(move |world| {
        web::composed();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let Ok(window) = windows.single(world) else { return };
        let cursor = Some((value.len(), value.len()));
        world.write_message(WindowEvent::Ime(if is_done {
            Ime::Commit { window, value }
        } else {
            Ime::Preedit { window, value, cursor }
        }));
    });
}

/// Another tab has written or removed this file.
#[wasm_bindgen(js_name = fileChanged)]
pub fn file_changed(path: &str) {
    FileWatcher::announce(path.as_ref());
}

/// A button of the standard gamepad has moved, or with 16 and 17 its left stick, across and down.
#[wasm_bindgen(js_name = padMoved)]
pub fn pad_moved(index: usize, value: f32) {
    #[expect(clippy::enum_glob_use, reason = "the table names nearly all of them")]
    use GamepadButton::*;
    const BUTTONS: [GamepadButton; 16] = [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ];
    in_the_next_frame(move |world| {
        let known = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next();
        let pad = known.unwrap_or_else(|| world.spawn(Gamepad::default()).id());
        let stick =
            |axis, value| RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value));
        world.write_message(match BUTTONS.get(index) {
            Some(&button) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            None if index == BUTTONS.len() => stick(GamepadAxis::LeftStickX, value),
            None => stick(GamepadAxis::LeftStickY, -value),
        });
    });
}
