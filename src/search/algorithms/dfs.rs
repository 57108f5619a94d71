//! Depth-first search: it goes on for as long as it can, and backs up only at a dead end.

use crate::search::{
    Algorithm, Answer, Frontier, Marking, Problem, Stop,
    code::{Code, Listing},
    event::Event,
    marks::Marks,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: "DFS",
    subject: "DFS",
    frontier: Frontier::Path,
    marking: Marking::Lasting,
    stop: Some(Stop::Marked),
    code: Code::Own(Listing {
        lines: &[
            "mark start; stack = [start]",
            "while the stack is not empty:",
            "  if a neighbour is unmarked:",
            "    mark the first; push it",
            "    if hostage: return the stack",
            "  else:",
            "    back up: pop the top",
            "no route",
        ],
        marking: 2..=3,
        arriving: 3..=4,
        dead_end: 5..=6,
    }),
    quiet: |problem, scratch| search(problem, &mut scratch.marks, |_| ()),
    watched: |problem, scratch, see| search(problem, &mut scratch.marks, see),
};

fn search(problem: &Problem, marks: &mut Marks, mut see: impl FnMut(Event)) -> Answer {
    marks.reset(problem);
    let (mut stack, mut expanded) = (vec![problem.start_index()], 0);
    while let Some(&top) = stack.last() {
        if let Some(step) = marks.steps(top).into_iter().find(|&step| marks.is_free(step)) {
            see(Event::Enter(step.to));
            if marks.mark(step) {
                see(Event::Arrive(step.to));
                return marks.answer(problem, Some(step.to), expanded);
            }
            stack.push(step.to);
        } else {
            see(Event::Leave);
            stack.pop();
            expanded += 1;
        }
    }
    marks.answer(problem, None, expanded)
}
