//! A level's own tiles in the editor.

use super::*;

const ROOM: &str = "R....\n.....\nP...H\n";

fn with_brush(name: &str) -> TestGame {
    let mut game = TestGame::editing(ROOM);
    game.press("a");
    game.click_button(name);
    game
}

#[test]
fn a_ready_tile_comes_with_its_line_and_its_mode_and_goes_with_one_undo() {
    let mut game = with_brush("Crumbling floor");
    game.click(1, 1);
    assert_eq!(game.edited_text(), "mode: escort\ntile %: becomes ^\n---\nR....\n.%...\nP...H\n");
    game.press("z");
    assert_eq!(game.edited_text(), ROOM);
}

#[test]
fn a_portal_asks_for_its_second_end_and_never_gets_a_third() {
    let mut game = with_brush("Portal");
    game.click(1, 0);
    game.wait_for_text("has one cell; expected exactly two");
    game.press("p");
    assert!(game.find::<PlayScreen>().is_none());
    game.click(0, 4);
    game.click(1, 4);
    assert!(game.edited_text().ends_with("R....\n@...@\nP...H\n"));
    game.drag_pixels(
        game.pixel_of(Cell::new(1, 0)),
        game.pixel_of(Cell::new(1, 4)),
        MouseButton::Right,
    );
    game.press("Ctrl+s");
    assert!(!game.read(FILE).contains("tile"));
}

#[test]
fn the_sheet_makes_a_tile_and_deletes_it() {
    let mut game = TestGame::editing(ROOM);
    game.press("a n");
    game.type_text("Thin, ice");
    for choice in ["Crate", "Down", "Nothing"] {
        game.click_button(choice);
    }
    game.expect("tile *: one-way down, becomes ^, blocks crate, name Thin ice");
    game.click_button("Done");
    game.click(1, 1);
    assert!(game.edited_text().contains(".*..."));
    game.press("a c");
    game.click_button("Delete");
    assert_eq!(game.edited_text(), format!("mode: escort\n---\n{ROOM}"));
}

#[test]
fn arrows_turn_with_the_maze() {
    let mut game = TestGame::editing("mode: escort\ntile >: one-way right\n---\nR>H\nP..\n");
    game.press("o Ctrl+s");
    assert!(game.read(FILE).ends_with("tile v: one-way down\n---\nPR\n.v\n.H\n"));
    assert!(!game.read(FILE).contains("right"));
}

#[test]
fn a_pasted_piece_keeps_what_its_tiles_do() {
    let mut game = TestGame::editing("mode: escort\ntile %: becomes #\n---\nR%...\n.....\nP...H\n");
    game.press("s");
    game.drag((1, 1), (1, 3));
    game.paste("mode: escort\ntile %: blocks crate\n---\n.%.\n");
    assert!(
        game.edited_text()
            .ends_with("tile %: becomes #\ntile &: blocks crate\n---\nR%...\n..&..\nP...H\n")
    );
}

#[test]
fn an_unwinnable_level_shows_its_nearest_miss() {
    let mut game = TestGame::editing("mode: escort\n---\nR..^H\n#####\nP....\n");
    game.wait_for_text("At best, the rescuer stepped on the trap at 0,3.");
    game.press("w");
    game.wait_for_text("The rescuer stepped on the trap at 0,3.");
    game.press("Escape");
    assert!(game.find::<PlayScreen>().is_none());
}

#[test]
fn a_level_with_own_tiles_is_not_played_in_a_mode_that_has_none() {
    let as_a_race = OpenIntent::Play { mode: Some(GameMode::Race), paused: false };
    TestGame::opening(FILE, "mode: escort\ntile %: becomes #\n---\nPR%H\n", as_a_race)
        .expect("and not in race");
}

#[test]
fn a_level_follows_its_packs_tiles() {
    let game = TestGame::with_files(&[
        ("p/pack.toml", "[tiles]\n'%' = 'one-way right'\n"),
        ("p/a.maze", "mode: escort\n---\nPR%H\n"),
    ]);
    let mut game = game.open("p/a.maze");
    game.expect_title(" 2 steps");
    game.write("p/pack.toml", "[tiles]\n'%' = 'one-way left'\n");
    game.wait_for_title("no route");
}
