//! A*: it takes the node through which a route could be cheapest. If no estimate is too high, it
//! finds a cheapest route.
//!
//! In a maze the usual estimate is exact next to the goal, so the search may end as soon as it marks
//! one. Elsewhere it must wait until it takes the goal.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Priority, grid, heap, pseudocode::Pseudocode,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "astar",
    title: message!("search-title-astar"),
    subject: message!("search-title-astar"),
    frontier: FrontierKind::Heap(Priority::Sum),
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist(|_| {
        [
            t!("search-code-begin-heap"),
            t!("search-code-while-heap"),
            t!("search-code-take-sum"),
            t!("search-code-each-cheaper"),
            t!("search-code-join-heap"),
        ]
    }),
    run: |run| heap::search(run, Priority::Sum),
    shortcut: Some(grid::astar::search),
};
