//! The screen that asks the user what the symbols of a file mean.

use super::*;

const ODD: &str = "-@---\n-@-@-\n---@-\n";

#[test]
fn roles_are_picked_the_marks_are_clicked_and_the_file_is_then_followed() {
    let mut game = TestGame::playing(ODD);
    assert!(game.shows("What is each symbol?") && game.shows("Click the start"));
    game.press("Enter");
    game.click(0, 0);
    game.expect("Click the hostage");
    game.click(2, 4);
    game.expect("10 steps");
    game.click_button("@ is Floor");
    game.expect("6 steps");
    game.press("1 Ctrl+c");
    assert!(game.clipboard().ends_with("--start 0,0 --goal 2,4"));
    game.press("Enter");
    game.expect_title("10 steps");
    game.write(FILE, &ODD.replace("---@-", "-----"));
    game.wait_for_title(" 6 steps");
}

#[test]
fn a_file_that_is_mended_meanwhile_opens_by_itself() {
    let mut game = TestGame::playing(ODD);
    game.write(FILE, "S.H");
    game.wait_for_title("2 steps");
}

#[test]
fn pasted_text_is_asked_about_and_the_editor_leaves_the_original_alone() {
    let mut game = TestGame::at_title();
    game.paste("1 0 1 1\n1 0 1 0\n1 1 1 1\n");
    game.expect("5 steps");
    game.press("2");
    game.expect_title("5 steps");

    let mut game = TestGame::editing(ODD);
    game.press("Down e");
    assert_eq!(game.top::<Editor>().document.maze().size().to_string(), "3x5");
    game.press("Ctrl+s Enter");
    assert!(game.shows("Replace the file?") && game.read(FILE) == ODD);
}

#[test]
fn a_key_opens_a_small_maze_from_the_sheets_first_frame() {
    let mut game = TestGame::at_title();
    game.write_and_drop("odd.txt", "1 0 1 1\n1 0 1 0\n1 1 1 1\n");
    game.wait_for_title("legend");
    game.press("2");
    game.expect_title("5 steps");
}

const INDENTED: &str = "  S  \n  ## \n  H  \n";

#[test]
fn the_readings_stand_side_by_side_and_a_click_picks_one_for_good() {
    let mut game = TestGame::playing(INDENTED);
    assert!(game.shows("Which one is your maze?") && game.shows("4 steps") && !game.shows("--"));
    game.click_button("The indent is left out: 6 steps");
    game.expect_title("6 steps");
    game.write(FILE, "  S   \n  ### \n  H   \n");
    game.wait_for_title("8 steps");
}

#[test]
fn a_reading_that_needs_a_legend_leads_on_to_the_symbols() {
    let mut game = TestGame::playing("S1F\n010\n000\n");
    game.expect("Needs a legend");
    game.press("2");
    game.wait_for_text("6 steps");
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
    game.wait_for_text("+");
    game.expect("6 steps");
}

#[test]
fn the_answers_survive_a_reload_of_the_page() {
    let mut game = TestGame::playing(ODD);
    game.click(0, 0);
    game.click(2, 4);
    let mut game = game.reload();
    game.expect("10 steps");
    game.press("Enter");
    let mut game = game.reload();
    game.write(FILE, &ODD.replace("---@-", "-----"));
    game.wait_for_title(" 6 steps");
}

#[test]
fn a_short_row_is_named_by_its_own_line() {
    let game = TestGame::playing("@@@@@@@\n@a---z@\n@----@\n@-----@\n@@@@@@@\n");
    assert!(game.shows("Line 3: this row has 6 cells") && game.shows("@----@"), "{}", game.words());
}

#[test]
fn a_packs_level_that_needs_the_sheet_has_a_card_and_other_files_are_named() {
    let mut game = TestGame::at_title();
    game.write("pack/a.txt", "ЖЖЖЖЖ\nЖС_ВЖ\nЖ___Ж\nЖЖЖЖЖ\n");
    game.write("pack/b.csv", "9,9,9,9\n9,5,0,9\n9,0,7,9\n9,9,9,9\n");
    game.write("pack/marks.csv", "name,score\nAnn,12\n");
    game.drop_file(Location::Disk(game.path("pack")));
    game.wait_for_text("2 mazes");
    game.expect("Not read as levels: marks.csv");
    game.click_button("a.txt");
    game.wait_for_text("2 steps");
    game.press("Enter");
    game.expect_title("2 steps");
}

#[test]
fn a_maze_of_rooms_shows_its_moves() {
    TestGame::playing("D3\nD6\n\n0,0\n0,1\n").expect("3 moves");
}
