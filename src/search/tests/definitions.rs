//! Each search against the `pathfinding` crate, or against its definition written the slow way.

use std::collections::HashMap;

use pathfinding::prelude as oracle;

use super::{TestMaze, named};
use crate::maze::Cell;
use crate::search::{
    ALGORITHMS, Algorithm, Bfs, Route, SearchProblem, SearchResult, StopRule, TerrainCell,
};

fn cells(answer: &SearchResult) -> Option<&[Cell]> {
    answer.route.as_ref().map(Route::cells)
}

fn open_starts(count: u64, longest_side: u16) -> impl Iterator<Item = TestMaze> {
    TestMaze::random(count, longest_side).filter(TestMaze::can_start)
}

/// Every simple path that ends at its first hostage, by neighbour order.
fn all_paths(case: &TestMaze, path: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
    let here = path[path.len() - 1];
    if case.is_goal(here) {
        return found.push(path.clone());
    }
    for next in case.neighbours(here) {
        if !path.contains(&next) {
            path.push(next);
            all_paths(case, path, found);
            path.pop();
        }
    }
}

#[test]
fn bfs_finds_the_route_that_pathfinding_finds() {
    let mut reused = Bfs::default();
    for case in open_starts(600, 24) {
        let expected = oracle::bfs(&case.start, |&at| case.neighbours(at), |&at| case.is_goal(at));
        let answer = case.solve("bfs");
        assert_eq!(cells(&answer), expected.as_deref(), "{case:?}");
        assert_eq!(reused.route(&case.terrain, case.start, case.order), answer.route);
    }
}

#[test]
fn distances_are_dijkstras_and_run_past_hostages() {
    for case in open_starts(200, 24) {
        let steps = |&at: &Cell| case.neighbours(at).into_iter().map(|next| (next, 1));
        let mut expected = oracle::dijkstra_all(&case.start, steps);
        expected.insert(case.start, (case.start, 0));
        for (cell, &distance) in Bfs::distances(&case.terrain, case.start).iter() {
            assert_eq!(distance, expected.get(&cell).map_or(Bfs::UNREACHED, |found| found.1));
        }
    }
}

#[test]
fn dijkstra_and_astar_are_as_cheap_as_pathfindings() {
    for case in open_starts(900, 20) {
        let steps = |&at: &Cell| {
            case.neighbours(at).into_iter().map(|next| (next, case.terrain.cost(next)))
        };
        let is_goal = |&at: &Cell| case.is_goal(at);
        let cost = |name| case.solve(name).route.map(|route| case.terrain.route_cost(&route));
        let expected = oracle::dijkstra(&case.start, steps, is_goal);
        assert_eq!(cost("dijkstra"), expected.map(|(_, cost)| cost), "{case:?}");
        let expected = oracle::astar(&case.start, steps, |&at| case.estimate(at).into(), is_goal);
        assert_eq!(cost("astar"), expected.map(|(_, cost)| cost), "{case:?}");
    }
}

#[test]
fn deepening_finds_the_route_of_bfs_and_two_way_bfs_one_as_short() {
    for case in open_starts(600, 16) {
        let route = case.solve("bfs").route;
        assert_eq!(case.solve("iddfs").route, route, "{case:?}");
        let steps = case.solve("bidirectional").route.map(|route| route.steps());
        assert_eq!(steps, route.map(|route| route.steps()), "{case:?}");
    }
}

#[test]
fn deepening_stops_at_its_limit() {
    let case = TestMaze::drawn("S..H");
    let [short, enough] =
        [6, 7].map(|limit| named("iddfs").solve(&SearchProblem { limit, ..case.problem() }));
    assert!(!short.complete && short.route.is_none() && enough.complete && enough.route.is_some());
}

#[test]
fn a_search_that_stops_at_a_taken_cell_counts_more() {
    let counts = |name, stop| {
        let answer = TestMaze { stop, ..TestMaze::drawn("S.. .H. ...") }.solve(name);
        (answer.visited, answer.expanded)
    };
    assert_eq!([counts("bfs", StopRule::Marked), counts("bfs", StopRule::Taken)], [(5, 2), (7, 4)]);
    assert_eq!(counts("dijkstra", StopRule::Marked), (7, 4));
    assert_eq!(counts("dfs", StopRule::Taken), (9, 0));
}

#[test]
fn the_stack_search_is_not_dfs() {
    let case = TestMaze::drawn("S.. ... H..");
    assert_eq!(["stack", "dfs"].map(|name| case.solve(name).route.unwrap().steps()), [2, 6]);
}

#[test]
fn bfs_and_dfs_all_keep_the_first_shortest_of_all_paths() {
    for case in open_starts(400, 4) {
        let mut paths = Vec::new();
        all_paths(&case, &mut vec![case.start], &mut paths);
        let first_shortest = paths.iter().min_by_key(|path| path.len()).map(Vec::as_slice);
        let answer = case.solve("dfs-all");
        assert_eq!((answer.paths, answer.complete), (Some(paths.len() as u64), true));
        assert_eq!(cells(&answer), first_shortest, "{case:?}");
        assert_eq!(cells(&case.solve("bfs")), first_shortest, "{case:?}");
    }
}

