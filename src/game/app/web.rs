//! The web page's way in: its script calls `openFile` and `openText`.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    window::PrimaryWindow,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::game::kit::{
    Phase,
    action::{Action, Actions},
    clock,
    inbox::Inbox,
    storage::Location,
    web::{pick, retitle},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn later(callback: &JsValue);
}

thread_local! {
    static FILE: RefCell<Option<Location>> = const { RefCell::new(None) };
    static TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
    static WAKER: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = openFile)]
#[expect(unreachable_pub, reason = "the page calls it")]
pub fn open_file(name: String, bytes: Vec<u8>) {
    FILE.set(Some(Location::Memory(name.into(), bytes.into())));
    clock::wake();
}

/// Opens a share link or a maze.
#[wasm_bindgen(js_name = openText)]
#[expect(unreachable_pub, reason = "the page calls it")]
pub fn open_text(text: String) {
    TEXT.set(Some(text));
    clock::wake();
}

pub(super) fn plugin(app: &mut App) {
    WAKER.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    // A frame that a wake-up runs at once would never let the browser paint, so a timer sends it.
    clock::wake_with(|| later(&Closure::once_into_js(wake_now)));
    // Before the input, where a text field takes what was pasted.
    app.add_systems(Update, fill_inbox.before(Phase::Input)).add_systems(Last, tell_page);
}

fn wake_now() {
    WAKER.with_borrow(|waker| waker.as_ref().map(|it| it.send_event(WinitUserEvent::WakeUp)));
}

fn fill_inbox(mut inbox: ResMut<Inbox>) {
    inbox.file = FILE.take().or(inbox.file.take());
    inbox.text = TEXT.take().or(inbox.text.take());
}

fn tell_page(
    actions: Res<Actions>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut told: Local<String>,
) {
    if actions.contains(&Action::OpenFile) {
        pick();
    }
    if *told != window.title {
        told.clone_from(&window.title);
        retitle(&told);
    }
}
