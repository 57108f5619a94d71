//! Depth-first search: it goes on for as long as it can, and backs up only at a dead end.

use crate::search::{
    Algorithm, Answer, Frontier, Problem,
    algorithm::{Event, Lines},
    marks::Marks,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: "DFS",
    subject: "DFS",
    frontier: Frontier::Stack,
    exhaustive: false,
    pseudocode: &[
        "mark start; stack = [start]",
        "while the stack is not empty:",
        "  if a neighbour is unmarked:",
        "    mark the first; push it",
        "    if hostage: return the stack",
        "  else:",
        "    back up: pop the top",
        "no route",
    ],
    lines: Lines { marking: 2..=3, arriving: 3..=4, dead_end: 5..=6 },
    quiet: |problem| search(problem, |_| ()),
    watched: |problem, see| search(problem, see),
};

fn search(problem: &Problem, mut see: impl FnMut(Event)) -> Answer {
    let mut marks = Marks::new(problem);
    let mut stack = vec![problem.start_index()];
    while let Some(&top) = stack.last() {
        if let Some(step) = marks.steps(top).into_iter().find(|&step| marks.is_free(step)) {
            see(Event::Enter(step.to));
            if marks.mark(step) {
                return marks.answer(problem, Some(step.to));
            }
            stack.push(step.to);
        } else {
            see(Event::Leave);
            stack.pop();
        }
    }
    marks.answer(problem, None)
}
