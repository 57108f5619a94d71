//! The bridge to the web page, whose script defines `mazeHost` and calls `openFile` and `openText`.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    window::PrimaryWindow,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::{
    Phase,
    action::{Action, Actions},
    clock,
    exchange::{Arrival, Exchange},
    storage::Place,
};

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    /// Shows the file picker.
    fn pick();
    pub fn download(name: &str, text: &str);
    /// Puts a share code in the address bar, and returns the whole link.
    pub fn link(code: &str) -> String;
    /// Asks for a line of text in the browser's own dialog, which brings up a phone's keyboard.
    pub fn ask(label: &str, value: &str) -> Option<String>;
    /// The window's title has changed. The first call says that the game is running.
    fn retitle(title: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn later(callback: &JsValue);
}

thread_local! {
    static ARRIVAL: RefCell<Option<Arrival>> = const { RefCell::new(None) };
    static WAKER: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    arrive(Arrival::File(Place::Memory(name.into(), bytes.into())));
}

/// Opens a share link or a maze.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    arrive(Arrival::Text(text));
}

fn arrive(arrival: Arrival) {
    ARRIVAL.set(Some(arrival));
    clock::wake();
}

pub(super) fn plugin(app: &mut App) {
    WAKER.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    // A frame that a wake-up runs at once would never let the browser paint, so a timer sends it.
    clock::wake_with(|| later(&Closure::once_into_js(wake_now)));
    app.add_systems(Update, take_arrival.in_set(Phase::Input)).add_systems(Last, tell_page);
}

fn wake_now() {
    WAKER.with_borrow(|waker| waker.as_ref().map(|it| it.send_event(WinitUserEvent::WakeUp)));
}

fn take_arrival(mut exchange: ResMut<Exchange>) {
    if let Some(arrival) = ARRIVAL.take() {
        exchange.arrive(arrival);
    }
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
