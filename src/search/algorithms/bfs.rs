//! Breadth-first search: a queue takes the nodes in order of their distance from the start.

use std::collections::VecDeque;

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, grid, pseudocode::Pseudocode, worklist,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bfs",
    title: message!("search-title-bfs"),
    subject: message!("search-title-bfs"),
    frontier: FrontierKind::Queue,
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist([
        "mark start; queue = [start]",
        "while the queue is not empty:",
        "  take the cell at the front",
        "  for each unmarked neighbour:",
        "    mark; note parent; add at back",
    ]),
    run: |run| worklist::search(run, VecDeque::new()),
    shortcut: Some(grid::bfs::search),
};
