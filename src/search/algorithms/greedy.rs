//! Greedy best-first search: it takes the cell that looks nearest to a hostage, at any cost.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, SearchBuffers, SearchProblem, SearchResult,
    event::SearchEvent, frontier::PriorityWeights, heap::HeapFrontier, pseudocode::Pseudocode,
    worklist,
};

const PRIORITY: PriorityWeights = PriorityWeights { cost: 0, estimate: 1 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "greedy",
    title: "Greedy",
    subject: "Greedy",
    frontier: FrontierKind::Heap(PRIORITY),
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least estimate",
        "  for each unmarked neighbour:",
        "    mark; note parent; add to heap",
    ]),
    run: |problem, scratch| search(problem, scratch, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, scratch, see),
};

fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
    see: impl FnMut(SearchEvent),
) -> SearchResult {
    let waiting = HeapFrontier::new(problem, PRIORITY, &mut scratch.priorities);
    worklist::search(problem, &mut scratch.marks, waiting, see)
}
