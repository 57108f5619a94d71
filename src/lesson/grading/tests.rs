//! The built-in mazes catch the usual mistakes, and each gets its advice.

use std::collections::{HashMap, VecDeque};

use super::{GradingCase, TraceMistake, built_in_mazes};
use crate::maze::{Cell, Level, NeighbourOrder, Tile, edit::SignedCell};
use crate::search::{
    Algorithm, ListedNode, SearchRules, SearchSpace, Terrain, TerrainCell, first_route,
};

fn correct_trace(name: &str, level: &Level, order: NeighbourOrder) -> Vec<SignedCell> {
    let rules = SearchRules { order: order.into(), ..SearchRules::default() };
    let (space, mut cells) = (SearchSpace::from_level(level, rules), Vec::new());
    let note = |node| cells.extend(space.cell(node).map(SignedCell::from));
    Algorithm::from_name(name).unwrap().search_listing(&space, note);
    cells
}

fn first_mistake(
    name: &str,
    program: impl Fn(&Level) -> Vec<SignedCell>,
) -> Option<Box<TraceMistake>> {
    let algorithm = Algorithm::from_name(name).unwrap();
    built_in_mazes().find_map(|level| {
        let case = GradingCase::new(&level.clone().into(), algorithm);
        let listed = program(&level).into_iter().map(|it| ListedNode::from_cell(&case.space, it));
        case.grade(&listed.collect::<Vec<_>>()).err()
    })
}

/// Checks that a program fails in every order of neighbours, with advice that has these words.
#[track_caller]
fn assert_caught(
    name: &str,
    words: &str,
    program: impl Fn(&Level, NeighbourOrder) -> Vec<SignedCell>,
) {
    for order in NeighbourOrder::all() {
        let mistake = first_mistake(name, |level| program(level, order)).expect("a mistake");
        let is_named = mistake.advice.as_ref().is_some_and(|it| it.contains(words));
        assert!(is_named, "{order}: {mistake:?}");
    }
}

/// BFS, with its own idea of a neighbour, and of when to mark.
fn bfs(
    level: &Level,
    order: NeighbourOrder,
    marks_late: bool,
    place: fn(SignedCell, i32, i32) -> SignedCell,
) -> Vec<SignedCell> {
    let (terrain, size) = (Terrain::from_level(level), level.maze.size());
    let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
    // As Python has it, a negative index counts from the far end.
    let ground = |it: SignedCell| {
        let wrap = |at: i32, side| if at < 0 { at + side } else { at };
        size.cell(wrap(it.row, rows), wrap(it.col, cols)).map(|cell| terrain.get(cell))
    };
    let start = SignedCell::from(level.maze.rescuer);
    let (mut queue, mut marked, mut listed) = (VecDeque::from([start]), vec![start], Vec::new());
    while let Some(here) = queue.pop_front().filter(|_| listed.len() < 1000) {
        listed.push(here);
        marked.push(here);
        for (down, right) in order.directions().map(crate::maze::Direction::delta) {
            let next =
                place(SignedCell { row: here.row + down, col: here.col + right }, rows, cols);
            if ground(next).is_some_and(|it| it != TerrainCell::Blocked) && !marked.contains(&next)
            {
                queue.push_back(next);
                marked.extend((!marks_late).then_some(next));
            }
        }
    }
    listed
}

fn without_mud(level: &Level) -> Level {
    let mut level = level.clone();
    for cell in level.maze.size().cells() {
        if level.maze.tiles[cell] == Tile::Mud {
            level.maze.tiles[cell] = Tile::Floor;
        }
    }
    level
}

fn inside(it: SignedCell, _rows: i32, _cols: i32) -> SignedCell {
    if it.row.min(it.col) < 0 { SignedCell { row: 99, col: 99 } } else { it }
}

#[test]
fn the_mazes_come_smallest_first_and_some_have_no_route() {
    let levels: Vec<_> = built_in_mazes().collect();
    assert_eq!(levels.len(), 11);
    assert!(levels.is_sorted_by_key(|level| level.maze.size().area()));
    assert_eq!(levels.iter().filter(|level| first_route(level).is_none()).count(), 3);
}

#[test]
fn each_search_passes_as_itself_and_as_no_other() {
    for order in NeighbourOrder::all() {
        for made_by in Algorithm::REFEREED {
            for judged_as in Algorithm::REFEREED {
                let (made, judged) = (made_by.name, judged_as.name);
                let mistake = first_mistake(judged, |level| correct_trace(made, level, order));
                assert_eq!(mistake.is_none(), made == judged, "{made} as {judged} in {order}");
            }
        }
        assert!(first_mistake("bfs", |level| bfs(level, order, false, inside)).is_none());
    }
}

#[test]
fn the_usual_slips_in_bfs_are_named() {
    let running = |name| move |level: &Level, order| correct_trace(name, level, order);
    assert_caught("bfs", "a stack, not a queue", running("stack"));
    assert_caught("bfs", "after skipping", |level, order| bfs(level, order, true, inside));
    assert_caught("bfs", "-1 wraps", |level, order| bfs(level, order, false, |it, _, _| it));
    assert_caught("bfs", "wrapped round", |level, order| {
        bfs(level, order, false, |it, rows, cols| SignedCell {
            row: it.row.rem_euclid(rows),
            col: it.col.rem_euclid(cols),
        })
    });
    let printed_as = |change: fn(SignedCell) -> SignedCell| {
        move |level: &Level, order| {
            correct_trace("bfs", level, order).into_iter().map(change).collect()
        }
    };
    assert_caught("bfs", "swapped", printed_as(|it| SignedCell { row: it.col, col: it.row }));
    assert_caught(
        "bfs",
        "from 0",
        printed_as(|it| SignedCell { row: it.row + 1, col: it.col + 1 }),
    );
    assert_caught("dijkstra", "ignores cost", running("bfs"));
    assert_caught("dfs", "keep its mark", running("dfs-all"));
    assert_caught("astar", "by cost, not by cost + estimate", running("dijkstra"));
    assert_caught("astar", "by estimate, not", running("greedy"));
    assert_caught("astar", "ignores cost", |level, order| {
        correct_trace("astar", &without_mud(level), order)
    });
    assert_caught("dfs", "only as it enters", running("stack"));
}

#[test]
fn astar_that_keeps_each_first_parent_is_caught() {
    assert_caught("astar", "new parent", |level, order| {
        let (terrain, start) = (Terrain::from_level(level), level.maze.rescuer);
        let (mut costs, mut waiting) = (HashMap::from([(start, 0)]), vec![start]);
        let (size, mut listed) = (terrain.size(), Vec::new());
        let estimate = |cell: Cell| u64::from(cell.manhattan(level.maze.hostages[0]));
        while let Some(&here) = waiting.iter().min_by_key(|&&it| costs[&it] + estimate(it)) {
            waiting.retain(|&cell| cell != here);
            listed.push(here.into());
            for next in order.directions().into_iter().filter_map(|it| size.step(here, it)) {
                if terrain.get(next) != TerrainCell::Blocked && !costs.contains_key(&next) {
                    costs.insert(next, costs[&here] + terrain.cost(next));
                    waiting.push(next);
                }
            }
        }
        listed
    });
}
