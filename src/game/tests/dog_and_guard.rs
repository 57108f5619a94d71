//! The dog and the guard, hints, playing out the last turns, and coming back to a level.

use super::*;

const DOG: &str = "mode: escort\nrescuer: dog\n---\n###P###\nR...^.H\n.#####.\n.......\n";

#[test]
fn the_dog_says_why_it_thought_again_and_keeps_the_long_way() {
    let mut game = TestGame::playing(DOG);
    game.expect("keeps its trail until that is cut");
    game.press("Down");
    game.expect("You cut its trail, so it thought again.");
    game.press("Up");
    game.expect("8 steps to go");
    assert!(!game.shows("cut its trail"));
}

#[test]
fn the_guard_is_explained_and_its_catch_can_be_undone() {
    let mut game = TestGame::playing("mode: escort\n---\nR.H##\n#####\n!..P.\n");
    game.expect("Two steps at you each turn");
    game.press("Left");
    game.expect("The guard caught you.");
    game.press("z");
    game.expect("TURN 0");
}

#[test]
fn the_rest_is_played_out_only_once_waiting_wins() {
    let mut game = TestGame::playing(ESCORT);
    assert!(!game.shows("Play out"));
    game.press("Enter");
    game.expect("Waiting alone does not win from here.");
    game.press("Down");
    game.click_text("Play out");
    game.wait_for_text("9 turns: that is par.");
    assert!(game.targets().iter().any(|target| target.placement.is_some()), "a dialog covers it");
}

#[test]
fn a_hint_waits_to_be_asked_for_and_gives_words_before_a_move() {
    let mut game = TestGame::playing(&format!("hint: Mind the gap.\n{ESCORT}"));
    assert!(!game.shows("Mind the gap."));
    game.press("h");
    game.expect("Mind the gap.");
    game.press("h");
    game.wait_for_text("Move down.");
}

#[test]
fn a_level_that_is_quit_goes_on_there_with_its_undo_until_it_is_won() {
    let mut game = TestGame::after_keys("2 Right Enter Space Space");
    let (title, state) = (game.title().to_owned(), game.top::<PlayScreen>().state().clone());
    game.press_within_a_frame("Ctrl+q");
    game.run_frames(1);
    let mut game = game.restart();
    game.expect("Continue 1-2");
    game.press("Enter");
    assert_eq!((game.title(), game.top::<PlayScreen>().state()), (&*title, &state));
    game.press("z z");
    game.win();
    game.press("Escape");
    game.expect("1-3");
    game.press("Left Enter");
    game.expect("TURN 0");
}

#[test]
fn the_sandbox_swaps_in_the_dog_which_notices_only_a_cut_trail() {
    let mut game = TestGame::playing("S#.\n...\nH..\n");
    game.expect_title(" 2 steps");
    game.press("x");
    game.expect_title(" 6 steps");
    game.click(0, 1);
    game.expect("it has not noticed");
    game.expect_title(" 6 steps");
    game.click(1, 0);
    game.expect_title(" 6 steps");
    assert!(!game.shows("it has not noticed"));
    game.press("z z z");
    game.expect_title(" 2 steps");
}

#[test]
fn the_dog_walks_to_where_its_hostage_was_and_then_looks_again() {
    let mut game = TestGame::playing("rescuer: dog\n---\nS.H.\n###.\n");
    game.drag((0, 2), (1, 3));
    game.expect_title(" 2 steps");
    game.press("n n n n");
    game.expect_title(" 4 steps");
    game.expect("The hostage is free!");
}

#[test]
fn the_editor_places_the_dog_and_one_guard_and_judges_them() {
    let mut game = TestGame::editing("mode: escort\n---\nR...\nH..P\n");
    game.press(&"9 ".repeat(7));
    game.click(0, 0);
    game.expect_title("editor · 5 steps");
    game.press("9");
    game.click(1, 1);
    game.click(0, 2);
    assert_eq!(game.edited_text(), "mode: escort\nrescuer: dog\n---\nR.!.\nH..P\n");
    game.wait_for_text("Unwinnable");
}

#[test]
fn continue_goes_back_to_a_won_level_that_was_left_in_the_middle() {
    let mut game = TestGame::after_keys("Enter");
    game.win();
    game.press("Escape Left Enter Down Escape Escape");
    game.expect("Continue 1-1");
}
