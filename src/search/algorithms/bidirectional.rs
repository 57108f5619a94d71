//! BFS from both ends. The two sides take turns to expand one ring, as they would in one queue that
//! began with the start and then the hostages. The place where they first touch is on a shortest
//! route.

use std::mem::swap;

use crate::search::{
    Algorithm, Answer, Frontier, Marking, Problem, Route, Scratch, Stop,
    code::{Code, Listing},
    event::Event,
    frontier::Rank,
    marks::{Marks, Side},
    ring::Ring,
    terrain::CellIndex,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bidirectional",
    title: "Two-way BFS",
    subject: "Two-way BFS",
    frontier: Frontier::Queue,
    marking: Marking::Lasting,
    stop: Some(Stop::Marked),
    code: Code::Own(Listing {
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
    quiet: |problem, scratch| search(problem, scratch, |_| ()),
    watched: |problem, scratch, see| search(problem, scratch, see),
};

fn search(problem: &Problem, scratch: &mut Scratch, mut see: impl FnMut(Event)) -> Answer {
    let Scratch { marks, rings: [ours, theirs], .. } = scratch;
    marks.reset(problem);
    let mut near = Front::new(ours, [problem.start_index()].into_iter());
    let mut far = Front::new(theirs, problem.terrain.goals());
    for goal in problem.terrain.goals() {
        see(Event::Seed(goal));
        marks.mark_root(goal);
    }
    let mut meeting = None;
    while meeting.is_none() && near.has_cells() && far.has_cells() {
        meeting = near.spread(marks, Side::Start, &mut see);
        if meeting.is_none() && near.has_cells() {
            meeting = far.spread(marks, Side::Hostages, &mut see).map(|(far, near)| (near, far));
        }
    }
    let route = meeting.map(|(near, far)| {
        see(Event::Meet { near, far });
        let mut cells = marks.way_to(problem, near);
        cells.extend(marks.way_to(problem, far).iter().rev());
        Route::new(cells)
    });
    let expanded = near.taken + far.taken.saturating_sub(problem.terrain.goals().len());
    marks.conclude(problem, route, expanded as u64)
}

/// One side's part of the queue.
struct Front<'a> {
    ring: &'a mut Ring,
    next: &'a mut Ring,
    taken: usize,
}

impl<'a> Front<'a> {
    fn new([ring, next]: &'a mut [Ring; 2], roots: impl Iterator<Item = CellIndex>) -> Self {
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
        marks: &mut Marks,
        side: Side,
        see: &mut impl FnMut(Event),
    ) -> Option<(CellIndex, CellIndex)> {
        self.next.clear();
        let mut opening = self.next.open_beside(self.ring);
        for (before, &here) in self.ring.cells().iter().enumerate() {
            see(Event::Take(here));
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step, side);
                opening.push_if(step.to, found.is_free);
                if found.is_free {
                    see(Event::Join { index: step.to, rank: Rank::default() });
                }
                if found.is_theirs {
                    self.taken += before + 1;
                    return Some((here, step.to));
                }
            }
        }
        opening.close();
        self.taken += self.ring.cells().len();
        swap(&mut self.ring, &mut self.next);
        None
    }
}
