//! A*: it takes the cell through which a route could be cheapest, and so finds a cheapest one.
//!
//! The estimate is never too high, and it is exact next to a hostage. So the first route to reach
//! a hostage is a cheapest one, even if the search ends as soon as it marks that cell.

use crate::search::{
    Algorithm, Answer, Frontier, Marking, Problem, Scratch, buckets::Buckets, code::Code,
    event::Event, worklist,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "astar",
    title: "A*",
    subject: "A*",
    frontier: Frontier::Heap(Buckets::PRIORITY),
    marking: Marking::Lasting,
    stop: None,
    code: Code::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least cost + estimate",
        "  for new or cheaper neighbours:",
        "    mark; note parent; add to heap",
    ]),
    quiet: |problem, scratch| search(problem, scratch, |_| ()),
    watched: |problem, scratch, see| search(problem, scratch, see),
};

fn search(problem: &Problem, scratch: &mut Scratch, see: impl FnMut(Event)) -> Answer {
    let waiting = Buckets::new(problem, &mut scratch.buckets);
    worklist::search(problem, &mut scratch.marks, waiting, see)
}
