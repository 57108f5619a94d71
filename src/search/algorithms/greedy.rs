//! Greedy best-first search: it takes the cell that looks nearest to a hostage, at any cost.

use crate::search::{
    Algorithm, Frontier, Marking, code::Code, frontier::Priority, heap::Heap, worklist,
};

const PRIORITY: Priority = Priority { cost: 0, estimate: 1 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "greedy",
    title: "Greedy",
    subject: "Greedy",
    frontier: Frontier::Heap(PRIORITY),
    marking: Marking::Lasting,
    stop: None,
    code: Code::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least estimate",
        "  for each unmarked neighbour:",
        "    mark; note parent; add to heap",
    ]),
    quiet: |problem| worklist::search(problem, Heap::new(problem, PRIORITY), |_| ()),
    watched: |problem, see| worklist::search(problem, Heap::new(problem, PRIORITY), see),
};
