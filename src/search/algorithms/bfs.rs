//! Breadth-first search: a queue takes the cells in order of their distance from the start.

use std::{collections::VecDeque, mem::swap};

use crate::{
    maze::{Cell, Grid, Order},
    search::{
        Algorithm, Answer, Frontier, Ground, Marking, Problem, Route, Stop, Terrain,
        algorithm::Event, code::Code, frontier::Rank, marks::Marks, terrain::CellIndex, worklist,
    },
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bfs",
    title: "BFS",
    subject: "BFS",
    frontier: Frontier::Queue,
    marking: Marking::Lasting,
    stop: None,
    code: Code::Worklist([
        "mark start; queue = [start]",
        "while the queue is not empty:",
        "  take the cell at the front",
        "  for each unmarked neighbour:",
        "    mark; note parent; add at back",
    ]),
    quiet: |problem| Bfs::default().search(problem, |_| ()),
    watched: |problem, see| Bfs::default().search(problem, see),
};

/// A breadth-first search that keeps its buffers from one run to the next.
#[derive(Debug, Default)]
pub struct Bfs {
    marks: Marks,
    rings: Rings,
}

impl Bfs {
    /// The distance of a blocked or unreached cell.
    pub const UNREACHED: u32 = u32::MAX;

    /// The first shortest route, by `order`, from `start` to the nearest goal.
    pub fn route(&mut self, terrain: &Terrain, start: Cell, order: Order) -> Option<Route> {
        let problem = Problem::new(terrain, start, order);
        ALGORITHM
            .answer_at_the_start(&problem)
            .unwrap_or_else(|| self.search(&problem, |_| ()))
            .route
    }

    /// Every cell's distance from `start`; goals do not end this search.
    pub fn distances(terrain: &Terrain, start: Cell) -> Grid<u32> {
        let mut distances = Grid::filled(terrain.size(), Self::UNREACHED);
        if terrain.get(start) != Ground::Blocked {
            let mut marks = Marks::new(&Problem::new(terrain, start, Order::default()));
            marks.ignore_hostages();
            flood(&mut marks, terrain.index(start), &mut Rings::default(), |event, distance| {
                if let Event::Take(index) = event {
                    distances[terrain.cell(index)] = distance;
                }
            });
        }
        distances
    }

    fn search(&mut self, problem: &Problem, mut see: impl FnMut(Event)) -> Answer {
        if problem.stop == Stop::Taken {
            return worklist::search(problem, VecDeque::new(), see);
        }
        self.marks.reset(problem);
        let start = problem.start_index();
        let (hostage, expanded) =
            flood(&mut self.marks, start, &mut self.rings, |event, _| see(event));
        hostage.map(Event::Arrive).into_iter().for_each(see);
        self.marks.answer(problem, hostage, expanded)
    }
}

/// The queue, in two parts: the cells at one distance, and those a step farther.
type Rings = [Vec<CellIndex>; 2];

/// Marks cells ring by ring until one has a hostage, and counts those that it expands. It is
/// [`worklist::search`] with a queue, only faster. `see` also gets the ring's distance.
///
/// In corridors no processor can guess whether a cell is free, so nothing branches on that:
/// every neighbour is written down, and the one after it overwrites it unless it was free.
#[inline(never)]
fn flood(
    marks: &mut Marks,
    start: CellIndex,
    [ring, next]: &mut Rings,
    mut see: impl FnMut(Event, u32),
) -> (Option<CellIndex>, u64) {
    ring.clear();
    ring.push(start);
    let (mut length, mut distance, mut expanded) = (1, 0, 0);
    while length > 0 {
        if next.len() < 4 * length {
            next.resize(8 * length, 0);
        }
        let (slots, mut joined) = (next.as_mut_slice(), 0);
        for &here in &ring[..length] {
            see(Event::Take(here), distance);
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step);
                slots[joined] = step.to;
                joined += usize::from(found.is_free);
                if found.is_free {
                    see(Event::Join { index: step.to, rank: Rank::default() }, distance);
                }
                if found.is_hostage {
                    // Finding the place once costs less than counting every cell.
                    let before = ring.iter().take_while(|&&earlier| earlier != here).count();
                    return (Some(step.to), (expanded + before + 1) as u64);
                }
            }
        }
        swap(ring, next);
        (length, distance, expanded) = (joined, distance + 1, expanded + length);
    }
    (None, expanded as u64)
}
