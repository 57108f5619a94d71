//! Greedy best-first search: it takes the node that looks nearest to the goal, at any cost.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Priority, heap, pseudocode::Pseudocode,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "greedy",
    title: message!("search-title-greedy"),
    subject: message!("search-subject-greedy"),
    frontier: FrontierKind::Heap(Priority::Estimate),
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist(|_| {
        [
            t!("search-code-begin-heap"),
            t!("search-code-while-heap"),
            t!("search-code-take-estimate"),
            t!("search-code-each-unmarked"),
            t!("search-code-join-heap"),
        ]
    }),
    run: |run| heap::search(run, Priority::Estimate),
    shortcut: None,
};
