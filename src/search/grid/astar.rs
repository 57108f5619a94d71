//! A* on a maze, with a bucket queue for its frontier.

use super::{SearchBuffers, buckets::BucketQueue};
use crate::search::{SearchProblem, SearchResult, StopRule};

pub(in crate::search) fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
) -> SearchResult {
    let (marks, mut waiting) =
        (&mut scratch.marks, BucketQueue::new(problem, &mut scratch.buckets));
    marks.reset(problem);
    let (mut next, mut expanded) = (Some(problem.start_index()), 0);
    while let Some(here) = next {
        if problem.stop == StopRule::Taken && problem.terrain.is_goal_at(here) {
            break;
        }
        expanded += 1;
        for step in marks.steps(here) {
            if marks.is_free(step) || marks.is_marked(step) && waiting.is_cheaper_way_to(step.to) {
                waiting.join(step.to);
                if marks.mark(step) && problem.stop == StopRule::Marked {
                    return marks.answer(problem, Some(step.to), expanded);
                }
            }
        }
        next = waiting.take();
    }
    marks.answer(problem, next, expanded)
}
