//! The editor's tools, verdict and saving.

use super::*;
use crate::{library::KnownPar, rules::SolverVerdict};

const ROOM: &str = "S...H\n.....\n.....\n.....\n";

/// The grid, with its rows joined by slashes.
fn grid(game: &TestGame) -> String {
    let maze = game.top::<Editor>().document.maze().clone();
    let text = format::to_text(&maze.into());
    text.rsplit("---").next().unwrap().trim().replace('\n', "/")
}

#[test]
fn each_tool_draws_what_it_should() {
    let mut game = TestGame::editing(ROOM);
    game.press("r");
    game.drag((1, 1), (3, 3));
    game.press("f 7");
    game.click(2, 2);
    game.press("l 8");
    game.drag((0, 0), (3, 0));
    assert_eq!(grid(&game), "S...H/o###./o#^#./o###.");
    game.press("i");
    game.click(2, 2);
    game.press("b");
    game.click(0, 2);
    game.press("3");
    game.drag((3, 4), (2, 4));
    assert_eq!(grid(&game), "R.^.H/o###./o#^#P/o###.");
    game.press("z z z z z");
    assert!(!game.top::<Editor>().is_dirty());
}

#[test]
fn a_selection_moves_mirrors_and_rotates_with_its_figures() {
    let mut game = TestGame::editing("S#..H\n^....\n.....\n");
    game.press("s");
    game.drag((0, 0), (1, 1));
    game.drag((0, 0), (1, 1));
    assert_eq!(grid(&game), "....H/.S#../.^...");
    game.press("h Right");
    assert_eq!(grid(&game), "....H/..#S./...^.");
    game.press("o");
    assert_eq!(grid(&game), "....H/...#./..^S.");
    game.press("Escape o");
    assert_eq!(grid(&game), ".../.../^../S#./..H");
}

#[test]
fn the_verdict_follows_each_stroke_and_saving_writes_the_par() {
    let mut game = TestGame::editing(&format!("colour: teal\npar: 99\n{ESCORT}"));
    game.wait_for_text("Winnable, par 9");
    game.click(3, 2);
    assert!(!game.shows("Winnable"));
    game.wait_for_text("Unwinnable");
    game.press("z");
    game.click(1, 1);
    game.wait_for_text("Won by waiting");
    game.press("z d");
    game.type_text("Short cut ");
    game.press("Enter Ctrl+s");
    game.wait_until(|game| game.read(FILE).contains("par: 9\n"));
    let header = level(&game.read(FILE)).header;
    assert_eq!(
        (header.title.as_deref(), header.unknown[0].1.as_str()),
        (Some("Short cut"), "teal")
    );
}

#[test]
fn one_key_plays_the_level_and_one_comes_back() {
    let mut game = TestGame::editing(ESCORT);
    game.press("p Down");
    game.expect("TURN 1");
    game.press("Escape w");
    game.wait_for_text("Rescued!");
    game.press("Escape");
    game.expect("VERDICT");
}

