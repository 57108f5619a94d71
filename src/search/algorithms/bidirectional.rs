//! BFS from both ends, in one queue that begins with the start and then the goals. The goals' side
//! follows edges backwards. The place where the sides first touch is on a shortest route.

use std::collections::VecDeque;

use crate::graph::NodeId;
use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchResult, Step, StopRule,
    event::{SearchEvent, SearchRun},
    grid,
    marks::Marks,
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bidirectional",
    title: message!("search-title-bidirectional"),
    subject: message!("search-title-bidirectional"),
    frontier: FrontierKind::Queue,
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: |subject| {
            [
                (0, t!("search-code-begin-both", subject = subject)),
                (0, t!("search-code-while-both", subject = subject)),
                (1, t!("search-code-take-front", subject = subject)),
                (1, t!("search-code-each")),
                (2, t!("search-code-join-if-new")),
                (2, t!("search-code-if-met")),
                (3, t!("search-code-return-chains")),
                (0, t!("no-route")),
            ]
        },
        marking: 2..=4,
        arriving: 5..=6,
        dead_end: 2..=3,
    }),
    run: search,
    shortcut: Some(grid::bidirectional::search),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    Goals,
}

fn search(SearchRun { space, see, .. }: SearchRun) -> SearchResult<NodeId> {
    let mut marks = Marks::new(space);
    let mut queue = VecDeque::from([marks.mark(space.start(), None)]);
    // The side of each mark.
    let mut sides = vec![Side::Start];
    for goal in space.goals() {
        see(SearchEvent::SeedGoal(goal));
        queue.push_back(marks.mark(goal, None));
        sides.push(Side::Goals);
    }
    let (mut waiting, mut expanded) = ([1, queue.len() - 1], 0);
    while waiting[Side::Start as usize] > 0
        && (waiting[Side::Goals as usize] > 0 || !space.seeks_a_goal())
        && let Some(taken) = queue.pop_front()
    {
        let (here, side) = (marks.node(taken), sides[taken.index()]);
        see(SearchEvent::Take(here));
        waiting[side as usize] -= 1;
        expanded += u64::from(!space.is_goal(here));
        let steps = match side {
            Side::Start => space.steps(here).collect(),
            Side::Goals => space.steps_back(here),
        };
        for step in steps {
            let Some(other) = marks.latest(step.to) else {
                see(SearchEvent::Join(step));
                queue.push_back(marks.mark(step.to, Some(taken)));
                sides.push(side);
                waiting[side as usize] += 1;
                continue;
            };
            if sides[other.index()] != side {
                let (near, far) = if side == Side::Start { (taken, other) } else { (other, taken) };
                let step = Step { to: marks.node(far), ..step };
                see(SearchEvent::Meet { near: marks.node(near), step });
                let route = Route::new([marks.way_to(near), marks.way_back(far)].concat());
                return SearchResult::new(Some(route), marks.visited, expanded);
            }
        }
    }
    marks.answer(None, expanded)
}
