//! The game as a web page: what it tells the page's script, and asks of it.

mod calls;
mod presenter;
mod text;

use std::cell::RefCell;

use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::PrimaryWindow;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::visit::SavedScreenStack;
use crate::game::kit::{
    clock,
    keys::{KeySettings, PageKeymap},
    prelude::*,
    web,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn later(callback: &JsValue);
}

thread_local! {
    static WAKER: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

/// Is inserted afresh by each call from the page.
#[derive(Resource, Default)]
struct LastPageCall;

pub(super) fn plugin(app: &mut App) {
    WAKER.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    // A frame that a wake-up runs at once would never let the browser paint, so a timer sends it.
    clock::set_waker(|| later(&Closure::once_into_js(wake_now)));
    app.world_mut().resource_mut::<KeySettings>().is_mac = web::is_mac();
    app.init_resource::<LastPageCall>()
        .insert_resource(RenderErrorHandler(|_, _, _| {
            web::fail();
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Startup, |world: &mut World| {
            SavedScreenStack::resume(&web::resumed().unwrap_or_default(), world);
        })
        .add_systems(First, calls::run_queued_calls)
        .add_systems(Last, (text::ask_for_fonts, text::place_input_method, text::announce))
        .add_systems(
            Last,
            (ask_page, presenter::send_presenter_content, keep_visit.run_if(has_moved), retitle)
                .chain(),
        );
}

fn wake_now() {
    WAKER.with_borrow(|waker| waker.as_ref().map(|it| it.send_event(WinitUserEvent::WakeUp)));
}

fn ask_page(actions: Res<Actions>, mut kit: KitServices) {
    for action in actions.iter() {
        match action {
            Action::OpenFile => web::pick(),
            Action::OpenLink(address) => web::visit(address),
            Action::Paste => web::paste(),
            Action::ToggleFullScreen | Action::EnterFullScreen
                if !web::full_screen(*action == Action::ToggleFullScreen) =>
            {
                kit.notices.say(t!("ui-no-full-screen"));
            }
            _ => {}
        }
    }
    if let Some(clipping) = kit.clipboard.0.take() {
        web::copy(&clipping.text, &clipping.confirmation);
    }
}

/// After an action that may change what is open, and when what moved by itself has come to rest.
fn has_moved(
    (actions, stack, clock): (Res<Actions>, Res<ScreenStack>, Res<Clock>),
    called: Res<LastPageCall>,
    mut was_moving: Local<bool>,
) -> bool {
    let counts = |action: &Action| match action {
        Action::Pointer(gesture) => gesture.phase == PointerPhase::Up,
        action => !matches!(action, Action::Camera(_)),
    };
    let is_moving = clock.sleep_duration().is_zero();
    let has_settled = std::mem::replace(&mut *was_moving, is_moving) && !is_moving;
    called.is_changed() || has_settled || stack.is_changed() || actions.iter().any(counts)
}

fn keep_visit(world: &mut World) {
    let visit = SavedScreenStack::capture(world);
    web::keep(
        &visit.to_text(),
        // So the browser's Back has a dialog to close, even on the title screen.
        visit.depth() + usize::from(world.resource::<PageKeymap>().dismiss.is_some()),
        web::linked().is_some_and(|link| visit.is_showing_link(&link)),
    );
}

fn retitle(window: Single<&Window, With<PrimaryWindow>>, mut told: Local<String>) {
    if *told != window.title {
        told.clone_from(&window.title);
        web::retitle(&told);
    }
}
