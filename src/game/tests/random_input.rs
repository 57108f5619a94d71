//! Thousands of random keys, clicks, resizes and file changes, on every screen. After each, the
//! step count in the window's title is checked against an independent search.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::game::kit::{search_exercise::SearchExercise, ui::route_status};
use crate::game::screens::sandbox::RescuerPlan;
use crate::maze::{Direction, LevelHeader, Maze, Mover, RescuerKind};
use crate::rules::{GameOutcome, Puzzle};
use crate::search::TerrainCell;

const KEYS: &str = "Right Down Left Up Right Down Left Up Space Space Enter Escape Tab Backspace Delete PageUp PageDown Home End \
    Shift+Right Shift+Down Shift+2 Ctrl+Left Ctrl+s Ctrl+z Ctrl+c Ctrl+l u Ctrl+x \
    1 2 4 5 6 7 8 9 0 = - [ ] . a b c d e f g h i j k l m n o p r s t v w x y z";

const PLAYER_IN_THE_WAY: &str = "mode: escort\n---\nR.P..H\n.##.#.\n......\n";

const GUARDED_DOG: &str = "mode: escort\nrescuer: dog\n---\nR.o.1X.\n.#.^#.H\nP.....!\n";

const FILES: [&str; 12] = [
    "S....#..\n.##..#.H\n.#...o..\n...#..^H\n",
    "P~1#\nX~R.\n.H.o\n",
    "SH",
    "1 1\n2\n",
    "1 0\n0 1\n",
    GUARDED_DOG,
    DETOUR,
    ESCORT,
    PLAYER_IN_THE_WAY,
    "mode: race\nbreaches: 2\n---\nP.#..\n.##.H\nR....\n",
    "S.?",
    "",
];

/// The fewest steps to a hostage, by a search that shares no code with the game's.
fn steps(
    (header, maze): (&LevelHeader, &Maze),
    from: Cell,
    blocks: impl Fn(Cell) -> bool,
) -> Option<usize> {
    let landing = |cell, way| {
        let onto = maze.size().step(cell, way).filter(|&onto| !blocks(onto))?;
        let tile @ Tile::Own(_) = maze.tiles[onto] else { return Some(onto) };
        let traits = header.tiles.traits(tile);
        let is_end = |&it: &Cell| maze.tiles[it] == tile && (it != onto) == traits.is_portal;
        let end = maze.size().cells().find(is_end).filter(|&end| !blocks(end));
        end.filter(|_| traits.entered_by.has(way) && !traits.blocks.has(Mover::Rescuer))
    };
    let beside = |&cell: &Cell| Direction::ALL.map(|way| landing(cell, way)).into_iter().flatten();
    let route = pathfinding::prelude::bfs(&from, beside, |&cell| maze.has_hostage(cell));
    route.filter(|_| !blocks(from)).map(|route| route.len() - 1)
}

/// How the title must end. The dog's count is no shortest route, and has tests of its own.
fn expected_status(game: &TestGame) -> Option<String> {
    let has_the_robot = |level: &Level| level.header.effective_rescuer() == RescuerKind::Robot;
    if let Some(DetourScreen { detour, .. }) = game.find() {
        let Level { header, maze } = detour.level();
        return Some(route_status(steps((header, maze), maze.rescuer, |it| {
            maze.blocks(it) || detour.walls().contains(&it)
        })));
    }
    if let Some(sandbox) = game.find::<Sandbox>().filter(|it| has_the_robot(it.document.level())) {
        game.top::<RescuerPlan>().is_current(sandbox).then_some(())?;
        let mut maze: Maze = sandbox.maze().clone();
        for walker in [sandbox.player, sandbox.rescuer] {
            assert!(walker.steps == 0 || !maze.blocks(walker.cell), "somebody is buried");
        }
        maze.hostages.retain(|cell| !sandbox.freed.contains(cell));
        let planned = if maze.hostages.is_empty() {
            Some(0)
        } else {
            steps((&sandbox.document.level().header, &maze), sandbox.rescuer.cell, |cell| {
                maze.blocks(cell)
            })
        };
        return Some(route_status(planned.map(|planned| sandbox.rescuer.steps + planned)));
    }
    if let Some(play) = game.find::<PlayScreen>().filter(|play| {
        play.state().outcome() == GameOutcome::Playing && has_the_robot(play.level())
    }) {
        let (puzzle, state) = (Puzzle::new(play.level()), play.state());
        let maze = Maze { hostages: puzzle.hostages(state), ..play.level().maze.clone() };
        let terrain = puzzle.terrain(state);
        let planned = steps((&play.level().header, &maze), state.rescuer(), |cell| {
            terrain.get(cell) == TerrainCell::Blocked
        });
        return Some(route_status(planned.map(|planned| play.rescuer_steps() + planned)));
    }
    let compared = game
        .find::<SearchComparison>()
        .filter(|it| it.exercise.is_none())
        .and_then(|it| it.document.level());
    let edited = game.find::<Editor>().map(|it| it.document.level()).filter(|it| has_the_robot(it));
    let Level { header, maze } = compared.or(edited)?;
    let in_the_way =
        (header.mode == GameMode::Escort && maze.player != maze.rescuer).then_some(maze.player);
    Some(route_status(steps((header, maze), maze.rescuer, |cell| {
        maze.blocks(cell)
            || Some(cell) == in_the_way
            || header.mode == GameMode::Escort && maze.tiles[cell] == Tile::Guard
    })))
}