#[test]
fn dfs_is_the_recursive_search() {
    fn enter(case: &TestMaze, here: Cell, marked: &mut Vec<Cell>) -> Option<Vec<Cell>> {
        marked.push(here);
        if case.is_goal(here) {
            return Some(vec![here]);
        }
        let mut ways = case.neighbours(here).into_iter();
        let rest =
            ways.find_map(|next| (!marked.contains(&next)).then(|| enter(case, next, marked))?);
        Some([vec![here], rest?].concat())
    }
    for case in open_starts(400, 14) {
        let mut marked = Vec::new();
        let route = enter(&case, case.start, &mut marked);
        assert_eq!(cells(&case.solve("dfs")), route.as_deref(), "{case:?}");
        assert_eq!(case.visits("dfs"), marked);
    }
}

/// The order of marking when a list, searched from its front, stands in for the heap.
fn best_first_visits(
    case: &TestMaze,
    by_cost: bool,
    by_estimate: bool,
    stop: StopRule,
) -> Vec<Cell> {
    let (mut marked, mut waiting) = (vec![case.start], vec![case.start]);
    let mut costs = HashMap::from([(case.start, 0)]);
    loop {
        let rank = |&&at: &&Cell| {
            let estimate = u64::from(case.estimate(at) * u32::from(by_estimate));
            (costs[&at] * u64::from(by_cost) + estimate, estimate)
        };
        let Some(&here) = waiting.iter().min_by_key(rank).filter(|&&at| !case.is_goal(at)) else {
            return marked;
        };
        waiting.retain(|&cell| cell != here);
        for next in case.neighbours(here) {
            let cost = costs[&here] + case.terrain.cost(next);
            match costs.get(&next) {
                None => marked.push(next),
                Some(&known) if by_cost && cost < known => {}
                Some(_) => continue,
            }
            costs.insert(next, cost);
            waiting.retain(|&cell| cell != next);
            waiting.push(next);
            if case.is_goal(next) && stop == StopRule::Marked {
                return marked;
            }
        }
    }
}

#[test]
fn heaps_break_ties_by_estimate_and_then_by_age() {
    for case in open_starts(400, 12).filter(|case| !case.terrain.goals_differ_in_cost()) {
        let visits = |cost, estimate, stop| best_first_visits(&case, cost, estimate, stop);
        assert_eq!(case.visits("astar"), visits(true, true, case.stop), "{case:?}");
        assert_eq!(case.visits("greedy"), visits(false, true, case.stop), "{case:?}");
        assert_eq!(case.visits("dijkstra"), visits(true, false, StopRule::Taken), "{case:?}");
    }
}

#[test]
fn every_route_is_a_walk_to_a_hostage_and_every_visit_is_counted_once() {
    for case in TestMaze::random(300, 5) {
        for algorithm in ALGORITHMS {
            let answer = case.solve(algorithm.name);
            assert_eq!(answer.visited, case.visits(algorithm.name).len());
            assert_eq!(answer.route.is_some(), case.solve("bfs").route.is_some());
            let Some(route) = answer.route else { continue };
            assert!(route.cells()[0] == case.start && case.is_goal(route.hostage()));
            assert!(route.cells().windows(2).all(|two| case.neighbours(two[0]).contains(&two[1])));
        }
    }
}

#[test]
fn a_start_on_a_wall_has_no_route_and_one_on_a_hostage_has_no_steps() {
    for algorithm in ALGORITHMS {
        let walled = TestMaze::drawn("#.H").solve(algorithm.name);
        assert_eq!((cells(&walled), walled.visited), (None, 0));
        let there = TestMaze::drawn("H.H").solve(algorithm.name);
        assert_eq!((cells(&there), there.visited), (Some(&[Cell::new(0, 0)][..]), 1));
    }
}

#[test]
fn dfs_all_counts_the_paths_across_open_rooms() {
    // OEIS A007764.
    let paths = [1, 2, 3, 4, 5, 6].map(|side| TestMaze::room(side, side).solve("dfs-all").paths);
    assert_eq!(paths, [1, 2, 12, 184, 8_512, 1_262_816].map(Some));
}

#[test]
fn the_default_limit_lets_every_path_in_a_six_by_six_room_be_tried() {
    // A corner starts the most paths, and with no hostage none is cut short.
    let mut case = TestMaze::room(6, 6);
    case.terrain.set(Cell::new(5, 5), TerrainCell::Open);
    assert!(case.solve("dfs-all").complete);
}

#[test]
fn dfs_all_is_complete_only_if_its_limit_allows_every_mark() {
    let case = TestMaze::room(2, 2);
    let run = |limit| {
        let answer = named("dfs-all").solve(&SearchProblem { limit, ..case.problem() });
        (answer.paths.unwrap(), answer.complete)
    };
    let expected = [(0, false), (0, false), (1, false), (1, false), (2, true)];
    assert_eq!([1, 2, 3, 4, 5].map(run), expected);
}

#[test]
fn a_million_cells_deep_overflows_no_stack() {
    let mut case = TestMaze::room(1000, 1000);
    case.terrain.set(Cell::new(999, 999), TerrainCell::Open);
    // These two would stop long before: one at its limit, and one for want of a hostage.
    for algorithm in ALGORITHMS.iter().filter(|it| !["iddfs", "bidirectional"].contains(&it.name)) {
        let answer = algorithm.solve(&SearchProblem { limit: 2_000_000, ..case.problem() });
        assert_eq!((answer.route, answer.visited), (None, 1_000_000), "{}", algorithm.name);
    }
}

#[test]
fn names_ignore_case_and_a_wrong_one_is_told_the_choices() {
    assert_eq!(Algorithm::from_name(" DFS-All").unwrap().name, "dfs-all");
    let error = Algorithm::from_name("bsf").unwrap_err().to_string();
    assert!(error.starts_with("expected bfs, dfs, dfs-all, astar"));
}
