//! Breadth-first search: a queue takes the cells in order of their distance from the start.

use std::mem::swap;

use crate::{
    maze::{Cell, Grid, Order},
    search::{
        Algorithm, Answer, Ground, Problem, Route, Store, Terrain,
        algorithm::{Event, Lines, Rank},
        marks::Marks,
        terrain::Spot,
    },
};

pub static ALGORITHM: Algorithm = Algorithm {
    name: "bfs",
    title: "BFS",
    subject: "BFS",
    store: Store::Queue,
    exhaustive: false,
    pseudocode: &[
        "mark start; queue = [start]",
        "while the queue is not empty:",
        "  take the cell at the front",
        "  for each unmarked neighbour:",
        "    mark it; add it at the back",
        "    if hostage: return its route",
        "no route",
    ],
    lines: Lines { marking: 2..=4, arriving: 4..=5, dead_end: 2..=3 },
    quiet: |problem| Bfs::default().search(problem, |_| ()),
    watched: |problem, see| Bfs::default().search(problem, see),
};

/// A breadth-first search that keeps its buffers from one run to the next.
#[derive(Debug, Default)]
pub struct Bfs {
    marks: Marks,
    /// The queue is in two parts: the cells at one distance, and those a step farther.
    ring: Vec<Spot>,
    next: Vec<Spot>,
    visited: usize,
}

impl Bfs {
    /// The distance of a blocked or unreached cell.
    pub const UNREACHED: u32 = u32::MAX;

    /// The first shortest route, by `order`, from `start` to the nearest goal.
    pub fn route(&mut self, terrain: &Terrain, start: Cell, order: Order) -> Option<Route> {
        let problem = Problem::new(terrain, start, order);
        let answer = ALGORITHM
            .answer_at_the_start(&problem)
            .unwrap_or_else(|| self.search(&problem, |_| ()));
        self.visited = answer.visited;
        answer.route
    }

    /// How many cells the last run marked, start and hostage included.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// Every cell's distance from `start`; goals do not end this search.
    pub fn distances(terrain: &Terrain, start: Cell) -> Grid<u32> {
        let mut distances = Grid::filled(terrain.size(), Self::UNREACHED);
        let mut marks = Marks::new(&Problem::new(terrain, start, Order::default()));
        marks.ignore_hostages();
        let is_open = terrain.get(start) != Ground::Blocked;
        let mut ring = Vec::from_iter(is_open.then(|| terrain.spot(start)));
        let (mut next, mut distance) = (Vec::new(), 0);
        while !ring.is_empty() {
            for &spot in &ring {
                distances[terrain.cell(spot)] = distance;
            }
            spread(&mut marks, &ring, &mut next, |_| ());
            swap(&mut ring, &mut next);
            distance += 1;
        }
        distances
    }

    fn search(&mut self, problem: &Problem, mut see: impl FnMut(Event)) -> Answer {
        let Self { marks, ring, next, .. } = self;
        marks.reset(problem);
        ring.clear();
        ring.push(problem.start_spot());
        let mut hostage = None;
        while hostage.is_none() && !ring.is_empty() {
            hostage = spread(marks, ring, next, &mut see);
            swap(ring, next);
        }
        marks.answer(problem, hostage)
    }
}

/// Marks the cells one step beyond `ring` and lists them in `next`, or stops at a hostage.
///
/// No processor can guess whether a cell of a maze is free, so nothing here branches on that:
/// every neighbour is written down, and the one after it overwrites it unless it was free.
#[inline(never)]
fn spread(
    marks: &mut Marks,
    ring: &[Spot],
    next: &mut Vec<Spot>,
    mut see: impl FnMut(Event),
) -> Option<Spot> {
    next.resize(4 * ring.len(), 0);
    let mut joined = 0;
    for &here in ring {
        see(Event::Take(here));
        for step in marks.steps(here) {
            let found = marks.mark_if_free(step);
            next[joined] = step.to;
            joined += usize::from(found.is_free);
            if found.is_free {
                see(Event::Join { spot: step.to, rank: Rank::default() });
            }
            if found.is_hostage {
                return Some(step.to);
            }
        }
    }
    next.truncate(joined);
    None
}
