//! The sentences that explain a step, and those that compare searches.

use super::TestMaze;
use crate::search::{CellNaming, CellNumbers, compare_searches};
use crate::words::number;

fn sentences(name: &str, case: &TestMaze) -> Vec<String> {
    let steps = 0..=case.trace(name).last_step();
    steps.map(|step| case.playhead(name, step).sentence(CellNaming::Order)).collect()
}

fn judge(names: &str, case: &TestMaze) -> String {
    let traces: Vec<_> = names.split_whitespace().map(|name| case.trace(name)).collect();
    compare_searches(&traces.iter().collect::<Vec<_>>())
}

#[test]
fn bfs_tells_who_leaves_and_who_joins() {
    let expected = [
        "The start, 1, joins the queue",
        "1 leaves the queue; 2 and 3 join",
        "2 leaves the queue; nothing joins",
        "3 leaves the queue; 4 joins",
        "4 leaves the queue; 5 joins; 6 is the hostage",
    ];
    assert_eq!(sentences("bfs", &TestMaze::drawn("S. .# .. H#")), expected);
    let walled_in = sentences("bfs", &TestMaze::drawn("S#H"));
    assert_eq!(walled_in[1], "1 leaves, and the queue is empty: no route");
    assert_eq!(sentences("bfs", &TestMaze::drawn("#H")), ["The start is a wall: no route"]);
    assert_eq!(sentences("bfs", &TestMaze::drawn("H.")), ["The hostage is at the start"]);
}

#[test]
fn dfs_tells_where_it_goes_and_when_it_backs_up() {
    let expected = [
        "The start, 1, goes on the stack",
        "From 1, go right: 2 goes on the stack",
        "2 is a dead end: back up to 1",
        "3 is the hostage: the stack is the route",
    ];
    assert_eq!(sentences("dfs", &TestMaze::drawn("S. H#")), expected);
}

#[test]
fn dfs_all_rates_each_path_and_owns_up_to_stopping() {
    let told = sentences("dfs-all", &TestMaze::room(2, 2));
    assert_eq!(told[2..4], ["Path 1 has 2 steps: the best so far", "3 is unmarked: back up to 2"]);
    assert_eq!(told[6], "Path 2 has 2 steps: no better than 2");
    assert_eq!(told[9], "1 leaves, and the stack is empty: the shortest path has 2 steps");

    let stopped = TestMaze::room(9, 9).playhead("dfs-all", usize::MAX).sentence(CellNaming::Order);
    assert_eq!(stopped, "Stopped after 300,000 marks, with paths still to try");
}

#[test]
fn astar_tells_of_a_new_parent() {
    let mut told = TestMaze::random(100, 12).flat_map(|case| sentences("astar", &case));
    assert!(told.any(|sentence| sentence.ends_with(" gets a shorter way")));
}

