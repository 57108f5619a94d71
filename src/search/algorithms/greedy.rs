//! Greedy best-first search: it takes the cell that looks nearest to a hostage, at any cost.

use crate::search::{
    Algorithm, Answer, Frontier, MarkLifetime, Problem, Scratch, event::SearchEvent,
    frontier::PriorityWeights, heap::HeapFrontier, pseudocode::Pseudocode, worklist,
};

const PRIORITY: PriorityWeights = PriorityWeights { cost: 0, estimate: 1 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "greedy",
    title: "Greedy",
    subject: "Greedy",
    frontier: Frontier::Heap(PRIORITY),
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

fn search(problem: &Problem, scratch: &mut Scratch, see: impl FnMut(SearchEvent)) -> Answer {
    let waiting = HeapFrontier::new(problem, PRIORITY, &mut scratch.priorities);
    worklist::search(problem, &mut scratch.marks, waiting, see)
}
