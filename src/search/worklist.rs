//! The loop that most searches share: take a cell from the frontier, and add its neighbours.

use std::collections::VecDeque;

use super::{
    Answer, Problem, Stop, event::Event, frontier::Rank, marks::Marks, terrain::CellIndex,
};

/// The frontier of [`search`]. The order in which it gives cells back decides the algorithm.
pub(super) trait Worklist {
    /// Whether the cell last taken is a better way to a marked neighbour, which then joins again.
    fn betters(&self, _: CellIndex) -> bool {
        false
    }

    /// Lets a neighbour of the cell last taken join.
    fn join(&mut self, index: CellIndex) -> Rank;

    fn take(&mut self) -> Option<CellIndex>;
}

/// A queue.
impl Worklist for VecDeque<CellIndex> {
    fn join(&mut self, index: CellIndex) -> Rank {
        self.push_back(index);
        Rank::default()
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop_front()
    }
}

/// A stack.
impl Worklist for Vec<CellIndex> {
    fn join(&mut self, index: CellIndex) -> Rank {
        self.push(index);
        Rank::default()
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop()
    }
}

/// The start is taken first, so `waiting` begins empty.
pub(super) fn search(
    problem: &Problem,
    marks: &mut Marks,
    mut waiting: impl Worklist,
    mut see: impl FnMut(Event),
) -> Answer {
    marks.reset(problem);
    let (mut next, mut expanded) = (Some(problem.start_index()), 0);
    let hostage = 'search: loop {
        let Some(here) = next else { break None };
        see(Event::Take(here));
        if problem.stop == Stop::Taken && problem.terrain.is_goal_at(here) {
            break next;
        }
        expanded += 1;
        for step in marks.steps(here) {
            if marks.is_free(step) || marks.is_marked(step) && waiting.betters(step.to) {
                see(Event::Join { index: step.to, rank: waiting.join(step.to) });
                if marks.mark(step) && problem.stop == Stop::Marked {
                    break 'search Some(step.to);
                }
            }
        }
        next = waiting.take();
    };
    hostage.map(Event::Arrive).into_iter().for_each(see);
    marks.answer(problem, hostage, expanded)
}
