//! What only a desktop's window needs: an icon, full screen, the clipboard, links, waking for saved files and
//! screen readers, and plain words when it cannot open.

use std::{mem, thread, time::Duration};

use bevy::a11y::AccessibilityRequested;
use bevy::app::{TerminalCtrlCHandlerPlugin, ctrlc};
use bevy::clipboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::window::{PrimaryWindow, WindowCreated};
use bevy::winit::{
    EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent, accessibility::WinitActionRequestHandlers,
};

use crate::game::kit::{clock, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let proxy = std::sync::Mutex::new(proxy);
    clock::set_waker(move || _ = proxy.lock().map(|it| it.send_event(WinitUserEvent::WakeUp)));
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            wake_for_screen_readers.run_if(on_message::<WindowCreated>.and_then(run_once)),
        ),
    )
    .add_systems(Update, (full_screen, serve_clipboard, open_links).in_set(FramePhase::Advance));
    #[cfg(target_os = "macos")]
    app.add_systems(Update, super::mac::take_over_quit.run_if(on_message::<WindowCreated>));
}

/// The system can end full screen too, unknown to Bevy, so it is asked how things stand.
fn full_screen(
    actions: Res<Actions>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut presenter: ResMut<PresenterView>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(window) = all.get_window(*window) else { return };
        let toggles = actions.contains(&Action::ToggleFullScreen);
        if window.fullscreen().is_none() && (toggles || actions.contains(&Action::EnterFullScreen))
        {
            window.set_fullscreen(Some(winit::window::Fullscreen::Borderless(None)));
        } else if toggles {
            window.set_fullscreen(None);
        }
        presenter.is_full_screen = window.fullscreen().is_some();
    });
}

fn serve_clipboard(actions: Res<Actions>, mut clipboard: ResMut<Clipboard>, mut kit: KitServices) {
    if let Some(clipping) = kit.clipboard.0.take() {
        match clipboard.set_text(clipping.text) {
            Ok(()) => kit.notices.say(clipping.confirmation),
            Err(_) => kit.notices.warn(t!("app-no-clipboard")),
        }
    }
    if actions.contains(&Action::Paste) {
        match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => kit.inbox.text = Some(text),
            _ => kit.notices.say(t!("app-nothing-to-paste")),
        }
    }
}

fn open_links(actions: Res<Actions>, mut notices: ResMut<Notices>) {
    for action in actions.iter() {
        if let Action::OpenLink(address) = action
            && let Err(why) = open::that_detached(address)
        {
            notices.warn(t!("app-link-not-opened", why = why));
        }
    }
}

/// A screen reader's arrival and its requests wake no window, so a thread looks for them.
fn wake_for_screen_readers(
    handlers: Res<WinitActionRequestHandlers>,
    arrival: Res<AccessibilityRequested>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let arrival = arrival.clone();
    let look = move || {
        let (mut has_arrived, mut was_asked) = (false, false);
        loop {
            thread::sleep(Duration::from_millis(100));
            let is_asked = queues.iter().any(|queue| queue.lock().is_ok_and(|it| !it.is_empty()));
            let arrives = !mem::replace(&mut has_arrived, arrival.get()) && has_arrived;
            // One frame takes a request from its queue, and the next obeys it.
            if mem::replace(&mut was_asked, is_asked) || is_asked || arrives {
                clock::wake();
            }
        }
    };
    if let Err(error) = thread::Builder::new().name("screen reader".into()).spawn(look) {
        warn!("cannot wake for a screen reader: {error}");
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let pixels = Art::from(Sprite::Rescuer).default_image().map(|vector| vector.render_rgba(128));
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, 128, 128).ok());
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

/// The engine's own handler wakes no window. This must come first, or that one is kept.
pub(super) fn wake_for_ctrl_c() {
    _ = ctrlc::try_set_handler(|| {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        clock::wake();
    });
}

/// The engine reports a missing display, library or graphics driver only by panicking.
pub(super) fn explain_failures() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let Some(advice) = advice(panic.payload_as_str().unwrap_or_default()) else {
            return usual(panic);
        };
        eprintln!("{}\n{}", t!("app-error", why = advice), t!("app-commands-need-no-window"));
        // After a double click there is no console to read that in.
        #[cfg(windows)]
        {
            let message = t!("app-cannot-start", why = advice);
            _ = win_msgbox::error::<win_msgbox::Okay>(&message).title("Maze Rescue").show();
        }
        std::process::exit(2);
    }));
}

fn advice(panic: &str) -> Option<String> {
    let mentions = |words: &[&str]| words.iter().any(|word| panic.contains(word));
    if mentions(&["libxkbcommon", "LibraryOpenError"]) {
        Some(t!("app-no-library"))
    } else if mentions(&["Failed to build event loop"]) {
        Some(t!("app-no-display"))
    } else if mentions(&["Unable to find a GPU", "RequestDeviceError", "wgpu surface"]) {
        Some(t!("app-no-graphics"))
    } else {
        None
    }
}
