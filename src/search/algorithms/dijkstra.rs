//! Dijkstra's search: it takes the cells in order of their cost from the start.

use crate::search::{
    Algorithm, Frontier, Marking, Stop, code::Code, frontier::Priority, heap::Heap, worklist,
};

const PRIORITY: Priority = Priority { cost: 1, estimate: 0 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dijkstra",
    title: "Dijkstra",
    subject: "Dijkstra",
    frontier: Frontier::Heap(PRIORITY),
    marking: Marking::Lasting,
    stop: Some(Stop::Taken),
    code: Code::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least cost so far",
        "  for new or cheaper neighbours:",
        "    mark; note parent; add to heap",
    ]),
    quiet: |problem| worklist::search(problem, Heap::new(problem, PRIORITY), |_| ()),
    watched: |problem, see| worklist::search(problem, Heap::new(problem, PRIORITY), see),
};
