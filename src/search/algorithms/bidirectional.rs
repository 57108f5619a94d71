//! BFS from both ends. One queue holds the start and then the hostages, so the two sides take turns,
//! a ring each, and where they first touch is on a shortest route.

use std::collections::VecDeque;

use crate::search::{
    Algorithm, Answer, Frontier, Marking, Problem, Route, Stop,
    algorithm::Event,
    code::{Code, Listing},
    frontier::Rank,
    marks::Marks,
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
    quiet: |problem| search(problem, |_| ()),
    watched: |problem, see| search(problem, see),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    Hostages,
}

fn search(problem: &Problem, mut see: impl FnMut(Event)) -> Answer {
    let (terrain, start) = (problem.terrain, problem.start_index());
    let mut marks = Marks::new(problem);
    let mut sides = vec![None; terrain.ground.len()];
    let mut queue = VecDeque::from([(start, Side::Start)]);
    sides[start as usize] = Some(Side::Start);
    for goal in terrain.goals() {
        see(Event::Seed(goal));
        marks.mark_root(goal);
        sides[goal as usize] = Some(Side::Hostages);
        queue.push_back((goal, Side::Hostages));
    }
    let (mut waiting, mut expanded) = ([1, queue.len() - 1], 0);

    while let Some((here, side)) = queue.pop_front().filter(|_| !waiting.contains(&0)) {
        see(Event::Take(here));
        waiting[side as usize] -= 1;
        expanded += u64::from(!terrain.is_goal_at(here));
        for step in marks.steps(here) {
            if marks.is_free(step) {
                see(Event::Join { index: step.to, rank: Rank::default() });
                marks.mark(step);
                sides[step.to as usize] = Some(side);
                waiting[side as usize] += 1;
                queue.push_back((step.to, side));
            } else if sides[step.to as usize].is_some_and(|other| other != side) {
                let (near, far) =
                    if side == Side::Start { (here, step.to) } else { (step.to, here) };
                see(Event::Meet { near, far });
                let mut cells = marks.way_to(problem, near);
                cells.extend(marks.way_to(problem, far).iter().rev());
                return Answer::new(Some(Route::new(cells)), marks.count(), expanded);
            }
        }
    }
    marks.answer(problem, None, expanded)
}
