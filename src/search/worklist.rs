//! The loop that most searches share: take a node from the frontier, and add its neighbours.

use std::collections::VecDeque;

use super::event::{SearchEvent, SearchRun};
use super::marks::{MarkId, Marks};
use super::{SearchResult, Step, StopRule};
use crate::graph::NodeId;

/// The frontier of [`search`]. The order in which it gives marks back decides the algorithm.
pub(super) trait Worklist {
    /// Whether a step from the node last taken is a better way to a marked one, which then joins again.
    fn is_cheaper_way(&self, _: Step, _earlier: MarkId) -> bool {
        false
    }

    /// Lets a neighbour of the node last taken join.
    fn join(&mut self, mark: MarkId, step: Step);

    fn take(&mut self) -> Option<MarkId>;
}

/// A queue.
impl Worklist for VecDeque<MarkId> {
    fn join(&mut self, mark: MarkId, _: Step) {
        self.push_back(mark);
    }

    fn take(&mut self) -> Option<MarkId> {
        self.pop_front()
    }
}

/// A stack.
impl Worklist for Vec<MarkId> {
    fn join(&mut self, mark: MarkId, _: Step) {
        self.push(mark);
    }

    fn take(&mut self) -> Option<MarkId> {
        self.pop()
    }
}

/// The start is taken first, so `waiting` begins empty.
pub(super) fn search(run: SearchRun, mut waiting: impl Worklist) -> SearchResult<NodeId> {
    let SearchRun { space, stop, limit, see } = run;
    let mut marks = Marks::new(space);
    let (mut next, mut expanded) = (Some(marks.mark(space.start(), None)), 0);
    let goal = 'search: loop {
        let Some(taken) = next else { break None };
        // With uneven estimates, A* may take the same nodes again an exponential number of times.
        if expanded > limit.saturating_add(marks.visited as u64) {
            return SearchResult { complete: false, ..marks.answer(None, expanded) };
        }
        let here = marks.node(taken);
        see(SearchEvent::Take(here));
        if stop == StopRule::Taken && space.is_goal(here) {
            break next;
        }
        expanded += 1;
        for step in space.steps(here) {
            if marks.latest(step.to).is_none_or(|earlier| waiting.is_cheaper_way(step, earlier)) {
                let joined = marks.mark(step.to, Some(taken));
                waiting.join(joined, step);
                see(SearchEvent::Join(step));
                if stop == StopRule::Marked && space.is_goal(step.to) {
                    break 'search Some(joined);
                }
            }
        }
        let is_latest = |&mark: &MarkId| marks.latest(marks.node(mark)) == Some(mark);
        next = std::iter::from_fn(|| waiting.take()).find(is_latest);
    };
    if let Some(goal) = goal {
        see(SearchEvent::Arrive(marks.node(goal)));
    }
    marks.answer(goal, expanded)
}
