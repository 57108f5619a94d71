//! The Sandbox: walking, painting, replanning and following a file.

use super::*;
use crate::game::screens::sandbox::RescuerPlan;

const ROOM: &str = "S...H\n.....\n.....\n";

#[test]
fn enter_on_the_title_screen_starts_a_maze() {
    let mut game = TestGame::after_keys("Enter");
    game.expect_title(" steps");
    game.press("Escape Escape");
    assert_eq!(game.title(), "Maze Rescue");
}

#[test]
fn a_wall_on_the_route_forces_a_detour_and_can_be_undone() {
    let mut game = TestGame::playing(ROOM);
    game.expect("4 steps in all WALKED 0 LEFT 4 VISITED 10");
    game.click(0, 2);
    game.expect("4 → 6");
    game.expect_title(" 6 steps");
    game.press("z");
    game.expect("6 → 4");
    game.press("y");
    game.click(0, 2);
    game.expect_title(" 4 steps");
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_edit() {
    let mut game = TestGame::playing(ROOM);
    game.drag((0, 1), (2, 3));
    game.expect("4 → no route");
    game.expect("only the shaded cells");
    game.expect_title("no route");
    game.press("Ctrl+z");
    game.expect_title(" 4 steps");
}

#[test]
fn an_unchanged_maze_is_not_searched_again() {
    let mut game = TestGame::playing("S.......H\n.........\n");
    let searches = |game: &TestGame| game.top::<RescuerPlan>().searches;
    game.press("Down Right n n h h ] [ Space Space");
    game.click(0, 0);
    game.write(FILE, "title: Renamed\n---\nS.......H\n....^....\n");
    game.wait_for_text("Renamed");
    assert_eq!(searches(&game), 1);
    game.click(1, 6);
    assert_eq!(searches(&game), 2);
    game.press("r");
    assert_eq!(searches(&game), 3);
}

#[test]
fn a_repair_is_shown_and_the_visited_cells_are_still_those_of_bfs() {
    let mut game = TestGame::playing("S...H\n.....\n.....\n");
    let visited = |game: &TestGame| game.top::<RescuerPlan>().latest.visited;
    assert_eq!(visited(&game), Some(10));
    game.press("b");
    game.expect("Paint a wall to see a repair");
    game.click(2, 0);
    game.expect("No cell needed a repair");
    assert_eq!(visited(&game), Some(9));
    game.click(0, 2);
    game.expect_title(" 6 steps");
    game.expect("The repair changed 2 cells");
    assert_eq!(visited(&game), Some(13));
}

#[test]
fn the_rescuer_frees_the_nearest_hostage_first_and_then_the_rest() {
    let mut game = TestGame::playing("H...S.H");
    game.press("n n");
    assert_eq!(game.top::<Sandbox>().freed, [Cell::new(0, 6)]);
    game.expect_title(" 8 steps");
    game.press("Space");
    game.wait_for_text("Everyone is free!");
    game.expect("WALKED 8 LEFT 0");
}

#[test]
fn nobody_is_buried_and_no_wall_is_walked_through() {
    let mut game = TestGame::playing("S......H\n........\n");
    game.press("Down Space");
    game.wait_until(|game| game.top::<Sandbox>().rescuer.steps == 2);
    game.drag((0, 6), (0, 0));
    game.click(1, 0);
    let sandbox = game.top::<Sandbox>();
    let cells = [sandbox.player.cell, sandbox.rescuer.cell, Cell::new(0, 1), Cell::new(0, 0)];
    assert!(cells.iter().all(|&cell| !sandbox.maze().blocks(cell)));
    game.wait_until(|game| {
        let sandbox = game.top::<Sandbox>();
        assert!(!sandbox.maze().blocks(sandbox.rescuer.cell));
        game.shows("The hostage is free!")
    });
    game.expect_title(" 9 steps");
}

#[test]
fn the_hostage_can_be_dragged_but_not_onto_a_wall() {
    let mut game = TestGame::playing("S..#H\n.....\n");
    game.drag((0, 4), (0, 3));
    game.expect_title(" 6 steps");
    game.drag((0, 4), (0, 1));
    game.expect_title(" 1 step");
}

#[test]
fn a_held_key_keeps_walking_and_the_walk_is_set_against_the_shortest() {
    let mut game = TestGame::playing(ROOM);
    game.press("s w w");
    game.set_key("Right", true);
    game.wait_for_text("You got there in 6 steps; the shortest route is 4.");
}

#[test]
fn a_reload_keeps_the_figures_unless_it_walls_them_in_or_moves_their_start() {
    let mut game = TestGame::playing(ROOM);
    game.press("n n Down");
    let cells =
        |game: &TestGame| [game.top::<Sandbox>().player.cell, game.top::<Sandbox>().rescuer.cell];
    game.write(FILE, "S..#H\n.....\n.....\n");
    game.wait_for_title(" 6 steps");
    assert_eq!(cells(&game), [Cell::new(1, 0), Cell::new(0, 2)]);
    game.write(FILE, "S.##H\n..##.\n.....\n");
    game.wait_for_title(" 8 steps");
    assert_eq!(cells(&game), [Cell::new(1, 0), Cell::new(0, 0)]);
    game.write(FILE, "..SH\n");
    game.wait_for_title(" 1 step");
    assert_eq!(cells(&game), [Cell::new(0, 2); 2]);
    game.press("z");
    game.expect_title(" 8 steps");
}

#[test]
fn a_broken_save_keeps_the_last_good_maze_and_shows_the_error() {
    let mut game = TestGame::playing(ROOM);
    game.write(FILE, "S.?.H\n");
    game.wait_for_text("level.maze:1:3");
    game.expect_title(" 4 steps");
    fs::remove_file(game.path(FILE)).unwrap();
    game.write(FILE, "S.H\n");
    game.wait_for_title(" 2 steps");
    assert!(!game.shows("level.maze:1:3"));
}

#[test]
fn a_file_that_is_broken_at_the_start_opens_once_it_is_fixed() {
    let mut game = TestGame::playing("S..");
    game.expect("hostage");
    game.write(FILE, ROOM);
    game.wait_for_title(" 4 steps");
    game.run_frames(40);
    assert_eq!(game.top::<Sandbox>().rescuer.steps, 0);
}

#[test]
fn the_mode_follows_the_file_unless_a_flag_names_one() {
    let mut game = TestGame::playing(ROOM);
    game.write(FILE, &format!("mode: race\n---\n{ROOM}"));
    game.wait_for_text("BREACHES");
    game.write(FILE, ROOM);
    game.wait_for_text("WALKED");
    let game = TestGame::opening(
        FILE,
        ROOM,
        OpenIntent::Play { mode: Some(GameMode::Race), paused: false },
    );
    game.expect("BREACHES");
}

#[test]
fn a_dropped_file_opens() {
    let mut game = TestGame::at_title();
    game.write_and_drop("other.txt", "0 0 1\n1 0 2\n");
    game.wait_for_title(" 3 steps");
}

#[test]
fn a_large_maze_is_searched_in_the_background_and_never_walked_stale() {
    let mut rows = vec![".".repeat(400); 400];
    rows[0] = format!("S{}H", ".".repeat(398));
    let mut game = TestGame::playing(&rows.join("\n"));
    game.wait_for_title(" 399 steps");
    game.click(0, 2);
    game.press("n n n");
    game.wait_until(|game| game.top::<Sandbox>().rescuer.steps == 3);
    assert_eq!(game.top::<Sandbox>().rescuer.cell, Cell::new(1, 2));
    game.expect_title(" 401 steps");
}

#[test]
fn a_pinch_zooms_and_paints_nothing() {
    let rows = format!("{}\n", ".".repeat(40)).repeat(30);
    let mut game = TestGame::playing(&format!("S{}H\n{rows}", ".".repeat(38)));
    let (at, before) = (game.pixel_of(Cell::new(15, 20)), game.cell_side());
    let fingers = [
        (0, TouchPhase::Started, 0.0),
        (1, TouchPhase::Started, 40.0),
        (1, TouchPhase::Moved, 120.0),
        (1, TouchPhase::Ended, 120.0),
        (0, TouchPhase::Ended, 0.0),
    ];
    for (id, phase, right) in fingers {
        game.touch(id, phase, at + Vec2::X * right);
    }
    game.run_frames(2);
    assert!(game.cell_side() > 2.5 * before);
    assert!(!game.top::<Sandbox>().maze().tiles.values().contains(&Tile::Wall));
}

#[test]
fn changing_levels_leaves_no_entities_or_images_behind() {
    let mut game = TestGame::at_title();
    let mut after = |rounds| {
        (0..rounds).for_each(|_| game.press("Enter c Escape Escape"));
        game.run_frames(4);
        (game.app.world().entities().count_spawned(), game.resource::<Assets<Image>>().len())
    };
    assert_eq!(after(3), after(10));
}

#[test]
fn a_reload_after_the_rescue_runs_it_again_and_shows_the_change() {
    let mut game = TestGame::opening(FILE, ROOM, OpenIntent::default());
    game.wait_for_text("The hostage is free!");
    game.write(FILE, "S.#.H\n.....\n.....\n");
    game.wait_for_text("4 → 6");
    game.expect("1 hostage to free");
    game.wait_for_text("WALKED 6 LEFT 0");
}
