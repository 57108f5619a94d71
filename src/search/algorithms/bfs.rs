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
    code: Pseudocode::Worklist(|subject| {
        [
            t!("search-code-begin-queue"),
            t!("search-code-while-queue"),
            t!("search-code-take-front", subject = subject),
            t!("search-code-each-unmarked"),
            t!("search-code-join-queue"),
        ]
    }),
    run: |run| worklist::search(run, VecDeque::new()),
    shortcut: Some(grid::bfs::search),
};
