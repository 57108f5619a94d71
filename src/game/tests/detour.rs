//! Detour: a level's board, the daily one, and the editor's verdict.

use super::*;
use crate::game::kit::clock::Clock;
use crate::game::kit::jobs::{BackgroundJob, SolverJob};
use crate::game::screens::open::OpenScreen;
use crate::rules::{LevelSolver, detour::DetourSolver};
use crate::words::date;

#[test]
fn the_count_follows_each_wall_and_a_refusal_says_why() {
    let mut game = TestGame::playing(DETOUR);
    game.expect_title(" 3 steps");
    game.click(0, 0);
    game.expect("A wall goes only on plain floor.");
    game.click(0, 1);
    game.expect("3 → 5");
    game.click(1, 0);
    game.expect("A wall there would leave no route.");
    game.click(2, 3);
    game.wait_for_text("2 steps short of the best.");
    game.click(1, 1);
    game.expect("Every wall is placed: lift one, or drag it.");
    game.drag((2, 3), (1, 1));
    game.expect_title("won · 7 steps");
    game.press("z z z");
    game.expect_title(" 3 steps");
    game.press("y");
    game.expect_title(" 5 steps");
}

#[test]
fn keys_place_walls_and_hints_lead_from_a_bad_one_to_the_best() {
    let mut game = TestGame::playing(DETOUR);
    game.press("Down Down Space h");
    game.wait_for_text("Lift the marked wall, at 2,0.");
    game.press("Space");
    for _ in 0..2 {
        game.press("h");
        game.wait_for_text("Put a wall on the marked cell, ");
        let words = game.words();
        let cell: Cell = words.split("marked cell, ").nth(1).unwrap()[..3].parse().unwrap();
        game.click(cell.row, cell.col);
    }
    game.wait_for_title("won · 7 steps");
}

#[test]
fn the_longest_route_so_far_is_kept_and_the_walls_come_back() {
    let mut game = TestGame::with_files(&[("pack/go.maze", DETOUR)]).open("pack/go.maze");
    game.click(0, 1);
    game.click(2, 3);
    game.wait_for_text("short of the best");
    game.run_frames(15);
    let mut game = game.open("pack");
    game.wait_for_text("Par 7, best 5");
    game.press("Enter z");
    game.place_the_best_walls();
    game.press("z");
    game.click(2, 3);
    game.press("Escape");
    game.wait_for_text("Par 7, best 7");
    game.expect_title("3 stars");
}

#[test]
fn the_daily_makes_a_streak_and_a_result_to_paste_and_past_days_open() {
    let mut game = TestGame::at_title();
    let day = game.resource::<Clock>().today();
    game.press("d c");
    game.expect("Place every wall first");
    game.place_the_best_walls();
    game.press("c");
    let result = game.clipboard();
    assert!(result.contains("★★★") && result.ends_with("🟩") && !result.contains(','), "{result}");
    game.press("p PageUp Enter");
    assert!(game.title().starts_with(&format!("Detour of {}", date(day - 55))), "{}", game.title());
    game.press("Escape");
    game.expect("★★★ today · streak 1");
}

#[test]
fn the_editor_proves_a_detour_saves_its_par_and_shows_its_best() {
    let mut game = TestGame::editing(DETOUR);
    game.wait_for_text("Best: 7 steps");
    game.click(1, 1);
    game.wait_for_text("Best: 7 steps");
    game.press("Ctrl+s");
    assert!(game.read(FILE).starts_with("mode: detour\nwalls: 2\npar: 7\n"));
    game.press("w");
    game.wait_for_title("won · 7 steps");
}

#[test]
fn a_daily_that_is_finished_after_midnight_counts_for_the_day_on_which_it_was_opened() {
    let tomorrow =
        |game: &mut TestGame| game.app.world_mut().resource_mut::<Clock>().days_ahead = 1;
    let mut game = TestGame::after_keys("d");
    tomorrow(&mut game);
    game.place_the_best_walls();
    game.press("Escape");
    game.expect("Keep your streak of 1");

    let mut game = TestGame::at_title();
    tomorrow(&mut game);
    game.press("d p Left Enter");
    game.place_the_best_walls();
    game.press("Escape");
    assert!(!game.shows("streak") && game.read("data/save.json").contains(":detour"));
}

#[test]
fn a_daily_that_is_not_ready_when_the_player_goes_elsewhere_does_not_open() {
    let mut game = TestGame::at_title();
    let world = game.app.world_mut();
    world.trigger(OpenScreen::DailyDetour { day: 20_816, replaces_top: false });
    world.trigger(OpenScreen::Campaign);
    world.flush();
    game.run_frames(3);
    assert!(game.title().starts_with("Campaign"), "{}", game.title());
}

/// Places the best walls and leaves, with a solver that has yet to answer.
fn finish_before_the_solver(game: &mut TestGame) -> std::sync::mpsc::Sender<()> {
    let level = game.top::<DetourScreen>().detour.level().clone();
    let (go_on, held) = std::sync::mpsc::channel();
    let world = game.app.world_mut();
    world.query::<&mut DetourScreen>().single_mut(world).unwrap().proof =
        SolverJob::Pending(BackgroundJob::spawn(move || {
            _ = held.recv();
            LevelSolver::new(&level).finish()
        }));
    for cell in DetourSolver::new(&game.top::<DetourScreen>().detour).finish().unwrap().walls {
        game.click(cell.row, cell.col);
    }
    game.press("Escape");
    go_on
}

#[test]
fn a_result_counts_though_its_level_is_left_before_the_solver_has_finished() {
    let mut game = TestGame::after_keys("d");
    let held = finish_before_the_solver(&mut game);
    game.expect("★★★ today · streak 1");
    drop(held);

    let mut game = TestGame::playing(&format!("par: 5\n{DETOUR}"));
    let held = finish_before_the_solver(&mut game);
    assert!(!game.path("data/save.json").exists());
    drop(held);
    game.wait_until(|game| game.path("data/save.json").exists());
    assert!(game.read("data/save.json").contains("\"par\": 7"));
}