fn act(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    let size = game.window().size();
    let board = game.targets().iter().find_map(|target| target.placement);
    let mut spot = || match board.filter(|_| rng.random_bool(0.7)) {
        Some(board) => {
            board.to_pixels(Vec2::new(rng.random_range(-1.0..9.0), rng.random_range(-1.0..6.0)))
        }
        None => size * Vec2::new(rng.random(), rng.random()),
    };
    let (from, to) = (spot(), spot());
    let button = *[MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle]
        .choose(rng)
        .unwrap();
    match rng.random_range(0..100) {
        0..60 => game.press(KEYS.split_whitespace().collect::<Vec<_>>().choose(rng).unwrap()),
        60..72 => game.drag_pixels(from, from, MouseButton::Left),
        72..80 => game.drag_pixels(from, to, button),
        80..86 => game.set_mouse_button(button, ButtonState::Pressed),
        86..92 => game.move_mouse(to),
        92..94 => game.resize(rng.random_range(1..1500), rng.random_range(1..1000)),
        _ => {
            game.write(FILE, FILES.choose(rng).unwrap());
            game.find::<WatchedFile>().inspect(|file| file.mark_changed());
        }
    }
    game.run_frames(1);
    // What the chooser of files leads to is not the test's to change.
    if game.title().starts_with("Open ·") {
        game.press("Escape");
    }
}

fn act_at_random(seed: u64, start: impl Fn() -> TestGame) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut checks = 0;
    for _ in 0..6 {
        let mut game = start();
        for _ in 0..150 {
            act(&mut game, rng);
            if let Some(status) = expected_status(&game) {
                game.expect_title(&format!("· {status}"));
                checks += 1;
            }
        }
    }
    assert!(checks > 200, "only {checks} of the actions met a maze");
}

#[test]
fn from_the_title_screen() {
    act_at_random(1, TestGame::at_title);
}

#[test]
fn in_the_sandbox() {
    act_at_random(2, || TestGame::playing(FILES[0]));
}

#[test]
fn in_an_escort_level() {
    act_at_random(3, || TestGame::playing(ESCORT));
}

#[test]
fn in_a_detour() {
    act_at_random(8, || TestGame::playing(DETOUR));
}

#[test]
fn in_the_editor() {
    act_at_random(4, || TestGame::editing(FILES[0]));
}

#[test]
fn in_a_comparison() {
    act_at_random(5, || TestGame::comparing(FILES[0]));
}

#[test]
fn in_a_comparison_of_an_escort_level() {
    act_at_random(7, || TestGame::comparing(PLAYER_IN_THE_WAY));
}

#[test]
fn in_the_course() {
    let (rng, mut picks) = (&mut ChaCha8Rng::seed_from_u64(9), 0);
    for exercise in [0, 3, 5, 8, 9, 11] {
        let mut game = TestGame::after_keys(&format!("b Enter {}", "PageDown ".repeat(exercise)));
        for _ in 0..100 {
            act(&mut game, rng);
            let Some(SearchExercise { exercise, search: drill, .. }) = game.find() else {
                continue;
            };
            let Some(Level { maze, .. }) = exercise.subject.level() else { continue };
            let taken = drill.space().cells(drill.referee.taken());
            let is_reached = |(turn, cell): (usize, &Cell)| {
                taken[..turn].iter().any(|it| it.manhattan(*cell) == 1)
            };
            assert!(
                taken.iter().enumerate().skip(1).all(is_reached)
                    && !taken.iter().any(|&it| maze.blocks(it))
            );
            picks += taken.len() - 1;
        }
    }
    assert!(picks > 0);
}

#[test]
fn in_the_talk() {
    act_at_random(6, || TestGame::after_keys("t"));
}
