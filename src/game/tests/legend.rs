//! The sheet that asks what a file means.

use bevy::prelude::{Entity, FileDragAndDrop};

use super::rig::{FILE, PAUSED, TestGame};
use crate::{
    game::{Purpose, screens::editor::Editor},
    library::Location,
};

pub(super) const ODD: &str = "-@---\n-@-@-\n---@-\n";

#[test]
fn roles_are_picked_the_marks_are_clicked_and_the_file_is_then_followed() {
    let mut game = TestGame::playing(ODD);
    assert!(game.says("What is each symbol?") && game.says("Click the start"));
    game.press("Enter");
    game.click(0, 0);
    game.expect("Click the hostage");
    game.click(2, 4);
    game.expect("10 steps");
    game.click_button("@ is Floor");
    game.expect("6 steps");
    game.press("1 Ctrl+c");
    assert!(game.copied().ends_with("--start 0,0 --goal 2,4"));
    game.press("Enter");
    game.expect_title("10 steps");
    game.write(FILE, &ODD.replace("---@-", "-----"));
    game.until_title_ends(" 6 steps");
}

#[test]
fn a_file_that_is_mended_meanwhile_opens_by_itself() {
    let mut game = TestGame::opening(FILE, ODD, PAUSED);
    game.write(FILE, "S.H");
    game.until_title_ends("2 steps");
}

#[test]
fn pasted_text_is_asked_about_and_the_editor_leaves_the_original_alone() {
    let mut game = TestGame::at_title();
    game.paste("1 0 1 1\n1 0 1 0\n1 1 1 1\n");
    game.frames(2);
    game.expect("5 steps");
    game.press("2");
    game.expect_title("5 steps");

    let mut game = TestGame::opening(FILE, ODD, Purpose::Edit);
    game.press("Down e");
    assert_eq!(game.top::<Editor>().document.maze().size().to_string(), "3x5");
    game.press("Ctrl+s Enter");
    assert!(game.says("Replace the file?") && game.read(FILE) == ODD);
}

#[test]
fn a_key_opens_a_small_maze_from_the_sheets_first_frame() {
    let mut game = TestGame::at_title();
    game.write("odd.txt", "1 0 1 1\n1 0 1 0\n1 1 1 1\n");
    let path_buf = game.path("odd.txt");
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    game.until_title_ends("legend");
    game.press("2");
    game.expect_title("5 steps");
}

const INDENTED: &str = "  S  \n  ## \n  H  \n";

#[test]
fn the_readings_stand_side_by_side_and_a_click_picks_one_for_good() {
    let mut game = TestGame::playing(INDENTED);
    assert!(game.says("Which one is your maze?") && game.says("4 steps") && !game.says("--"));
    game.click_button("The indent is left out: 6 steps");
    game.expect_title("6 steps");
    game.write(FILE, "  S   \n  ### \n  H   \n");
    game.until_title_ends("8 steps");
}

#[test]
fn a_reading_that_needs_a_legend_leads_on_to_the_symbols() {
    let mut game = TestGame::playing("S1F\n010\n000\n");
    game.expect("Needs a legend");
    game.press("2");
    game.until_it_says("6 steps");
    game.press("Enter");
    game.expect_title("6 steps");
}

#[test]
fn the_symbols_of_a_file_in_doubt_can_be_given_any_role() {
    let mut game = TestGame::playing("SXE\nOOO\n");
    game.press("r");
    game.click_button("X is Mud");
    game.expect("2 steps");
}

#[test]
fn the_answers_survive_a_change_to_the_file() {
    let mut game = TestGame::playing(ODD);
    game.click(0, 0);
    game.click(2, 4);
    game.click_button("@ is Floor");
    game.write(FILE, &ODD.replacen('-', "+", 1));
    game.until_it_says("+");
    game.expect("6 steps");
}

#[test]
fn the_answers_survive_a_reload_of_the_page() {
    let mut game = TestGame::playing(ODD);
    game.click(0, 0);
    game.click(2, 4);
    let mut game = super::visits::reload(game);
    game.expect("10 steps");
    game.press("Enter");
    let mut game = super::visits::reload(game);
    game.write(FILE, &ODD.replace("---@-", "-----"));
    game.until_title_ends(" 6 steps");
}

#[test]
fn a_short_row_is_named_by_its_own_line() {
    let game = TestGame::playing("@@@@@@@\n@a---z@\n@----@\n@-----@\n@@@@@@@\n");
    assert!(game.says("Line 3: this row has 6 cells") && game.says("@----@"), "{}", game.words());
}

#[test]
fn a_packs_level_that_needs_the_sheet_has_a_card_and_other_files_are_named() {
    let mut game = TestGame::at_title();
    game.write("pack/a.txt", "ЖЖЖЖЖ\nЖС_ВЖ\nЖ___Ж\nЖЖЖЖЖ\n");
    game.write("pack/b.csv", "9,9,9,9\n9,5,0,9\n9,0,7,9\n9,9,9,9\n");
    game.write("pack/marks.csv", "name,score\nAnn,12\n");
    game.drop_file(Location::Disk(game.path("pack")));
    game.until_it_says("2 mazes");
    game.expect("Not read as levels: marks.csv");
    game.click_button("a.txt");
    game.until_it_says("2 steps");
    game.press("Enter");
    game.expect_title("2 steps");
}

#[test]
fn a_maze_of_rooms_shows_its_moves() {
    TestGame::opening(FILE, "D3\nD6\n\n0,0\n0,1\n", PAUSED).expect("3 moves");
}
