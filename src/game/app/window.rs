//! The real window: full screen, the clipboard, and sleeping while nothing moves.

use std::time::Duration;

use bevy::{
    app::PluginGroupBuilder,
    clipboard::{Clipboard, ClipboardRead},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{PrimaryWindow, RequestRedraw, WindowMode},
    winit::{UpdateMode, WinitSettings},
};

use crate::game::kit::{
    Phase,
    action::{Action, Actions},
    clock::Clock,
    inbox::Inbox,
    notice::Notices,
    share::ToCopy,
};

/// Shaders and fonts are ready within this many frames of the start.
const FRAMES_TO_LOAD: u64 = 30;

pub(super) fn plugin(app: &mut App) {
    // Sleep is decided last, when every system has said whether it needs another frame.
    app.add_systems(Update, (full_screen, serve_clipboard).in_set(Phase::Advance))
        .add_systems(Last, pace);
}

pub(super) fn configure(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    let window = Window {
        title: "Maze Rescue".into(),
        name: Some("maze-rescue".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    engine
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "maze_rescue=warn,wgpu=off".into(),
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}

fn full_screen(actions: Res<Actions>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    for action in actions.iter() {
        match action {
            Action::ToggleFullScreen if window.mode == full => window.mode = WindowMode::Windowed,
            Action::ToggleFullScreen | Action::EnterFullScreen => window.mode = full,
            _ => {}
        }
    }
}

fn serve_clipboard(
    actions: Res<Actions>,
    (mut to_copy, mut inbox): (ResMut<ToCopy>, ResMut<Inbox>),
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
    mut reading: Local<Option<ClipboardRead>>,
    clock: Res<Clock>,
) {
    // A page that is not served securely has no clipboard, and asking for it throws.
    #[cfg(target_family = "wasm")]
    if !web_sys::window().is_some_and(|window| window.is_secure_context()) {
        return;
    }
    if to_copy.0.take().is_some_and(|text| clipboard.set_text(text).is_err()) {
        notices.say("Nothing was copied: the clipboard cannot be reached.");
    }
    if actions.contains(&Action::Paste) {
        *reading = Some(clipboard.fetch_text());
    }
    let Some(read) = reading.as_mut() else { return };
    clock.stay_awake();
    match read.poll_result() {
        None => return,
        Some(Ok(text)) => inbox.text = Some(text),
        Some(Err(_)) => notices.say("There is no text to paste."),
    }
    *reading = None;
}

/// Frames come while something moves, for a few more after any input, and while shaders load.
fn pace(
    clock: Res<Clock>,
    actions: Res<Actions>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    (mut frames, mut busy_until): (Local<u64>, Local<u64>),
) {
    *frames += 1;
    if clock.sleep().is_zero() || !actions.is_empty() || *frames < FRAMES_TO_LOAD {
        *busy_until = *frames + 2;
    }
    if *frames < *busy_until {
        redraw.write(RequestRedraw);
    } else {
        // Each change of these settings costs a frame, so the wait is rounded down to few values.
        let wait = Duration::from_millis(1 << clock.sleep().as_millis().max(4).ilog2());
        let mode = UpdateMode::reactive_low_power(wait);
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
