//! Dijkstra's search: it takes the nodes in order of their cost from the start.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Priority, StopRule, grid, heap, pseudocode::Pseudocode,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dijkstra",
    title: message!("search-title-dijkstra"),
    subject: message!("search-title-dijkstra"),
    frontier: FrontierKind::Heap(Priority::Cost),
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Taken),
    code: Pseudocode::Worklist(|_| {
        [
            t!("search-code-begin-heap"),
            t!("search-code-while-heap"),
            t!("search-code-take-cost"),
            t!("search-code-each-cheaper"),
            t!("search-code-join-heap"),
        ]
    }),
    run: |run| heap::search(run, Priority::Cost),
    shortcut: Some(grid::dijkstra::search),
};
