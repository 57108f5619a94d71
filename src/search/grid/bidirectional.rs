//! BFS from both ends of a maze. The two sides take turns to expand a whole ring.

use std::mem::swap;

use super::marks::{SearchSide, VisitMarks};
use super::{SearchBuffers, ring::BfsRing};
use crate::search::{CellIndex, Route, SearchProblem, SearchResult};

pub(in crate::search) fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
) -> SearchResult {
    let SearchBuffers { marks, rings: [ours, theirs], .. } = scratch;
    marks.reset(problem);
    let mut near = HalfSearch::new(ours, [problem.start_index()].into_iter());
    let mut far = HalfSearch::new(theirs, problem.terrain.goals());
    for goal in problem.terrain.goals() {
        marks.mark_root(goal);
    }
    let mut meeting = None;
    while meeting.is_none() && near.has_cells() && far.has_cells() {
        meeting = near.spread(marks, SearchSide::Start);
        if meeting.is_none() && near.has_cells() {
            meeting = far.spread(marks, SearchSide::Hostages).map(|(far, near)| (near, far));
        }
    }
    let route = meeting.map(|(near, far)| {
        let mut cells = marks.way_to(problem, near);
        cells.extend(marks.way_to(problem, far).iter().rev());
        Route::new(cells)
    });
    let expanded = near.taken + far.taken.saturating_sub(problem.terrain.goals().len());
    marks.finish(problem, route, expanded as u64)
}

/// One side's part of the queue.
struct HalfSearch<'a> {
    ring: &'a mut BfsRing,
    next: &'a mut BfsRing,
    taken: usize,
}

impl<'a> HalfSearch<'a> {
    fn new([ring, next]: &'a mut [BfsRing; 2], roots: impl Iterator<Item = CellIndex>) -> Self {
        ring.fill(roots);
        Self { ring, next, taken: 0 }
    }

    fn has_cells(&self) -> bool {
        !self.ring.cells().is_empty()
    }

    /// Expands one ring. If a cell touches one of the other side's, it stops and returns the two.
    #[inline]
    fn spread(
        &mut self,
        marks: &mut VisitMarks,
        side: SearchSide,
    ) -> Option<(CellIndex, CellIndex)> {
        self.next.clear();
        let mut writer = self.next.writer_for(self.ring);
        for (before, &here) in self.ring.cells().iter().enumerate() {
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step, side);
                writer.push_if(step.to, found.is_free);
                if found.is_other_side {
                    self.taken += before + 1;
                    return Some((here, step.to));
                }
            }
        }
        writer.close();
        self.taken += self.ring.cells().len();
        swap(&mut self.ring, &mut self.next);
        None
    }
}
