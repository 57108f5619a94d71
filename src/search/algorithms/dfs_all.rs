//! Backtracking: DFS that unmarks on the way back, tries every simple path and keeps the shortest.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchProblem, SearchResult, StopRule,
    TerrainCell,
    event::SearchEvent,
    pseudocode::{CodeListing, Pseudocode},
    terrain::CellIndex,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs-all",
    title: "DFS, all paths",
    subject: "All-paths DFS",
    frontier: FrontierKind::Path,
    marking: MarkLifetime::PerPath,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: &[
            "mark start; stack = [start]",
            "while the stack is not empty:",
            "  if a neighbour is untried:",
            "    mark the first; push it",
            "    if hostage: keep if shortest",
            "  else:",
            "    unmark the top; pop it",
            "return the path that was kept",
        ],
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    run: |problem, _| search(problem, |_| ()),
    run_with_events: |problem, _, see| search(problem, see),
};

/// A cell on the stack, and how many of its four ways have been tried.
struct StackEntry {
    index: CellIndex,
    tried: u8,
}

fn search(problem: &SearchProblem, mut see: impl FnMut(SearchEvent)) -> SearchResult {
    let (terrain, start) = (problem.terrain, problem.start_index());
    let offsets = problem.order.directions().map(|way| terrain.offset(way));
    // A cell is marked by blocking it in this copy.
    let mut ground = terrain.ground.clone();
    let mut ever_marked = vec![false; ground.len()];
    ground[start as usize] = TerrainCell::Blocked;
    let mut stack = vec![StackEntry { index: start, tried: 0 }];
    let (mut marks, mut visited, mut expanded, mut paths) = (1, 1, 0, 0);
    let mut best = Vec::new();
    // `best` begins with this many cells of the stack, so a better path copies only the rest.
    let mut shared = 0;

    while let Some(top) = stack.last_mut() {
        let Some(&offset) = offsets.get(usize::from(top.tried)) else {
            see(SearchEvent::Leave);
            expanded += u64::from(!terrain.is_goal_at(top.index));
            ground[top.index as usize] = terrain.ground[top.index as usize];
            stack.pop();
            shared = shared.min(stack.len());
            continue;
        };
        top.tried += 1;
        let index = top.index.wrapping_add_signed(offset);
        let found = match ground[index as usize] {
            TerrainCell::Blocked => continue,
            _ if marks >= problem.limit => break,
            ground => ground == TerrainCell::Goal,
        };
        see(SearchEvent::Enter(index));
        ground[index as usize] = TerrainCell::Blocked;
        marks += 1;
        visited += usize::from(!std::mem::replace(&mut ever_marked[index as usize], true));
        // A path ends at its hostage, so no way on from there is left to try.
        stack.push(StackEntry { index, tried: if found { 4 } else { 0 } });
        if found {
            see(SearchEvent::Arrive(index));
            paths += 1;
        }
        if found && (best.is_empty() || stack.len() < best.len()) {
            best.truncate(shared);
            best.extend(stack[shared..].iter().map(|fork| terrain.cell(fork.index)));
            shared = stack.len();
        }
    }
    let complete = stack.is_empty();
    let route = (complete && paths > 0).then(|| Route::new(best));
    SearchResult { route, visited, expanded, paths: Some(paths), complete }
}
