//! Walking by a click, the finish that plays itself, sending a win, endless play, and dialogs.

use super::*;
use crate::game::kit::ui::PointerRole;

/// The player walks round to the gap before the trap. The rescuer needs 6 steps to get there.
const WALK: &str =
    "mode: escort\n---\n####P..####\n######.####\nR......^..H\n#####.###.#\n#####.....#\n";

fn player(game: &TestGame) -> Cell {
    game.top::<PlayScreen>().state().player()
}

#[test]
fn a_click_walks_there_and_the_finish_plays_itself_at_par() {
    let mut game = TestGame::playing(WALK);
    game.click(2, 6);
    game.wait_for_text("14 turns: that is par.");
    assert_eq!(player(&game), Cell::new(2, 6));
    game.press("z");
    game.run_frames(60);
    game.expect("TURN 3");
}

#[test]
fn a_walk_stops_short_of_a_loss_and_a_key_ends_it() {
    let mut game = TestGame::playing("mode: escort\n---\nP......\n#######\nR..^.H#\n");
    game.click(0, 6);
    game.wait_for_text("the next step would lose");
    assert_eq!(player(&game), Cell::new(0, 2));
    game.press("r");
    game.click(0, 6);
    game.press("z");
    game.run_frames(60);
    game.expect("TURN 0");
}

#[test]
fn a_finish_waits_for_the_player_while_a_step_would_win_sooner() {
    // Waiting sends the rescuer round the player, and stepping aside opens the short way.
    let mut game =
        TestGame::playing("mode: escort\n---\n....###\n.#..###\n.R..P.H\n.#####.\n.......\n");
    game.press("Left h");
    game.wait_for_text("Move ");
    game.run_frames(60);
    game.expect("TURN 1 ");
}

#[test]
fn pointing_at_a_tile_says_what_it_does() {
    let mut game = TestGame::playing(
        "mode: escort\ntile %: becomes ^, name Thin ice\ntile =: blocks rescuer\n---\nP%=\nR^H\n",
    );
    game.move_mouse(game.pixel_of(Cell::new(0, 2)));
    game.run_frames(2);
    game.expect("Fence. It blocks the rescuer.");
    game.move_mouse(game.pixel_of(Cell::new(0, 1)));
    game.run_frames(2);
    game.expect("Thin ice. Once someone steps off it, it turns into a trap.");
}

fn sent(key: &str) -> (TestGame, String) {
    let mut game = TestGame::playing(ESCORT);
    game.win();
    game.press(&format!("c {key}"));
    let code = game.clipboard();
    (game, code)
}

#[test]
fn a_replay_plays_the_win_and_then_lets_the_friend_try() {
    let (game, code) = sent("r");
    let mut game = game.relaunch_with_code(&code, OpenIntent::default());
    game.wait_for_text("Won in 9 turns. Can you do as well?");
    game.press("Space");
    game.expect("TURN 0 PAR 9 TO BEAT 9");
}

#[test]
fn a_challenge_holds_the_turns_and_not_the_moves() {
    let (game, code) = sent("c");
    let text = share::to_plain_text(&share::decode(&code).unwrap()).unwrap();
    assert!(text.starts_with("challenge 9\n") && !text.contains("WW"), "{text}");
    let mut game = game.relaunch_with_code(&code, OpenIntent::default()).reload();
    game.expect("TO BEAT 9");
    game.win();
    game.expect("You match your friend's 9.");
}

#[test]
fn a_win_is_saved_as_a_gif_with_a_frame_for_each_turn() {
    let mut game = TestGame::playing(ESCORT);
    game.win();
    game.press("c g");
    game.wait_for_text("Exported to");
    let file = fs::File::open(game.path("downloads/maze-rescue-win.gif")).unwrap();
    assert_eq!(gif::DecodeOptions::new().read_info(file).unwrap().into_iter().count(), 10);
}

#[test]
fn endless_escort_goes_on_from_the_first_puzzle_that_is_not_won() {
    let mut game = TestGame::after_keys("n 2");
    assert!(game.title().starts_with("Medium 1 ·"));
    game.win();
    game.press("Enter n");
    assert!(game.title().starts_with("Medium 3 ·"));
    let mut game = game.restart();
    game.press("n");
    game.expect("Puzzle 2");
    game.press("d");
    game.win();
    game.press("Enter");
    game.expect("★★★ today · streak 1");
}

#[test]
fn a_click_outside_a_dialog_closes_it_and_one_inside_does_not() {
    let mut game = TestGame::after_keys("p");
    let dialog = game.targets().iter().find(|it| it.role == PointerRole::Dialog).unwrap().rect;
    for (at, stays) in [(dialog.min + 9.0, true), (dialog.min - 9.0, false)] {
        game.drag_pixels(at, at, MouseButton::Left);
        assert_eq!(game.shows("Reduced motion"), stays);
    }
}

#[test]
fn a_phone_held_sideways_has_labelled_buttons_for_fingers() {
    for keys in ["Enter", "d", "1", "e"] {
        let mut game = TestGame::after_keys(keys);
        game.resize(844, 390);
        game.run_frames(3);
        game.expect("Undo");
        let more = PointerRole::Button(crate::game::kit::action::Action::ToggleMoreList);
        let button = game.targets().iter().find(|it| it.role == more).unwrap();
        assert!(button.rect.size().min_element() >= 44.0, "{keys}: {}", button.rect.size());
        assert!(!game.shows("Tab"), "{keys}");
    }
}
