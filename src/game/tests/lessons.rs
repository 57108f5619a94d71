//! The course, exercises by link and in a deck, and what `compare` has for a lesson.

use super::*;
use crate::game::kit::search_exercise::SearchExercise;
use crate::game::kit::ui::{ComposedPage, ElementContent, RasterFigure};

const DECK: &str = r#"
[[scene]]
exercise = "dfs rdlu"
maze = "S.\n.H"
[[scene]]
exercise = "dfs.steps > bfs.steps"
[[scene]]
algorithms = ["bfs"]
stop = "taken"
caption = "It expands {bfs.expanded}."
"#;

fn finish_the_exercise(game: &mut TestGame) {
    while !game.title().ends_with("done") {
        let referee = &game.top::<SearchExercise>().search.referee;
        let node = referee.legal_nodes()[0];
        match referee.space().cell(node) {
            Some(cell) => game.click(cell.row, cell.col),
            None => game.click_in_graph(&referee.space().name(node)),
        }
        assert_eq!(game.top::<SearchExercise>().search.referee.taken().last(), Some(&node));
    }
}

#[test]
fn a_wrong_click_is_explained_and_the_result_is_saved() {
    let mut game = TestGame::after_keys("b Enter");
    game.click(0, 1);
    game.click(0, 2);
    game.expect("(0,2) is what a stack would take. The queue's oldest is (1,0).");
    finish_the_exercise(&mut game);
    game.expect("a route of 5 steps");
    game.press("Enter");
    assert!(game.title().starts_with("In order"));

    let mut game = game.restart();
    game.press("b");
    game.expect_title("1 of 16 done");
    assert!(game.read("data/save.json").contains("\"stars\": 2"));
    assert_eq!(game.focused(), Some("In order"));
}

#[test]
fn the_whole_course_can_be_done() {
    let mut game = TestGame::at_title();
    game.paste("learn");
    game.press("Enter");
    for _ in 0..9 {
        finish_the_exercise(&mut game);
        game.press("Enter");
    }
    for (from, to) in [((3, 1), (1, 4)), ((3, 2), (3, 6)), ((2, 1), (2, 3))] {
        game.expect_title("drawing");
        game.drag(from, to);
        game.expect("Done: ");
        game.press("Enter");
    }
    for _ in 0..3 {
        finish_the_exercise(&mut game);
        game.press("Enter");
    }
    game.click_in_graph("9");
    game.type_text("5");
    game.expect("Done: ");
    game.press("Enter");
    game.expect_title("16 of 16 done");
}

#[test]
fn a_link_opens_an_exercise_afresh_and_leads_on_through_the_course() {
    let mut game = TestGame::after_keys("b Enter Right Space").follow_own_link();
    assert_eq!(game.title(), "The queue · Maze Rescue · 1 taken");
    game.expect("keeps a queue");
    game.press(&"PageDown ".repeat(11));
    game.click(2, 1);

    let mut game = game.reload();
    game.expect("BFS's route costs 10");
    game.press("r");
    game.expect("BFS's route costs 6");
}

#[test]
fn a_talk_hands_the_search_to_the_room_and_takes_it_back() {
    let mut game = TestGame::opening("a.toml", DECK, OpenIntent::Talk);
    game.click(1, 0);
    game.expect("so (1,0) comes later");
    assert!(game.find::<SearchComparison>().is_none());
    game.press("r");
    game.expect("0 slips");
    game.press("PageDown");
    game.expect("DFS takes 2 steps: make that over 2.");
    game.drag((1, 1), (1, 0));
    game.expect("Done: DFS takes 3 steps");
    game.press("PageDown");
    game.expect("It expands 3.");
    game.press("Home");
    game.expect("DFS is at (0,0)");

    let mut game = TestGame::opening("a.toml", DECK, OpenIntent::Learn);
    game.expect_title("0 of 2 done");
    game.write("a.toml", "[[scene]]\nmaze = 'SH'");
    game.wait_for_text("No scene of this deck");
}

#[test]
fn mud_is_painted_and_erased_and_only_dijkstra_goes_round_it() {
    let mut game = TestGame::playing("S..H\n....\n#...\n");
    game.press("m");
    game.drag((0, 1), (0, 2));
    game.drag((2, 1), (2, 0));
    game.click(2, 1);
    let maze = game.top::<Sandbox>().maze();
    let tiles = [(0, 2), (2, 0), (2, 1)].map(|(row, col)| maze.tiles[Cell::new(row, col)]);
    assert_eq!(tiles, [Tile::Mud, Tile::Wall, Tile::Floor]);
    game.expect_title("3 steps");
    game.press("c End");
    game.expect(
        "Dijkstra took 5 steps at a cost of 5. BFS took only 3 steps, but at a cost of 11.",
    );
    game.press("x");
    let mut game = game.follow_own_link();
    game.press("l");
    game.expect("Stop: taken");
}

#[test]
fn the_trees_grow_in_step_with_the_boards() {
    let mut game = TestGame::comparing("S..\n...\n..H\n");
    game.press("e Home Right Right Right");
    let mut shapes = Vec::new();
    game.resource::<ComposedPage>().root.visit(&mut |element| {
        if let ElementContent::Raster(RasterFigure::Tree(figure)) = &element.style.content {
            shapes.push((figure.tree.leaves, figure.tree.depth, figure.room));
        }
    });
    assert_eq!(shapes, [(3, 2, (3, 3)), (1, 3, (3, 3))]);
}

#[test]
fn a_dropped_trace_stands_beside_the_true_search_and_stops_at_its_wrong_step() {
    let mut game = TestGame::comparing("S..\n...\n..H\n");
    let trace = Location::Memory("mine.trace".into(), b"0 0\n0 1\n0 2\n1 2\n"[..].into());
    game.drop_file(trace);
    game.press("End");
    game.expect("Your BFS");
    game.expect("After 2 cells, yours goes wrong. (0,2) is what a stack would take.");
    let steps: Vec<_> =
        game.top::<SearchComparison>().runs.iter().map(|run| run.playhead().step()).collect();
    assert_eq!(steps, [3, 7]);
}
