//! The loop that most searches are: take a cell from the frontier, and let its neighbours join.

use std::collections::VecDeque;

use super::{
    Answer, Problem, Stop, algorithm::Event, frontier::Rank, marks::Marks, terrain::CellIndex,
};

pub(super) trait Worklist {
    /// Lets a neighbour of the cell last taken join, if it is free or can be reached in a better way.
    fn offer(&mut self, index: CellIndex, is_free: bool) -> Option<Rank>;

    fn take(&mut self) -> Option<CellIndex>;
}

/// A queue.
impl Worklist for VecDeque<CellIndex> {
    fn offer(&mut self, index: CellIndex, is_free: bool) -> Option<Rank> {
        is_free.then(|| self.push_back(index)).map(|()| Rank::default())
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop_front()
    }
}

/// A stack.
impl Worklist for Vec<CellIndex> {
    fn offer(&mut self, index: CellIndex, is_free: bool) -> Option<Rank> {
        is_free.then(|| self.push(index)).map(|()| Rank::default())
    }

    fn take(&mut self) -> Option<CellIndex> {
        self.pop()
    }
}

/// The start is taken first, so `waiting` begins empty.
pub(super) fn search(
    problem: &Problem,
    mut waiting: impl Worklist,
    mut see: impl FnMut(Event),
) -> Answer {
    let mut marks = Marks::new(problem);
    let (mut next, mut expanded) = (Some(problem.start_index()), 0);
    let hostage = 'search: loop {
        let Some(here) = next else { break None };
        see(Event::Take(here));
        if problem.terrain.is_goal_at(here) {
            break next;
        }
        expanded += 1;
        for step in marks.steps(here) {
            if let Some(rank) = waiting.offer(step.to, marks.is_free(step)) {
                see(Event::Join { index: step.to, rank });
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