#[test]
fn it_asks_before_discarding_and_before_quitting() {
    let mut game = TestGame::editing(ROOM);
    game.click(0, 1);
    game.press("Escape");
    game.click_text("Keep editing");
    game.press("p");
    game.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.run_frames(2);
    game.expect("Save your changes?");
    assert_eq!(game.app.should_exit(), None);
    game.press("Enter");
    assert!(game.read(FILE).contains("S#..H"));
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn unsaved_work_outlives_a_crash_until_it_is_discarded() {
    let mut game = TestGame::editing(ROOM);
    game.click(1, 1);
    let again = |game: TestGame, named: bool| {
        let location = named.then(|| Location::Disk(game.path(FILE)));
        game.relaunch(FirstScreen::Open(OpenFileRequest::new(location, OpenIntent::Edit)))
    };
    for named in [true, false] {
        game = again(game, named);
        game.expect("level.maze");
        assert_eq!(grid(&game), "S...H/.#.../...../.....");
    }
    game.press("Escape");
    game.click_text("Discard");
    assert_eq!(grid(&again(game, true)), "S...H/...../...../.....");
}

#[test]
fn an_undo_past_a_save_outlives_a_crash() {
    let mut game = TestGame::editing(ROOM);
    game.click(1, 1);
    game.press("Ctrl+s z");
    game.run_frames(10);
    assert!(game.read(FILE).contains(".#..."));
    let game = game.relaunch(FirstScreen::Open(OpenFileRequest::new(None, OpenIntent::Edit)));
    assert_eq!(grid(&game), "S...H/...../...../.....");
}

#[test]
fn a_second_enter_does_not_replace_a_file() {
    let mut game = TestGame::editing(ROOM);
    game.click(1, 1);
    game.press("Ctrl+Shift+s Enter");
    game.expect("Replace the file?");
    game.press("Enter");
    assert_eq!(game.read(FILE), ROOM);
}

#[test]
fn a_file_that_changed_on_disk_is_never_overwritten_unasked() {
    let mut game = TestGame::editing(ROOM);
    game.write(FILE, "S..H\n....\n");
    game.wait_for_title(" 3 steps");
    game.click(0, 1);
    game.write(FILE, "S.H\n");
    game.wait_for_text("changed on disk");
    game.press("z");
    game.expect("changed on disk");
    game.press("y");
    game.press("Ctrl+s");
    game.expect("Replace the file?");
    game.press("Escape u");
    assert_eq!((grid(&game), game.read(FILE)), ("S.H".into(), "S.H\n".into()));
    game.press("z");
    assert_eq!(grid(&game), "S#.H/....");
}

#[test]
fn another_format_is_saved_beside_its_file_and_a_failed_save_keeps_the_work() {
    let mut game = TestGame::opening("grid.csv", "0,0,2\n0,0,0\n", OpenIntent::Edit);
    game.click(0, 1);
    game.press("Ctrl+s");
    game.type_text(".csv/inside");
    game.press("Enter");
    game.expect("was not saved");
    assert!(game.top::<Editor>().is_dirty());
    game.press("Ctrl+s Enter");
    assert_eq!(game.read("grid.csv"), "0,0,2\n0,0,0\n");
    assert!(game.read("grid.maze").contains("S#H"));
}

#[test]
fn a_maze_is_copied_and_pasted_as_text() {
    let mut game = TestGame::editing(ROOM);
    game.press("Ctrl+c");
    assert_eq!(level(&game.clipboard()), level(ROOM));
    game.paste("0 1\r\n0 2\r\n");
    assert_eq!(grid(&game), "S#/.H");
}

#[test]
fn a_file_that_could_not_be_read_is_not_overwritten_unasked() {
    let mut game = TestGame::playing(ROOM);
    game.write(FILE, "S.?.H\n");
    game.wait_for_text("level.maze:1:3");
    game.press("e Ctrl+s");
    game.expect("Replace the file?");
}

#[test]
fn a_generated_maze_is_not_saved_over_the_file_that_was_open() {
    let mut game = TestGame::playing(ROOM);
    game.press("g e Ctrl+s");
    game.expect("Save as");
    assert_eq!(game.read(FILE), ROOM);
}

#[test]
fn a_recovered_draft_outlasts_a_look_back_and_knows_that_its_file_has_changed() {
    let edit = || FirstScreen::Open(OpenFileRequest::new(None, OpenIntent::Edit));
    let mut game = TestGame::editing(ROOM);
    game.click(1, 1);
    game.write(FILE, "S.H\n");
    let mut game = game.relaunch(edit());
    game.press("z Escape");
    let mut game = game.relaunch(edit());
    assert_eq!(grid(&game), "S...H/.#.../...../.....");
    game.press("Ctrl+s");
    game.expect("Replace the file?");
}

#[test]
fn leaving_right_after_a_save_still_writes_the_par() {
    let mut game = TestGame::editing(ESCORT);
    let spot = game.pixel_of(Cell::new(0, 0));
    game.move_mouse(spot);
    game.set_mouse_button(MouseButton::Right, ButtonState::Pressed);
    game.set_mouse_button(MouseButton::Right, ButtonState::Released);
    game.press("Ctrl+s Escape");
    game.wait_until(|game| game.title() == "Maze Rescue");
    assert_eq!(level(&game.read(FILE)).header.par, Some(9));
}

/// Too large a puzzle for the solver to finish while a test looks on.
fn slow_to_prove() -> String {
    let rows = [".o.o.o.o.o.o.o.o"; 12].join("\n................\n");
    format!(
        "mode: escort\npar: 77\n---\nP...............\n{rows}\n################\nR#.............H\n"
    )
}

#[test]
fn a_par_that_the_solver_cannot_check_is_kept_and_escape_does_not_wait_for_it() {
    let mut game = TestGame::editing(&slow_to_prove());
    game.click(0, 5);
    game.press("Ctrl+s");
    game.expect("Checking");
    assert_eq!(level(&game.read(FILE)).header.par, Some(77));
    game.press("Escape");
    assert_eq!(game.title(), "Maze Rescue");
}

#[test]
fn a_par_outlasts_an_unknown_verdict_but_not_an_unwinnable_one() {
    let stated = level(&format!("par: 77\n{ESCORT}"));
    assert_eq!(KnownPar::from_verdict(&stated, Some(&SolverVerdict::Unknown)).turns(), Some(77));
    let mut game = TestGame::editing(&format!("par: 9\n{ESCORT}"));
    game.click(3, 2);
    game.press("Ctrl+s");
    game.wait_until(|game| !game.read(FILE).contains("par"));
    game.run_frames(10);
    assert!(!game.shows("changed on disk") && !game.top::<Editor>().is_dirty());
}

#[test]
fn one_cell_is_selected_by_a_click_and_moved() {
    let mut game = TestGame::editing("S#.H\n....\n");
    game.press("s");
    game.click(0, 1);
    game.press("Down");
    assert_eq!(grid(&game), "S..H/.#..");
}

#[test]
fn a_selection_is_copied_alone_and_pasted_into_the_maze() {
    let mut game = TestGame::editing("S#..H\n^1...\n.....\n");
    game.press("s");
    game.drag((0, 0), (1, 1));
    game.press("Ctrl+c");
    let piece = game.clipboard();
    assert_eq!(piece, "S#\n^1\n");
    game.click(2, 4);
    game.paste(&piece.replace('\n', "\r\n"));
    assert_eq!(grid(&game), "S#..H/^1..#/...^1");
    game.click(0, 2);
    game.paste("o^");
    assert_eq!(grid(&game), "S#o^H/^1..#/...^1");
}

#[test]
fn resize_opens_with_a_focus_that_enter_presses() {
    let mut game = TestGame::editing(ROOM);
    game.press("x");
    assert_eq!(game.focused(), Some("Top edge +1"));
    game.press("Enter");
    game.expect("Resize: 5x5");
}

#[test]
fn the_cursors_cell_is_shown() {
    let mut game = TestGame::after_keys("e");
    game.move_mouse(game.pixel_of(Cell::new(3, 11)));
    game.run_frames(2);
    game.expect("ROW,COL 3,11");
}

#[test]
fn what_is_spare_is_said_and_a_harder_level_can_be_undone() {
    let level = "mode: escort\n---\n########\n###P#o.#\n#R..^.H#\n#.####.#\n#......#\n########\n";
    let mut game = TestGame::editing(level);
    game.press("j");
    game.wait_for_text("Spare: a crate");

    let mut game = TestGame::editing("#######\n#S...H#\n#.....#\n#.....#\n#######\n");
    let steps = |game: &TestGame| crate::search::first_route(game.edited_level()).unwrap().steps();
    game.press("k");
    game.wait_for_text("Undo brings yours back");
    assert!(steps(&game) > 4);
    game.press("z");
    assert_eq!(steps(&game), 4);
}

#[test]
fn a_selection_is_copied_from_the_grid_even_if_the_level_would_be_saved_under_a_header() {
    let mut game = TestGame::editing("mode: sandbox\n---\nS^^.\n.^^.\n...H\n");
    game.press("s");
    game.drag((0, 1), (2, 3));
    game.press("Ctrl+c");
    assert_eq!(game.clipboard(), "^^.\n^^.\n..H\n");
}

#[test]
fn a_level_is_not_saved_under_a_name_that_no_list_would_show() {
    let mut game = TestGame::after_keys("e Ctrl+s");
    for name in [".secret", "#1", "~mine", ".a/b", "a/b/c/d/e/f"] {
        game.press("Ctrl+a");
        game.type_text(name);
        game.press("Enter");
        assert!(game.shows("in no list") && !game.path("data/packs").exists(), "{name}");
    }
    game.press("Ctrl+a");
    game.type_text("a/b/c/d/deep");
    game.press("Enter Escape m PageDown PageDown PageDown");
    game.expect("Deep");
}
