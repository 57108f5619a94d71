//! Graphs in the window: compared, edited, shared, in a talk and as exercises.

use super::*;

const ROADS: &str = "graph { A--B[weight=4] B--D[weight=7] A--C[weight=2] C--E[weight=3] E--D[weight=5] D[role=goal] }";

fn comparing(dot: &str) -> TestGame {
    let mut game = TestGame::opening("roads.dot", dot, OpenIntent::Compare(default()));
    game.press("End");
    game
}

/// The cost of Dijkstra's route.
fn cheapest(game: &TestGame) -> String {
    let cost = game.top::<SearchComparison>().traces()[1].totals().route_cost;
    cost.map_or("none".into(), |it| it.to_string())
}

#[test]
fn a_graph_is_compared_however_it_is_opened_and_follows_its_file() {
    let mut game = TestGame::opening("roads.dot", ROADS, OpenIntent::default());
    game.press("End");
    game.expect(
        "Dijkstra took 3 steps at a cost of 10. BFS took only 2 steps, but at a cost of 11.",
    );
    game.write("roads.dot", "digraph { X -> Y [weight=-1] }");
    game.wait_for_text("roads.dot:1");
    game.write("roads.dot", "digraph { X -> Y }");
    game.wait_for_title("no goal");
    assert_eq!(game.graph_texts()[..2], ["X", "Y"]);
}

#[test]
fn edges_are_added_weighed_and_cut_and_the_searches_follow() {
    let mut game = comparing(ROADS);
    game.click_in_graph("A");
    game.click_in_graph("D");
    game.expect_title(" 1 step");
    game.press("1 0 . 5");
    assert_eq!(cheapest(&game), "10");
    game.click_button("Lighter");
    assert_eq!(cheapest(&game), "9.5");
    game.press("Delete");
    game.expect_title(" 2 steps");
    let weight = game.pixel_in_graph("7");
    game.drag_pixels(weight, weight, MouseButton::Right);
    game.expect_title(" 3 steps");
    game.press("z z");
    assert_eq!(cheapest(&game), "9.5");
}

#[test]
fn the_start_and_the_goal_are_moved_with_a_click() {
    let mut game = comparing(ROADS);
    game.click_in_graph("C");
    game.click_button("Start here");
    assert_eq!(cheapest(&game), "8");
    game.click_in_graph("D");
    game.click_button("No goal");
    game.expect("BFS and Dijkstra each visited the 5 nodes within reach.");
}

#[test]
fn a_dragged_node_stays_there_and_travels_in_a_link() {
    let mut game = comparing(ROADS);
    let [a, b, d, e] = ["A", "B", "D", "E"].map(|it| game.pixel_in_graph(it));
    let middle = (a + d + e) / 3.0;
    game.drag_pixels(b, middle, MouseButton::Left);
    assert!(game.pixel_in_graph("B").distance(middle) < 2.0 && game.pixel_in_graph("A") == a);
    game.press("o");
    let before = game.top::<SearchComparison>().document.to_subject();
    for game in [
        comparing(ROADS).relaunch_with_code(
            &share::encode(&game.top::<SearchComparison>().to_shared()).unwrap(),
            default(),
        ),
        game.reload(),
    ] {
        let comparison = game.top::<SearchComparison>();
        assert_eq!(
            (comparison.document.to_subject(), comparison.searches.rules.order.to_string()),
            (before.clone(), "name".into())
        );
    }
}

#[test]
fn a_pasted_edge_list_opens_and_a_graph_past_the_limit_is_refused() {
    let mut game = TestGame::at_title();
    game.paste("from,to\nOslo,Riga");
    game.wait_for_title("no goal");
    let edges: Vec<_> = (0..1000).map(|it| format!("{it} {}", it + 1)).collect();
    let game = TestGame::opening("long.edges", &edges.join("\n"), OpenIntent::default());
    assert!(game.shows("1,001 nodes") && !game.shows("Draw a new one"));
}

#[test]
fn a_maze_melts_at_its_pause_with_the_search_where_it_was() {
    let pauses = "numbers = 'order'\npauses = [{ at = 'step 1' }, { at = 'step 1', melt = true }, { at = 'end' }]";
    let mut game = TestGame::presenting(&format!("{DECK}{pauses}"));
    assert!(game.graph_texts().is_empty());
    game.press("PageDown");
    game.run_frames(45);
    assert_eq!(game.graph_texts(), ["1", "2", "3"]);
    game.press("PageDown PageDown");
    assert_eq!(game.graph_texts().len(), 6);
    game.press("PageUp PageUp");
    assert!(game.graph_texts().is_empty());
}

#[test]
fn a_moved_node_keeps_a_caption_and_a_cut_edge_changes_it() {
    let scene = "caption = 'As drawn.'\nwhen = 'unchanged'\notherwise = 'Now {bfs.steps}.'\nalgorithms = ['bfs']";
    let mut game = TestGame::presenting(&format!("[[scene]]\ngraph = '{ROADS}'\n{scene}"));
    let b = game.pixel_in_graph("B");
    game.drag_pixels(b, b.lerp(game.pixel_in_graph("E"), 0.3), MouseButton::Left);
    game.expect("As drawn.");
    game.click_in_graph("7");
    game.click_button("Cut");
    game.expect("Now 3.");
    game.press("r");
    game.expect("As drawn.");
}

#[test]
fn an_exercise_on_a_graph_is_done_by_clicks_or_keys_and_survives_a_reload() {
    let deck = format!("[[scene]]\ngraph = '{ROADS}'\nexercise = 'dijkstra'");
    let mut game = TestGame::opening("course.toml", &deck, OpenIntent::default());
    game.press("Enter");
    game.click_in_graph("B");
    game.expect("B has cost 4: BFS would take it. The heap's least cost is 2, at C.");
    game.click_in_graph("C");
    let mut game = game.reload();
    game.expect_title("2 taken");
    let towards = game.pixel_in_graph("B") - game.pixel_in_graph("A");
    let way = crate::game::kit::action::dominant_direction(towards, 0.0).unwrap();
    game.move_mouse(game.pixel_in_graph("A"));
    game.press(&format!("{way:?} Space"));
    game.expect_title("3 taken");
    game.click_in_graph("E");
    game.expect("D got a cheaper way.");
    game.click_in_graph("D");
    game.expect("a route of 3 steps that costs 10.");
}
