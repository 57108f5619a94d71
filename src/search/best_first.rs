//! The loop that A* and greedy search share: a heap gives up the most promising cell.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Answer, Ground, Problem, Terrain,
    algorithm::{Event, Rank},
    marks::Marks,
    terrain::CellIndex,
};

/// Ordered by rank, and then by which joined first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Rank,
    ticket: u32,
    index: CellIndex,
    distance: u32,
}

/// Searches by `priority(distance from the start, estimate)`, lowest first. A marked cell joins
/// again, with a new parent, if that lowers its priority.
pub(super) fn search(
    problem: &Problem,
    priority: impl Fn(u32, u32) -> u32,
    mut see: impl FnMut(Event),
) -> Answer {
    let estimates = estimates(problem.terrain);
    let mut marks = Marks::new(problem);
    // Walls and the start keep a priority of 0, which nothing betters.
    let mut priorities = vec![0; estimates.len()];
    let index = problem.start_index();
    let start = Waiting { rank: Rank::default(), ticket: 0, index, distance: 0 };
    let mut heap = BinaryHeap::from([Reverse(start)]);
    let mut ticket = 0;

    while let Some(Reverse(here)) = heap.pop() {
        let has_joined_again = here.rank.priority > priorities[here.index as usize];
        if has_joined_again {
            continue;
        }
        see(Event::Take(here.index));
        for step in marks.steps(here.index) {
            let (index, distance) = (step.to, here.distance + 1);
            let estimate = u32::from(estimates[index as usize]);
            let rank = Rank { priority: priority(distance, estimate), estimate };
            if marks.is_free(step) || rank.priority < priorities[index as usize] {
                see(Event::Join { index, rank });
                if marks.mark(step) {
                    return marks.answer(problem, Some(index));
                }
                priorities[index as usize] = rank.priority;
                ticket += 1;
                heap.push(Reverse(Waiting { rank, ticket, index, distance }));
            }
        }
    }
    marks.answer(problem, None)
}

/// Each cell's Manhattan distance to the nearest hostage, in two sweeps however many there are.
fn estimates(terrain: &Terrain) -> Vec<u16> {
    let at_first = |&ground| if ground == Ground::Goal { 0 } else { u16::MAX };
    let mut estimates: Vec<u16> = terrain.ground.iter().map(at_first).collect();
    let stride = terrain.stride() as usize;
    // A sweep looks up and left; on the reversed grid, that is down and right.
    for _ in 0..2 {
        for row in (stride..estimates.len()).step_by(stride) {
            for index in row + 1..row + stride {
                let nearer = estimates[index - 1].min(estimates[index - stride]);
                estimates[index] = estimates[index].min(nearer.saturating_add(1));
            }
        }
        estimates.reverse();
    }
    estimates
}
