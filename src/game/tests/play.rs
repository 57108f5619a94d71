//! Escort, Race and packs.

use super::*;

#[test]
fn a_move_shows_what_it_did_to_the_route() {
    let mut game = TestGame::playing(ESCORT);
    game.expect("It will hit a trap in 3 steps!");
    game.press("Up");
    game.expect("TURN 0");
    game.press("Down");
    game.expect("5 → 8");
    game.expect("This route is safe.");
    game.expect_title(" 9 steps");
}

#[test]
fn a_loss_is_foreseen_explained_and_can_be_undone() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Space Space");
    game.wait_for_text("There is no win from here");
    game.press("Space");
    game.expect("crossed a trap");
    game.press("z z z h");
    game.wait_for_text("Move down.");
    game.press("y y y");
    game.expect("Trapped");
    game.press("r");
    game.expect("TURN 0");
}

#[test]
fn keys_that_come_in_one_frame_are_all_played() {
    let mut game = TestGame::playing(RACE);
    game.press_within_a_frame("Down Down z Up Right");
    game.run_frames(3);
    game.expect("TURN 3");
    assert_eq!(game.top::<PlayScreen>().state().player(), Cell::new(0, 1));
}

#[test]
fn a_race_is_won_by_a_breach_and_the_best_solution_replays() {
    let mut game = TestGame::playing(RACE);
    game.press("Space Right b Right Right");
    game.wait_for_text("4 turns. Three stars take 3.");
    game.press("v");
    game.wait_for_text("TURN 3 PAR 3 BREACHES 0");
    game.wait_for_text("4 turns. Three stars take 3.");
}

#[test]
fn a_changed_file_restarts_the_level() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Down");
    game.write(FILE, &format!("title: Again\n{ESCORT}"));
    game.wait_for_text("Again");
    game.expect("TURN 0");
}

#[test]
fn the_whole_campaign_is_played_to_its_ending_and_the_stars_last() {
    let mut game = TestGame::after_keys("Enter");
    let mut levels = 0;
    while !game.title().starts_with("The end") {
        if game.find::<PlayScreen>().is_some() {
            game.win();
        } else {
            game.place_the_best_walls();
        }
        game.press("Enter");
        levels += 1;
    }
    let stars = 3 * levels;
    game.expect(&format!("★ {stars} of {stars}"));
    game.restart().expect(&format!("{stars} stars won"));
}

#[test]
fn the_ending_comes_with_the_last_cage_wherever_that_is() {
    let game = TestGame::at_title();
    fs::remove_dir_all(game.path("assets/mazes/campaign")).unwrap();
    for name in ["a", "b", "c"] {
        game.write(&format!("assets/mazes/campaign/1/{name}.maze"), RACE);
    }
    let mut game = game.restart();
    game.press("2 Right Enter");
    for _ in ["b", "c"] {
        game.win();
        game.press("Enter");
    }
    assert!(
        game.find::<PlayScreen>().is_none() && !game.shows("The last cage"),
        "{}",
        game.words()
    );

    let continue_and_win = |mut game: TestGame| {
        game.run_frames(15);
        let mut game = game.restart();
        game.press("Enter");
        game.win();
        game
    };
    let mut game = continue_and_win(game);
    game.press("Enter");
    game.expect("The last cage is open");
    game.expect("★ 9 of 9");

    continue_and_win(game).expect("Next level");
}

#[test]
fn an_endless_race_goes_on_and_remembers_its_best() {
    let mut game = TestGame::at_title();
    game.click_text("Race");
    game.click_text("Endless");
    game.win();
    game.click_text("Next round");
    game.expect("Round 2");
    game.press("Escape");
    game.expect("Your best: 1 round");
}

#[test]
fn a_pack_follows_its_folder_and_keeps_progress_through_renumbering() {
    let mut game = TestGame::after_keys("m");
    game.write("data/packs/mine/01-first.maze", RACE);
    game.write("data/packs/mine/02-broken.maze", "S?H");
    game.wait_for_text("Mine 2 mazes");
    game.click_text("Mine");
    game.expect("Line 1");
    game.click_text("First");
    game.win();
    game.press("Escape");
    let pack = game.path("data/packs/mine");
    fs::rename(pack.join("01-first.maze"), pack.join("07-first.maze")).unwrap();
    fs::remove_file(pack.join("02-broken.maze")).unwrap();
    game.wait_for_text("Mine 1 maze  ★ 3");
    game.click_text("First");
    game.expect("BREACHES 1");
}

#[test]
fn a_share_code_opens_the_same_level_and_a_cut_one_says_so() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Ctrl+l");
    let code = game.clipboard();
    let mut game = game.relaunch_with_code(&code, OpenIntent::default());
    assert_eq!(*game.top::<PlayScreen>().level(), level(ESCORT));
    game.paste(&code[..code.len() - 6]);
    game.wait_for_text("cut off");
}

#[test]
fn a_gamepad_works_menus_and_plays() {
    let mut game = TestGame::at_title();
    let mut tap = |button| {
        game.tap(&[button]);
        game.words()
    };
    tap(GamepadButton::DPadDown);
    assert!(tap(GamepadButton::South).contains("RESCUED 0 of"));
    tap(GamepadButton::South);
    assert!(tap(GamepadButton::South).contains("TURN 1"));
    assert!(tap(GamepadButton::East).contains("TURN 0"));
}

#[test]
fn a_par_that_is_added_to_the_file_restarts_nothing() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Space");
    game.write(FILE, &format!("par: 9\n{ESCORT}"));
    game.top::<WatchedFile>().mark_changed();
    game.run_frames(2);
    game.expect("TURN 1");
}
