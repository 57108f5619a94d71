//! A*: it takes the cell through which a route could be cheapest, and so finds a cheapest one.

use crate::search::{
    Algorithm, Frontier, Marking, code::Code, frontier::Priority, heap::Heap, worklist,
};

/// The estimate is never too high, and it is exact next to a hostage. So the first route to reach
/// a hostage is a cheapest one, even if the search ends as soon as it marks that cell.
const PRIORITY: Priority = Priority { cost: 1, estimate: 1 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "astar",
    title: "A*",
    subject: "A*",
    frontier: Frontier::Heap(PRIORITY),
    marking: Marking::Lasting,
    stop: None,
    code: Code::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least cost + estimate",
        "  for new or cheaper neighbours:",
        "    mark; note parent; add to heap",
    ]),
    quiet: |problem| worklist::search(problem, Heap::new(problem, PRIORITY), |_| ()),
    watched: |problem, see| worklist::search(problem, Heap::new(problem, PRIORITY), see),
};
