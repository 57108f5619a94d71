//! The sheet that asks what a file's symbols mean.

use bevy::prelude::{Entity, FileDragAndDrop};

use super::rig::{FILE, PAUSED, TestGame};
use crate::game::{Purpose, screens::editor::Editor};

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
    game.press("Enter");
    game.expect_title("5 steps");

    let mut game = TestGame::opening(FILE, ODD, Purpose::Edit);
    game.press("Down e");
    assert_eq!(game.top::<Editor>().document.maze().size().to_string(), "3x5");
    game.press("Ctrl+s Enter");
    assert!(game.says("Replace the file?") && game.read(FILE) == ODD);
}

#[test]
fn enter_opens_a_small_maze_from_the_sheets_first_frame() {
    let mut game = TestGame::at_title();
    game.write("odd.txt", "1 0 1 1\n1 0 1 0\n1 1 1 1\n");
    let path_buf = game.path("odd.txt");
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    game.until_title_ends("legend");
    game.press("Enter");
    game.expect_title("5 steps");
}