#[test]
fn the_verdict_fits_each_way_that_searches_can_differ() {
    let bfs_and_dfs = [
        ("S.H", "BFS and DFS each visited 3 cells and found a route of 2 steps."),
        ("S.. H..", "BFS visited fewer cells (3 against 6), and DFS's route is 5× as long."),
        ("S.H ...", "DFS visited fewer cells (3 against 4), and the routes are equally long."),
        ("S.. .H. ...", "BFS visited fewer cells (5 against 9), and DFS's route is 4× as long."),
        (
            "..S.. ...H. ##.##",
            "DFS visited fewer cells (5 against 6), but its route is 2× as long.",
        ),
        ("S.. #H.", "BFS visited fewer cells (4 against 5), and DFS's route is 2× as long."),
        ("S.. .H.", "Both visited 5 cells, but DFS's route is 2× as long."),
        (
            "S...... #####H.",
            "BFS visited fewer cells (8 against 9), and DFS's route is 2 steps longer.",
        ),
        ("S.#H", "No route: BFS and DFS each visited the 2 cells within reach."),
        ("S#H", "No route: the start is walled in."),
    ]
    .map(|(maze, expected)| ("bfs dfs", maze, expected));
    let others = [
        ("", "S.H", ""),
        ("bfs", "SH", "BFS visited 2 cells and found a route of 1 step."),
        (
            "bfs dfs astar greedy",
            "S.. H..",
            "BFS, A* and Greedy visited the fewest cells (3). Only BFS, A* and Greedy found a route as short as 1 step.",
        ),
        ("bfs dfs astar", "S.H ...", "DFS visited the fewest cells (3). Every route has 2 steps."),
        (
            "bfs dfs astar",
            "S.. .H.",
            "Each visited 5 cells. Only BFS and A* found a route as short as 2 steps.",
        ),
        ("dfs", "S.#H", "No route: DFS visited the 2 cells within reach."),
        ("bfs dfs-all", "#.H", "No route: the start is a wall."),
        ("bfs dfs-all", "H..", "The hostage is at the start: there is nothing to search."),
        ("dfs-all", "S.#H", "All-paths DFS made 2 marks and found no route."),
        ("dfs-all", "S.H", "All-paths DFS made 3 marks and found just one path, of 2 steps."),
        (
            "dfs-all bfs",
            "S. .H",
            "BFS visited 4 cells and found a route of 2 steps. All-paths DFS made 5 marks to compare 2 paths; the shortest has 2 steps.",
        ),
    ];
    for (names, maze, expected) in bfs_and_dfs.into_iter().chain(others) {
        assert_eq!(judge(names, &TestMaze::drawn(maze)), expected, "{names} on {maze}");
    }
}

#[test]
fn a_stopped_run_shows_neither_a_route_nor_that_there_is_none() {
    let stopped = "All-paths DFS was stopped after 300,000 marks";
    let (room, verdict) = (TestMaze::room(9, 9), judge("dfs-all", &TestMaze::room(9, 9)));
    assert!(verdict.starts_with(stopped) && verdict.ends_with(" paths, so it has no answer."));
    let hidden = TestMaze::drawn(&format!("HS...... {}", "#....... ".repeat(7)));
    assert_eq!(judge("dfs-all", &hidden), format!("{stopped}, so it has no answer."));

    let mut playhead = room.playhead("dfs-all", 1_000);
    assert!(playhead.best_route().is_some(), "while it runs, it shows its best so far");
    playhead.seek(usize::MAX);
    let totals = playhead.counters();
    assert_eq!((totals.route_steps, totals.route_cost), (None, None));
    assert_eq!((playhead.best_route(), playhead.trace().route()), (None, None));
}

#[test]
fn numbers_are_grouped_and_nouns_agree() {
    assert_eq!(
        [0, 999, 1_000, 262_816, 1_262_816].map(number),
        ["0", "999", "1,000", "262,816", "1,262,816"]
    );
    assert_eq!(
        [0, 1, 1_001].map(|n| t!("count-steps", steps = n)),
        ["0 steps", "1 step", "1,001 steps"]
    );
}

#[test]
fn where_the_board_shows_no_order_cells_are_named_by_their_place() {
    let case = TestMaze::drawn("S~ .. .H");
    let told = |name, step| case.playhead(name, step).sentence(CellNumbers::Distance.naming());
    assert_eq!(told("bfs", 1), "(0,0) leaves the queue; (0,1) and (1,0) join");
    assert_eq!(told("dijkstra", 5), "(2,1) leaves the heap at cost 3; it is the hostage");
    assert_eq!(
        told("bidirectional", 0),
        "The start, (0,0), and the hostage, (2,1), join the queue"
    );
    assert_eq!(
        told("bidirectional", 3),
        "(0,1) leaves the queue; (0,1) and (1,1) touch: the sides meet"
    );
    assert_eq!(told("iddfs", 5), "No hostage within 1 step: start again, to depth 2");
}
