//! The real window: starting it, full screen, the clipboard, and sleeping while nothing moves.

#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::{process::ExitCode, time::Duration};

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{PrimaryWindow, RequestRedraw, WindowMode},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    Folders, Phase, Request,
    action::{Action, Actions},
    clock::Clock,
    exchange::{Arrival, Exchange},
    notice::Notices,
};

/// What the window opens on.
#[derive(Debug)]
pub enum Launch {
    Title,
    Open(Request),
    /// A share link or its code.
    Shared(String),
}

/// Runs the game until its window closes.
pub fn run(launch: Launch) -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    desktop::explain_failures();
    match app(launch, Folders::default()).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

pub fn app(launch: Launch, folders: Folders) -> App {
    let window = Window {
        title: "Maze Rescue".into(),
        name: Some("maze-rescue".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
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
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // A frame that is drawn during the next one would never show before the window sleeps.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();

    let mut app = App::new();
    app.insert_resource(folders)
        .add_plugins((plugins, super::plugin))
        .add_systems(Update, (full_screen, serve_clipboard).in_set(Phase::Advance))
        .add_systems(Last, pace);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(super::web::plugin);
    start(app.world_mut(), launch);
    app
}

pub(super) fn start(world: &mut World, launch: Launch) {
    world.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    super::menus::open_title(world);
    match launch {
        Launch::Title => {}
        Launch::Open(request) => request.open(world),
        Launch::Shared(code) => world.resource_mut::<Exchange>().arrive(Arrival::Text(code)),
    }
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
    mut exchange: ResMut<Exchange>,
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
    if exchange.to_copy.take().is_some_and(|text| clipboard.set_text(text).is_err()) {
        notices.say("Nothing was copied: the clipboard cannot be reached.");
    }
    if std::mem::take(&mut exchange.wants_paste) {
        *reading = Some(clipboard.fetch_text());
    }
    let Some(read) = reading.as_mut() else { return };
    clock.stay_awake();
    match read.poll_result() {
        None => return,
        Some(Ok(text)) => exchange.arrive(Arrival::Text(text)),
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
    if clock.patience().is_zero() || !actions.is_empty() || *frames < 30 {
        *busy_until = *frames + 2;
    }
    if *frames < *busy_until {
        redraw.write(RequestRedraw);
    } else {
        // Each change of these settings costs a frame, so the wait is rounded down to few values.
        let wait = Duration::from_millis(1 << clock.patience().as_millis().max(4).ilog2());
        let mode = UpdateMode::reactive_low_power(wait);
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
