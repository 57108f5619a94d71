//! `generate`.

use crate::support::pipe;

#[test]
fn what_it_prints_reads_back_at_the_asked_size_with_a_route() {
    for kind in ["backtracker", "prim", "kruskal", "wilson", "braid", "rooms", "caves", "scatter"] {
        for (rows, cols) in [(1, 2), (2, 1), (3, 3), (10, 16)] {
            let maze = pipe(&format!("generate --kind {kind} --size {rows}x{cols} --seed 1"), "");
            let answer = pipe("solve --print json", maze.answer()).json();
            assert!(answer["rows"] == rows && answer["cols"] == cols, "{maze:?}");
            assert!(answer["steps"].is_u64(), "{maze:?}");
        }
    }
}

#[test]
fn a_random_seed_is_named_and_gives_the_maze_again() {
    let first = pipe("generate", "");
    let seed = first.answer().lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(pipe(&format!("generate --seed {seed}"), "").answer(), first.answer());
}

#[test]
fn wrong_sizes_and_kinds_are_refused_with_the_reason() {
    pipe("generate --size 1x1", "").assert_refused("a cell each");
    pipe("generate --size 0x9", "").assert_refused("from 1 to 16,384");
    pipe("generate --size 99999x9", "").assert_refused("from 1 to 16,384");
    pipe("generate --size 21", "").assert_refused("ROWSxCOLS");
    pipe("generate --kind eller", "").assert_refused("backtracker");
}
