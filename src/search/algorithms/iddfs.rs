//! Iterative deepening: DFS to depth 1, then 2, and so on, so the first route found is a shortest.
//!
//! Within a round a cell is entered again only by a shorter way. That finds the same route as trying
//! every path, and keeps an open room from taking exponential time.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchProblem, SearchResult, StopRule,
    TerrainCell,
    event::SearchEvent,
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "iddfs",
    title: "Deepening DFS",
    subject: "Deepening DFS",
    frontier: FrontierKind::Path,
    marking: MarkLifetime::PerRound,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: &[
            "for depth in 1, 2, 3, ...:",
            "  until the stack has backed out:",
            "    if within depth, and a way is",
            "    new or shorter: mark; push",
            "      if hostage: return the stack",
            "    else:",
            "      back up: pop the top",
            "no route, if no cell was new",
        ],
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    run: |problem, _| search(problem, |_| ()),
    run_with_events: |problem, _, see| search(problem, see),
};

/// The round in which a cell was last entered, and how deep. Rounds count from 1.
#[derive(Clone, Copy, Default)]
struct LastVisit {
    round: u32,
    depth: u32,
}

fn search(problem: &SearchProblem, mut see: impl FnMut(SearchEvent)) -> SearchResult {
    let (terrain, start) = (problem.terrain, problem.start_index());
    let offsets = problem.order.directions().map(|way| terrain.offset(way));
    let mut seen = vec![LastVisit::default(); terrain.ground.len()];
    let mut stack = vec![start];
    let (mut round, mut marks, mut visited, mut visited_before) = (1, 1, 1, 1);
    seen[start as usize].round = round;

    while let Some(&top) = stack.last() {
        let depth = stack.len() as u32;
        let is_way_on = |&index: &u32| {
            let last = seen[index as usize];
            terrain.ground[index as usize] != TerrainCell::Blocked
                && depth <= round
                && (last.round < round || depth < last.depth)
        };
        let next =
            offsets.map(|offset| top.wrapping_add_signed(offset)).into_iter().find(is_way_on);
        let deepens = top == start && visited > visited_before;
        if next.is_none() && !deepens {
            see(SearchEvent::Leave);
            stack.pop();
            continue;
        }
        if marks >= problem.limit {
            break;
        }
        let Some(index) = next else {
            see(SearchEvent::Deepen);
            (round, visited_before) = (round + 1, visited);
            seen[start as usize].round = round;
            continue;
        };
        see(SearchEvent::Enter(index));
        let last = std::mem::replace(&mut seen[index as usize], LastVisit { round, depth });
        (marks, visited) = (marks + 1, visited + usize::from(last.round == 0));
        stack.push(index);
        if terrain.is_goal_at(index) {
            see(SearchEvent::Arrive(index));
            let route = Route::new(stack.iter().map(|&index| terrain.cell(index)).collect());
            return SearchResult::new(Some(route), visited, marks - stack.len() as u64);
        }
    }
    SearchResult {
        complete: stack.is_empty(),
        ..SearchResult::new(None, visited, marks - stack.len() as u64)
    }
}
