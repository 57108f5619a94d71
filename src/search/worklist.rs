//! The loop that most searches share: take a cell from the frontier, and add its neighbours.

use std::collections::VecDeque;

use super::event::SearchEvent;
use super::frontier::HeapRank;
use super::marks::VisitMarks;
use super::terrain::CellIndex;
use super::{SearchProblem, SearchResult, StopRule};

/// The frontier of [`search`]. The order in which it gives cells back decides the algorithm.
pub(super) trait Worklist {
    /// Whether the cell last taken is a better way to a marked neighbour, which then joins again.
    fn is_cheaper_way_to(&self, _: CellIndex) -> bool {
        false
    }

    /// Lets a neighbour of the cell last taken join.
    fn join(&mut self, index: CellIndex) -> HeapRank;

    fn take(&mut self) -> Option<CellIndex>;
}

/// A queue.
impl Worklist for VecDeque<CellIndex> {
    fn join(&mut self, index: CellIndex) -> HeapRank {
        self.push_back(index);
        HeapRank::default()
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop_front()
    }
}

/// A stack.
impl Worklist for Vec<CellIndex> {
    fn join(&mut self, index: CellIndex) -> HeapRank {
        self.push(index);
        HeapRank::default()
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop()
    }
}

/// The start is taken first, so `waiting` begins empty.
pub(super) fn search(
    problem: &SearchProblem,
    marks: &mut VisitMarks,
    mut waiting: impl Worklist,
    mut see: impl FnMut(SearchEvent),
) -> SearchResult {
    marks.reset(problem);
    let (mut next, mut expanded) = (Some(problem.start_index()), 0);
    let hostage = 'search: loop {
        let Some(here) = next else { break None };
        see(SearchEvent::Take(here));
        if problem.stop == StopRule::Taken && problem.terrain.is_goal_at(here) {
            break next;
        }
        expanded += 1;
        for step in marks.steps(here) {
            if marks.is_free(step) || marks.is_marked(step) && waiting.is_cheaper_way_to(step.to) {
                see(SearchEvent::Join { index: step.to, rank: waiting.join(step.to) });
                if marks.mark(step) && problem.stop == StopRule::Marked {
                    break 'search Some(step.to);
                }
            }
        }
        next = waiting.take();
    };
    hostage.map(SearchEvent::Arrive).into_iter().for_each(see);
    marks.answer(problem, hostage, expanded)
}
