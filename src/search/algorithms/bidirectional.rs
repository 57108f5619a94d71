//! BFS from both ends. The two sides take turns to expand one ring, as they would in one queue that
//! began with the start and then the hostages. The place where they first touch is on a shortest
//! route.

use std::mem::swap;

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchBuffers, SearchProblem, SearchResult,
    StopRule,
    event::SearchEvent,
    frontier::HeapRank,
    marks::{SearchSide, VisitMarks},
    pseudocode::{CodeListing, Pseudocode},
    ring::BfsRing,
    terrain::CellIndex,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bidirectional",
    title: "Two-way BFS",
    subject: "Two-way BFS",
    frontier: FrontierKind::Queue,
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Marked),
    code: Pseudocode::Custom(CodeListing {
        lines: &[
            "mark, queue = [start, hostages]",
            "while both sides have a cell:",
            "  take the cell at the front",
            "  for each neighbour:",
            "    if new: mark; note parent; add",
            "    if the other side marked it:",
            "      return both parent chains",
            "no route",
        ],
        marking: 2..=4,
        arriving: 5..=6,
        dead_end: 2..=3,
    }),
    run: |problem, scratch| search(problem, scratch, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, scratch, see),
};

fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
    mut see: impl FnMut(SearchEvent),
) -> SearchResult {
    let SearchBuffers { marks, rings: [ours, theirs], .. } = scratch;
    marks.reset(problem);
    let mut near = HalfSearch::new(ours, [problem.start_index()].into_iter());
    let mut far = HalfSearch::new(theirs, problem.terrain.goals());
    for goal in problem.terrain.goals() {
        see(SearchEvent::SeedHostage(goal));
        marks.mark_root(goal);
    }
    let mut meeting = None;
    while meeting.is_none() && near.has_cells() && far.has_cells() {
        meeting = near.spread(marks, SearchSide::Start, &mut see);
        if meeting.is_none() && near.has_cells() {
            meeting =
                far.spread(marks, SearchSide::Hostages, &mut see).map(|(far, near)| (near, far));
        }
    }
    let route = meeting.map(|(near, far)| {
        see(SearchEvent::Meet { near, far });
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
        see: &mut impl FnMut(SearchEvent),
    ) -> Option<(CellIndex, CellIndex)> {
        self.next.clear();
        let mut writer = self.next.writer_for(self.ring);
        for (before, &here) in self.ring.cells().iter().enumerate() {
            see(SearchEvent::Take(here));
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step, side);
                writer.push_if(step.to, found.is_free);
                if found.is_free {
                    see(SearchEvent::Join { index: step.to, rank: HeapRank::default() });
                }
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
