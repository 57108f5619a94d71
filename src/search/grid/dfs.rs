//! DFS on a maze, which the dog's solver runs millions of times.

use super::SearchBuffers;
use crate::search::{SearchProblem, SearchResult};

pub(in crate::search) fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
) -> SearchResult {
    let marks = &mut scratch.marks;
    marks.reset(problem);
    let (mut stack, mut expanded) = (vec![problem.start_index()], 0);
    while let Some(&top) = stack.last() {
        if let Some(step) = marks.steps(top).into_iter().find(|&step| marks.is_free(step)) {
            if marks.mark(step) {
                return marks.answer(problem, Some(step.to), expanded);
            }
            stack.push(step.to);
        } else {
            stack.pop();
            expanded += 1;
        }
    }
    marks.answer(problem, None, expanded)
}
