//! Traces and playheads agree with the searches, and with themselves in either direction.

use std::fmt::Debug;

use super::TestMaze;
use crate::graph::NodeId;
use crate::maze::Cell;
use crate::search::{
    ALGORITHMS, Bfs, CellNaming, FrontierKind, Playhead, Route, SearchTree, StopRule, Trace,
    tree::TreeNode,
};

/// Playheads at step 0 of every search, on mazes small enough to look at every step.
fn playheads() -> impl Iterator<Item = Playhead> {
    ALGORITHMS.iter().flat_map(|algorithm| {
        let cases = TestMaze::random(80, if algorithm.has_limit() { 4 } else { 12 });
        cases.map(|case| case.playhead(algorithm.name, 0))
    })
}

fn nodes(at: &Playhead) -> impl Iterator<Item = NodeId> + use<> {
    (0..at.space().node_count() as u32).map(NodeId)
}

/// All that a viewer can ask.
fn view(at: &Playhead) -> impl Debug + PartialEq + use<> {
    let marks: Vec<_> = nodes(at).map(|cell| at.mark(cell)).collect();
    let lists = [at.frontier(usize::MAX), at.added_nodes(), at.removed_nodes(), at.path()];
    (
        marks,
        lists,
        at.current(),
        at.best_route(),
        at.counters(),
        at.pseudocode_lines(),
        at.sentence(CellNaming::Order),
    )
}

#[test]
fn seeking_equals_stepping_from_either_side() {
    for first in playheads() {
        let last = first.trace().last_step();
        let (mut stepping, mut views) = (first.clone(), Vec::new());
        for step in 0..=last {
            stepping.seek(step);
            views.push(view(&stepping));
        }
        let end = stepping.clone();
        for (step, expected) in views.iter().enumerate().rev() {
            for playhead in [&mut stepping, &mut first.clone(), &mut end.clone()] {
                playhead.seek(step);
                assert_eq!(&view(playhead), expected);
            }
        }
    }
}

#[test]
fn a_trace_ends_in_what_solve_answers() {
    for case in TestMaze::random(150, 12) {
        let is_small = case.terrain.size().area() < 40;
        for algorithm in ALGORITHMS.iter().filter(|it| !it.is_exhaustive() || is_small) {
            let (mut visits, mut space) = (Vec::new(), case.problem().to_space());
            space.limit = Trace::MAX_MARKS;
            let answer = algorithm.search(&space);
            algorithm.search_visiting(&space, |node| visits.push(node));
            let playhead = case.playhead(algorithm.name, usize::MAX);
            let (totals, route) = (playhead.counters(), answer.route.as_ref());
            assert_eq!(playhead.trace().route(), route);
            assert_eq!(playhead.best_route().as_deref(), route.map(Route::places));
            assert_eq!((totals.visited, totals.paths), (answer.visited, answer.paths));
            if algorithm.frontier != FrontierKind::Path {
                assert_eq!(
                    totals.expanded as u64, answer.expanded,
                    "{} on {case:?}",
                    algorithm.name
                );
            }
            assert_eq!(totals.route_steps, route.map(Route::steps));
            assert_eq!(totals.route_cost, route.map(|it| space.route_cost(it.places())));
            let order = |node| playhead.name(node, CellNaming::Order);
            assert!(
                (1..).zip(visits).all(|(place, node): (u32, _)| order(node) == place.to_string())
            );
        }
    }
}

#[test]
fn the_audience_sees_dfs_expand_each_cell_whose_neighbours_it_has_looked_at() {
    let case = TestMaze::drawn("S.. .## ..H");
    let expanded = |step| case.playhead("dfs", step).counters().expanded;
    assert_eq!([0, 1, 2, 3, 4, 5, 99].map(expanded), [0, 1, 2, 3, 3, 3, 6]);
    // Two have left its stack.
    assert_eq!(case.solve("dfs").expanded, 2);
    // One cell in the first round, two in the second and three in the third.
    assert_eq!(TestMaze::drawn("S..H").playhead("iddfs", 99).counters().expanded, 6);
}

#[test]
fn the_frontier_matches_the_marks_and_its_first_cell_leaves_next() {
    for mut playhead in playheads() {
        let kind = playhead.trace().algorithm().frontier;
        let mut peak = 0;
        while !playhead.is_finished() {
            let mut frontier = playhead.frontier(usize::MAX);
            let next = frontier[0];
            peak = peak.max(frontier.len());
            let counters = playhead.counters();
            assert_eq!((counters.frontier, counters.peak), (frontier.len(), peak));
            assert_eq!(playhead.frontier(1), [next]);
            if kind == FrontierKind::Path {
                assert!(playhead.path().iter().rev().eq(&frontier));
            }
            frontier.sort();
            let is_waiting =
                |&node: &NodeId| playhead.mark(node).is_some_and(|mark| mark.in_frontier);
            assert_eq!(nodes(&playhead).filter(is_waiting).collect::<Vec<_>>(), frontier);

            playhead.seek(playhead.step() + 1);
            let entered = kind == FrontierKind::Path
                && (!playhead.added_nodes().is_empty() || playhead.raises_depth_limit());
            assert_eq!(playhead.removed_nodes(), if entered { vec![] } else { vec![next] });
        }
    }
}

