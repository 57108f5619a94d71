//! A level with an error cannot be played, and the editor opens as much of it as can be read.

use super::*;

#[test]
fn a_slip_in_the_header_is_pointed_at_kept_by_saving_and_mended_with_a_click() {
    let slipped = format!("par: 10\n{}", ESCORT.replace("mode", "mdoe"));
    let mut game = TestGame::opening(FILE, &slipped, OpenIntent::default());
    game.expect("did you mean `mode`?");
    game.press("e");
    assert!(game.shows("In the line “mdoe: escort”") && game.shows("No verdict"));
    game.press("p Ctrl+s");
    assert_eq!((game.edited_text(), game.read(FILE)), (slipped.clone(), slipped));
    game.click_text("Use “mode: escort”");
    game.wait_for_text("Winnable, par");
    game.press("z");
    game.press("Shift+F2");
    game.wait_for_text("5 steps");
    assert!(!game.edited_text().contains("mdoe"));
}

#[test]
fn a_draft_with_a_value_that_its_key_cannot_take_is_recovered_whole() {
    let (mut game, level) = (TestGame::at_title(), "mode: escort\nrescuer: dgo\n---\nS.H\n");
    let draft = serde_json::json!({ "version": 1, "file": null, "seen": null, "level": level });
    game.write("data/drafts/1.json", &draft.to_string());
    game.press("e");
    assert_eq!(game.edited_text(), level);
    game.expect("In the line “rescuer: dgo”");
}

#[test]
fn a_link_to_a_level_with_no_hostage_is_not_won_and_leads_to_the_editor() {
    for mode in ["escort", "race", "detour", "sandbox"] {
        let mut level = super::level(&format!("mode: {mode}\n---\nR.H\nP..\n"));
        level.maze.hostages.clear();
        let mut game = TestGame::at_title();
        game.paste(&share::encode(&SharedContent::Level(level.clone())).unwrap());
        game.expect("there is no hostage");
        game.press("e");
        assert_eq!(*game.edited_level(), level);
    }
}

#[test]
fn a_sheet_with_a_short_row_is_mended_from_its_own_cells() {
    let mut game = TestGame::opening("a.csv", "0,1,0\n0,1\n1,0,2\n", OpenIntent::default());
    game.click_text("Mend it in the editor");
    assert_eq!(game.edited_text(), "S#.\n.#.\n#.H\n");
    game.expect("This is all that could be read");

    let mut game = TestGame::opening(FILE, "", OpenIntent::default());
    game.click_text("Draw a new one");
    game.expect("None of it could be read");
}

#[test]
fn a_level_in_another_encoding_is_never_saved_over() {
    let (game, bytes) = (TestGame::at_title(), b"title: Caf\xe9\n---\nS.H\n");
    fs::write(game.path(FILE), bytes).unwrap();
    let mut game = game.reopen(FILE, OpenIntent::Edit);
    game.expect("not UTF-8");
    game.press("e Ctrl+s Enter");
    assert!(game.shows("never replaced") && !game.shows("Replace it"));
    game.type_text("2");
    game.press("Enter");
    game.expect("Saved");
    assert_eq!(fs::read(game.path(FILE)).unwrap(), bytes);
}
