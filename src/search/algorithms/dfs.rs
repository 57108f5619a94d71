//! Depth-first search: it goes on for as long as it can, and backs up only at a dead end.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, SearchProblem, SearchResult, StopRule,
    event::SearchEvent,
    marks::VisitMarks,
    pseudocode::{CodeListing, Pseudocode},
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: "DFS",
    subject: "DFS",
    frontier: FrontierKind::Path,
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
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
    run: |problem, scratch| search(problem, &mut scratch.marks, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, &mut scratch.marks, see),
};

fn search(
    problem: &SearchProblem,
    marks: &mut VisitMarks,
    mut see: impl FnMut(SearchEvent),
) -> SearchResult {
    marks.reset(problem);
    let (mut stack, mut expanded) = (vec![problem.start_index()], 0);
    while let Some(&top) = stack.last() {
        if let Some(step) = marks.steps(top).into_iter().find(|&step| marks.is_free(step)) {
            see(SearchEvent::Enter(step.to));
            if marks.mark(step) {
                see(SearchEvent::Arrive(step.to));
                return marks.answer(problem, Some(step.to), expanded);
            }
            stack.push(step.to);
        } else {
            see(SearchEvent::Leave);
            stack.pop();
            expanded += 1;
        }
    }
    marks.answer(problem, None, expanded)
}
