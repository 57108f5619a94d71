//! Depth-first search: it goes on for as long as it can, and backs up only at a dead end.

use crate::graph::NodeId;
use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchResult, StopRule,
    event::{SearchEvent, SearchRun},
    grid,
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: message!("search-title-dfs"),
    subject: message!("search-title-dfs"),
    frontier: FrontierKind::Path,
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: |subject| {
            [
                (0, t!("search-code-begin-stack")),
                (0, t!("search-code-while-stack")),
                (1, t!("search-code-if-unmarked")),
                (2, t!("search-code-push-first")),
                (2, t!("search-code-return-stack", subject = subject)),
                (1, t!("search-code-else")),
                (2, t!("search-code-back-up")),
                (0, t!("no-route")),
            ]
        },
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    run: search,
    shortcut: Some(grid::dfs::search),
};

fn search(SearchRun { space, see, .. }: SearchRun) -> SearchResult<NodeId> {
    let mut is_marked = vec![false; space.node_count()];
    is_marked[space.start().index()] = true;
    // Each node of the path, and how far it has come through its neighbours.
    let (mut stack, mut left) = (vec![(space.start(), 0)], 0);
    while let Some((top, place)) = stack.last_mut() {
        let Some(step) = space.next_step(*top, place) else {
            see(SearchEvent::Leave);
            stack.pop();
            left += 1;
            continue;
        };
        if std::mem::replace(&mut is_marked[step.to.index()], true) {
            continue;
        }
        see(SearchEvent::Enter(step));
        stack.push((step.to, 0));
        if space.is_goal(step.to) {
            see(SearchEvent::Arrive(step.to));
            let route = Route::new(stack.iter().map(|&(node, _)| node).collect());
            return SearchResult::new(Some(route), left + stack.len(), left as u64);
        }
    }
    SearchResult::new(None, left, left as u64)
}
