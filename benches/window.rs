//! Frame times of the real window through a paint stroke and a walk, on a small and a huge maze.
//! Both wear the skin of a world.
//!
//! It needs a display: `cargo bench --bench window`.

use std::{
    collections::VecDeque,
    error::Error,
    path::PathBuf,
    process::Command,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use maze_rescue::{
    format, game,
    maze::{
        Size,
        generate::{MazeKind, generate},
    },
};

const SIDES: [u16; 2] = [21, 2001];
/// The mazes take turns, so that a busy moment of the machine falls on both.
const ROUNDS: usize = 3;
const STROKE_FRAMES: u16 = 60;
const WALK_FRAMES: usize = 60;
const WINDOW: Entity = Entity::PLACEHOLDER;

enum ScriptStep {
    /// Sends events. With the index of a maze, the frame's time counts for it.
    Send(Vec<WindowEvent>, Option<usize>),
    /// Repeats until the title says that a maze is open and searched.
    AwaitRoute,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut skin = Command::new(env!("CARGO_BIN_EXE_maze-rescue"));
    assert!(
        skin.args(["skin", "--world", "1"]).arg(folder.path().join("skin")).status()?.success()
    );
    let mut files = Vec::new();
    for side in SIDES {
        let file = folder.path().join(format!("{side}.maze"));
        let maze = generate(MazeKind::Braid, Size::new(side, side), 1)?;
        std::fs::write(&file, format::to_text(&maze.into()))?;
        files.push(file);
    }
    let turns = (0..ROUNDS).flat_map(|_| files.iter().cloned().enumerate());
    let mut script: VecDeque<ScriptStep> =
        turns.flat_map(|(maze, file)| turn(maze, file)).collect();
    let mut times: [Vec<Duration>; 2] = default();
    let mut last: Option<(usize, Instant)> = None;

    let drive = move |window: Single<&Window>,
                      mut events: MessageWriter<WindowEvent>,
                      mut redraw: MessageWriter<RequestRedraw>,
                      mut exit: MessageWriter<AppExit>| {
        redraw.write(RequestRedraw);
        if let Some((maze, start)) = last.take() {
            times[maze].push(start.elapsed());
        }
        match script.pop_front() {
            Some(ScriptStep::Send(sent, maze)) => {
                events.write_batch(sent);
                last = maze.map(|maze| (maze, Instant::now()));
            }
            Some(ScriptStep::AwaitRoute) if window.title.ends_with("steps") => {}
            Some(waiting) => script.push_front(waiting),
            None => {
                report(&mut times);
                exit.write(AppExit::Success);
            }
        }
    };
    game::app_for_benchmark(folder.path().into()).add_systems(First, drive).run();
    Ok(())
}

/// Opens a maze, paints a wave across it while the rescuer walks, takes that back and walks on.
fn turn(maze: usize, path_buf: PathBuf) -> Vec<ScriptStep> {
    let timed = |events| ScriptStep::Send(events, Some(maze));
    let button =
        |state| MouseButtonInput { button: MouseButton::Left, state, window: WINDOW }.into();
    let point = |frame: u16| {
        let along = f32::from(frame) / f32::from(STROKE_FRAMES);
        let position = Vec2::new(280.0 + 430.0 * along, 360.0 + 170.0 * (along * 9.0).sin());
        CursorMoved { window: WINDOW, position, delta: None }.into()
    };
    let dropped = FileDragAndDrop::DroppedFile { window: WINDOW, path_buf };
    let mut frames = vec![ScriptStep::Send(vec![dropped.into()], None), ScriptStep::AwaitRoute];
    frames.extend((0..5).map(|_| ScriptStep::Send(Vec::new(), None)));
    frames.push(timed(vec![point(0), button(ButtonState::Pressed)]));
    frames.extend((1..STROKE_FRAMES).map(|frame| timed(vec![point(frame)])));
    frames.extend([vec![button(ButtonState::Released)], tap(KeyCode::Backspace)].map(timed));
    let arrows = [KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowDown];
    frames.extend(arrows.into_iter().cycle().take(WALK_FRAMES).map(tap).map(timed));
    frames.push(ScriptStep::Send(tap(KeyCode::Escape), None));
    frames
}

fn tap(key_code: KeyCode) -> Vec<WindowEvent> {
    let input = |state| {
        let logical_key = Key::Dead(None);
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: WINDOW }
    };
    vec![input(ButtonState::Pressed).into(), input(ButtonState::Released).into()]
}

fn report(times: &mut [Vec<Duration>; 2]) {
    let [small, huge] = [0, 1].map(|maze| {
        let (side, times) = (SIDES[maze], &mut times[maze]);
        times.sort();
        let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        println!(
            "{side}x{side}: {} frames, median {median:.1?}, 99th percentile {p99:.1?}",
            times.len()
        );
        p99
    });
    println!(
        "ratio of the 99th percentiles: {:.2} (target: at most 2)",
        huge.div_duration_f64(small)
    );
}
