//! The real window, which sleeps while nothing moves.

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::render::RenderPlugin;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::kit::prelude::*;

/// Shaders and fonts are ready within this many frames of the start.
const FRAMES_TO_LOAD: u64 = 30;

pub(super) fn plugin(app: &mut App) {
    // Sleep is decided last, when every system has said whether it needs another frame.
    app.add_systems(Last, (attend, pace).chain());
}

pub(super) fn configure(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    let window = Window {
        title: "Maze Rescue".into(),
        name: Some("maze-rescue".into()),
        canvas: Some("#game".into()),
        // The page sizes its canvas. Until then, any texture limit holds this at any pixel ratio.
        #[cfg(target_family = "wasm")]
        resolution: (64, 64).into(),
        // The page gives the focus too, since in a frame it must stay with the host's slides.
        #[cfg(target_family = "wasm")]
        focused: false,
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

fn attend(mut clock: ResMut<Clock>, actions: Res<Actions>, windows: Query<&Window>) {
    if !windows.iter().any(|window| window.focused) {
        clock.last_input = default();
    } else if !actions.is_empty() {
        clock.last_input = clock.now();
    }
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
    if clock.sleep_duration().is_zero() || !actions.is_empty() || *frames < FRAMES_TO_LOAD {
        *busy_until = *frames + 2;
    }
    if *frames < *busy_until {
        redraw.write(RequestRedraw);
    } else {
        // Each change of these settings costs a frame, so the wait is rounded down to few values.
        let wait = Duration::from_millis(1 << clock.sleep_duration().as_millis().max(4).ilog2());
        let mode = UpdateMode::reactive_low_power(wait);
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
