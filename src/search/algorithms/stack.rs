//! BFS with its queue swapped for a stack. It is often taken for DFS, but it marks all of a node's
//! neighbours at once, so it can never reach one of them by a deeper way.

use crate::search::{Algorithm, FrontierKind, MarkLifetime, pseudocode::Pseudocode, worklist};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "stack",
    title: message!("search-title-stack"),
    subject: message!("search-subject-stack"),
    frontier: FrontierKind::Stack,
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist(|subject| {
        [
            t!("search-code-begin-stack"),
            t!("search-code-while-stack"),
            t!("search-code-take-top", subject = subject),
            t!("search-code-each-unmarked"),
            t!("search-code-join-stack"),
        ]
    }),
    run: |run| worklist::search(run, Vec::new()),
    shortcut: None,
};