#[test]
fn a_ring_of_bfs_ends_with_the_cells_of_one_distance_in_the_queue() {
    let case = TestMaze::drawn("S..#. .#... ...#H");
    let distances = Bfs::distances(&case.terrain, case.start);
    let mut playhead = case.playhead("bfs", 0);
    let trace = playhead.trace().clone();
    for ring in 0..=5 {
        let before = playhead.step();
        playhead.seek(if ring == 0 { 0 } else { trace.next_ring(before) });
        let mut queue = playhead.frontier(usize::MAX);
        queue.sort();
        let cells = distances.iter().filter(|&(_, &distance)| distance == ring);
        assert_eq!(queue, cells.map(|(cell, _)| case.node(cell)).collect::<Vec<_>>());
        assert_eq!(trace.ring_end(ring as usize), playhead.step());
        assert_eq!(trace.previous_ring(playhead.step()), before);
    }
    assert_eq!(trace.next_ring(usize::MAX), trace.last_step());
}

#[test]
fn a_ring_of_dfs_is_a_whole_advance_or_retreat() {
    let trace = TestMaze::drawn("S... .### ..H#").trace("dfs");
    assert_eq!([0, 1, 2, 3, 4].map(|ring| trace.ring_end(ring)), [0, 3, 6, 10, 10]);
}

#[test]
fn dfs_all_unmarks_what_it_leaves_and_dfs_does_not() {
    let case = TestMaze::drawn("S. H#");
    let marked_after_backing_up =
        |name| case.playhead(name, 2).mark(case.node(Cell::new(0, 1))).is_some();
    assert!(marked_after_backing_up("dfs") && !marked_after_backing_up("dfs-all"));
}

#[test]
fn a_recording_of_dfs_all_stops_at_its_limit() {
    assert!(TestMaze::room(5, 5).trace("dfs-all").is_complete());
    let trace = TestMaze::room(12, 12).trace("dfs-all");
    assert_eq!((trace.is_complete(), trace.totals().marks as u64), (false, Trace::MAX_MARKS));
}

#[test]
fn pseudocode_fits_its_panel_and_has_every_line_that_is_lit() {
    for algorithm in ALGORITHMS {
        for stop in [StopRule::Marked, StopRule::Taken] {
            let case = TestMaze { stop, ..TestMaze::drawn("S...H") };
            let mut playhead = case.playhead(algorithm.name, 1);
            let lines = playhead.trace().listing().lines;
            assert!(lines.len() <= 8 && lines.iter().all(|line| line.chars().count() <= 34));
            assert!(
                lines[*playhead.pseudocode_lines().end()].contains("mark"),
                "{}",
                algorithm.name
            );
            while playhead.best_route().is_none() {
                playhead.seek(playhead.step() + 1);
            }
            let last = &lines[*playhead.pseudocode_lines().end()];
            assert!(last.contains("hostage") || last.contains("return"), "{}", algorithm.name);
        }
    }
}

#[test]
fn the_tree_is_wide_for_bfs_and_deep_for_dfs() {
    let case = TestMaze::drawn("..... ..... ..S.. ..... ....#");
    let [bfs, dfs] = ["bfs", "dfs"]
        .map(|name| SearchTree::from_playhead(&case.playhead(name, usize::MAX)).unwrap());
    assert!(bfs.leaves > 2 * dfs.leaves && dfs.depth > 3 * bfs.depth);
}

#[test]
fn the_tree_has_a_node_for_each_marked_cell_under_its_parent() {
    for mut playhead in playheads().filter(|it| !it.trace().algorithm().has_limit()) {
        for step in [0, 3, usize::MAX] {
            playhead.seek(step);
            let (nodes, counters) =
                (SearchTree::from_playhead(&playhead).unwrap().nodes, playhead.counters());
            let count =
                |is_one: fn(&TreeNode) -> bool| nodes.iter().filter(|it| is_one(it)).count();
            assert_eq!(nodes.len(), counters.visited);
            assert_eq!(count(|it| it.in_frontier), counters.frontier);
            assert_eq!(
                count(|it| it.on_route),
                playhead.best_route().map_or(0, |route| route.len())
            );
            for node in &nodes {
                let at = |across, depth| {
                    nodes.iter().filter(|it| (it.across, it.depth) == (across, depth)).count()
                };
                assert_eq!(at(node.across, node.depth), 1);
                assert!(node.parent.is_none_or(|parent| at(parent, node.depth - 1) == 1));
            }
        }
    }
}
