//! Backtracking: DFS that unmarks on the way back, tries every simple path and keeps the shortest.

use crate::graph::NodeId;
use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchResult, StopRule,
    event::{SearchEvent, SearchRun},
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs-all",
    title: message!("search-title-dfs-all"),
    subject: message!("search-subject-dfs-all"),
    frontier: FrontierKind::Path,
    marking: MarkLifetime::PerPath,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: |subject| {
            [
                (0, t!("search-code-begin-stack")),
                (0, t!("search-code-while-stack")),
                (1, t!("search-code-if-untried")),
                (2, t!("search-code-push-first")),
                (2, t!("search-code-keep-shortest", subject = subject)),
                (1, t!("search-code-else")),
                (2, t!("search-code-unmark")),
                (0, t!("search-code-return-kept")),
            ]
        },
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    run: search,
    shortcut: None,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum NodeState {
    New,
    OnPath,
    Unmarked,
}

fn search(SearchRun { space, limit, see, .. }: SearchRun) -> SearchResult<NodeId> {
    let mut states = vec![NodeState::New; space.node_count()];
    states[space.start().index()] = NodeState::OnPath;
    // Each node of the path, and how far it has come through its neighbours.
    let mut stack = vec![(space.start(), 0)];
    let (mut marks, mut visited, mut expanded, mut paths) = (1, 1, 0, 0);
    // `best` begins with `shared` nodes of the stack, so a better path copies only the rest.
    let (mut best, mut shared) = (Vec::new(), 0);

    while let Some((top, place)) = stack.last_mut() {
        // A path ends at its goal.
        let goes_on = !space.is_goal(*top);
        let Some(step) = space.next_step(*top, place).filter(|_| goes_on) else {
            see(SearchEvent::Leave);
            expanded += u64::from(goes_on);
            states[top.index()] = NodeState::Unmarked;
            stack.pop();
            shared = shared.min(stack.len());
            continue;
        };
        let state = &mut states[step.to.index()];
        match *state {
            NodeState::OnPath => continue,
            _ if marks >= limit => break,
            before => visited += usize::from(before == NodeState::New),
        }
        see(SearchEvent::Enter(step));
        (*state, marks) = (NodeState::OnPath, marks + 1);
        stack.push((step.to, 0));
        if space.is_goal(step.to) {
            see(SearchEvent::Arrive(step.to));
            paths += 1;
            if best.is_empty() || stack.len() < best.len() {
                best.truncate(shared);
                best.extend(stack[shared..].iter().map(|&(node, _)| node));
                shared = stack.len();
            }
        }
    }
    let complete = stack.is_empty();
    let route = (complete && paths > 0).then(|| Route::new(best));
    SearchResult { route, visited, expanded, paths: Some(paths), complete }
}
