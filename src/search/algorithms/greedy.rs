//! Greedy best-first search: it takes the cell that looks nearest to a hostage, at any cost.

use crate::search::{
    Algorithm, Answer, Frontier, Marking, Problem, Scratch, code::Code, event::Event,
    frontier::Priority, heap::Heap, worklist,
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
    quiet: |problem, scratch| search(problem, scratch, |_| ()),
    watched: |problem, scratch, see| search(problem, scratch, see),
};

fn search(problem: &Problem, scratch: &mut Scratch, see: impl FnMut(Event)) -> Answer {
    let waiting = Heap::new(problem, PRIORITY, &mut scratch.priorities);
    worklist::search(problem, &mut scratch.marks, waiting, see)
}
