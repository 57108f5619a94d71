//! Breadth-first search: a queue takes the cells in order of their distance from the start.

use std::collections::VecDeque;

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
    queue: VecDeque<Spot>,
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
        if terrain.get(start) == Ground::Blocked {
            return distances;
        }
        distances[start] = 0;
        let mut marks = Marks::new(&Problem::new(terrain, start, Order::default()));
        let mut queue = VecDeque::from([(terrain.spot(start), 0)]);
        while let Some((here, distance)) = queue.pop_front() {
            for step in marks.steps(here) {
                if marks.is_free(step) {
                    marks.mark(step);
                    distances[terrain.cell(step.to)] = distance + 1;
                    queue.push_back((step.to, distance + 1));
                }
            }
        }
        distances
    }

    fn search(&mut self, problem: &Problem, see: impl FnMut(Event)) -> Answer {
        self.marks = std::mem::take(&mut self.marks).reused_for(problem);
        self.queue.clear();
        self.queue.push_back(problem.start_spot());
        let hostage = flood(&mut self.marks, &mut self.queue, see);
        self.marks.answer(problem, hostage)
    }
}

fn flood(
    marks: &mut Marks,
    queue: &mut VecDeque<Spot>,
    mut see: impl FnMut(Event),
) -> Option<Spot> {
    while let Some(here) = queue.pop_front() {
        see(Event::Take(here));
        for step in marks.steps(here) {
            if marks.is_free(step) {
                see(Event::Join { spot: step.to, rank: Rank::default() });
                if marks.mark(step) {
                    return Some(step.to);
                }
                queue.push_back(step.to);
            }
        }
    }
    None
}
