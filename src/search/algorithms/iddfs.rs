//! Iterative deepening: DFS to depth 1, then 2, and so on, so the first route found is a shortest.
//!
//! Within a round a node is entered again only by a shorter way. That finds the same route as trying
//! every path, and keeps an open room from taking exponential time.

use crate::graph::NodeId;
use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchResult, Step, StopRule,
    event::{SearchEvent, SearchRun},
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "iddfs",
    title: message!("search-title-iddfs"),
    subject: message!("search-title-iddfs"),
    frontier: FrontierKind::Path,
    marking: MarkLifetime::PerRound,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: |subject| {
            [
                (0, t!("search-code-each-depth")),
                (1, t!("search-code-until-backed-out")),
                (2, t!("search-code-if-within-depth")),
                (2, t!("search-code-push-shorter")),
                (3, t!("search-code-return-stack", subject = subject)),
                (2, t!("search-code-else")),
                (3, t!("search-code-back-up")),
                (0, t!("search-code-nothing-new", subject = subject)),
            ]
        },
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    run: search,
    shortcut: None,
};

/// The round in which a node was last entered, and how deep. Rounds count from 1.
#[derive(Clone, Copy, Default)]
struct LastVisit {
    round: u32,
    depth: u32,
}

fn search(SearchRun { space, limit, see, .. }: SearchRun) -> SearchResult<NodeId> {
    let start = space.start();
    let mut seen = vec![LastVisit::default(); space.node_count()];
    // Each node of the path, and how far it has come through its neighbours.
    let mut stack = vec![(start, 0)];
    let (mut round, mut marks, mut visited, mut visited_before) = (1, 1, 1, 1);
    seen[start.index()].round = round;

    while let (depth, Some((top, place))) = (stack.len() as u32, stack.last_mut()) {
        let is_way_on = |step: &Step| {
            let last = seen[step.to.index()];
            last.round < round || depth < last.depth
        };
        let steps = std::iter::from_fn(|| space.next_step(*top, place));
        let next = steps.take_while(|_| depth <= round).find(is_way_on);
        let deepens = *top == start && visited > visited_before;
        if next.is_none() && !deepens {
            see(SearchEvent::Leave);
            stack.pop();
            continue;
        }
        if marks >= limit {
            break;
        }
        let Some(step) = next else {
            see(SearchEvent::Deepen);
            (round, visited_before, *place) = (round + 1, visited, 0);
            seen[start.index()].round = round;
            continue;
        };
        see(SearchEvent::Enter(step));
        let last = std::mem::replace(&mut seen[step.to.index()], LastVisit { round, depth });
        (marks, visited) = (marks + 1, visited + usize::from(last.round == 0));
        stack.push((step.to, 0));
        if space.is_goal(step.to) {
            see(SearchEvent::Arrive(step.to));
            let route = Route::new(stack.iter().map(|&(node, _)| node).collect());
            return SearchResult::new(Some(route), visited, marks - stack.len() as u64);
        }
    }
    SearchResult {
        complete: stack.is_empty(),
        ..SearchResult::new(None, visited, marks - stack.len() as u64)
    }
}
