//! The screen that compares searches side by side.

use super::*;

const ROOM: &str = "S....\n.....\nH....\n";

fn at_first_step() -> TestGame {
    let mut game = TestGame::comparing(ROOM);
    game.press("Home");
    game
}

#[test]
fn a_comparison_steps_both_ways_and_ends_in_a_verdict() {
    let mut game = at_first_step();
    let start = game.words();
    game.press("Right");
    game.expect("1 leaves the queue; 2 and 3 join");
    game.press("Down Up Left");
    assert_eq!(game.words(), start);
    game.press("Space");
    game.wait_for_text("DFS's route is 5× as long");
}

#[test]
fn an_edit_keeps_the_moment_and_every_pane_is_true_to_it() {
    let mut game = at_first_step();
    game.press("Right Right");
    game.click(0, 1);
    game.expect_title("step 2 · 2 steps");
    let marked = |game: &TestGame, cell| {
        game.top::<SearchComparison>().runs.iter().any(|run| {
            run.playhead().space().node_at(cell).and_then(|it| run.playhead().mark(it)).is_some()
        })
    };
    assert!(!marked(&game, Cell::new(0, 1)));
    game.drag((0, 0), (0, 4));
    game.expect_title("step 2 · 6 steps");
    game.write(FILE, "S......H");
    game.wait_for_title("step 2 · 7 steps");
    game.wait_until(|game| {
        game.top::<SearchComparison>().document.level().unwrap().maze.size().rows == 1
    });
    assert!(marked(&game, Cell::new(0, 2)) && !marked(&game, Cell::new(0, 3)));
}

#[test]
fn the_player_of_an_escort_level_is_in_the_way_as_in_solve() {
    let escort = "mode: escort\n---\nRP.H\n....\n";
    let mut game = TestGame::comparing(escort);
    game.expect_title(" 5 steps");
    game.write(FILE, &escort.replace("escort", "race"));
    game.wait_for_title(" 3 steps");
    let deck = DECK.replace("S..H\n....\n", escort);
    TestGame::presenting(&deck).expect("It takes 5.");
}

#[test]
fn a_shared_comparison_opens_paused_at_its_step() {
    let mut game = at_first_step();
    game.press("4 o Right Right");
    let sentences = |game: &TestGame| {
        let runs = game.top::<SearchComparison>().runs.iter();
        runs.map(|run| run.playhead().sentence(crate::search::CellNaming::Order))
            .collect::<Vec<_>>()
    };
    let before = sentences(&game);
    let mut game = game.follow_own_link();
    game.run_frames(20);
    assert_eq!((before.len(), sentences(&game)), (3, before));
}

#[test]
fn a_link_keeps_the_panels_the_numbers_and_the_speed_and_may_have_no_chrome() {
    let mut game = at_first_step();
    game.type_text("+");
    game.press("c e n Right Ctrl+l");
    let (code, words) = (game.clipboard(), game.words());
    let embedded = share::encode(&game.top::<SearchComparison>().to_embedded()).unwrap();
    let mut game = game.relaunch_with_code(&code, OpenIntent::default());
    assert_eq!(game.words().split_once("Step 1").unwrap().1, words.split_once("Step 1").unwrap().1);
    game.expect("(0,0) leaves the queue; (0,1) and (1,0) join");

    game.paste(&embedded);
    game.press("Escape Right");
    assert!(game.shows("(0,1) leaves the queue") && !game.shows("More") && !game.shows("Step 2"));
    game.app.world_mut().resource_mut::<Notices>().warn("Nothing can be saved");
    game.run_frames(3);
    assert!(!game.shows("Nothing can be saved"));
}

#[test]
fn a_saved_cost_of_mud_reaches_the_searches() {
    let muddy = |cost| format!("mud: {cost}\n---\nS~H\n...\n");
    let mut game = TestGame::comparing(&muddy(9));
    let cheapest = |game: &TestGame| {
        game.top::<SearchComparison>().traces()[1]
            .totals()
            .route_cost
            .map(crate::graph::Cost::floor)
    };
    assert_eq!(cheapest(&game), Some(4));
    game.write(FILE, &muddy(2));
    game.wait_until(|game| cheapest(game) == Some(3));
}

#[test]
fn the_panels_name_cells_by_place_when_the_boards_have_no_room_for_numbers() {
    let row = format!("{}\n", ".".repeat(21));
    let mut game = TestGame::comparing(&format!("S{}H\n", &row.repeat(15)[1..22 * 15 - 2]));
    game.resize(1024, 768);
    game.press("4 Home Right");
    game.run_frames(2);
    game.expect("(0,0) leaves the queue");
    game.type_text("++++");
    game.run_frames(2);
    game.expect("1 leaves the queue");
}

#[test]
fn the_estimate_is_chosen_among_the_searches_and_travels_in_a_link() {
    let mut game = at_first_step();
    game.press("4 l");
    game.click_text("Estimate: manhattan");
    game.click_text("Estimate × 1");
    game.press("Escape");
    let game = game.follow_own_link();
    assert_eq!(game.top::<SearchComparison>().searches.rules.estimate.to_string(), "1.5*euclidean");
}
