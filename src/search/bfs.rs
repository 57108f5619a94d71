//! Breadth-first search.

use super::{Ground, Route, Terrain};
use crate::maze::{Cell, Grid, Order};

const OPEN: u8 = Ground::Open as u8;
const GOAL: u8 = Ground::Goal as u8;
const START: u8 = 3;
/// Added to the place, in the order, of the step that marked a cell.
const MARKED: u8 = 4;

/// A breadth-first search that keeps its buffers from one run to the next.
#[derive(Debug, Default)]
pub struct Bfs {
    marks: Vec<u8>,
    queue: Vec<u32>,
}

impl Bfs {
    /// The first shortest route, by `order`, from `start` to the nearest goal.
    pub fn route(&mut self, terrain: &Terrain, start: Cell, order: Order) -> Option<Route> {
        let offsets = order.directions().map(|direction| terrain.offset(direction));
        let mut here = self.flood(terrain, start, offsets)?;
        let mut cells = vec![terrain.cell(here)];
        while self.marks[here] != START {
            here = here.wrapping_add_signed(-offsets[usize::from(self.marks[here] - MARKED)]);
            cells.push(terrain.cell(here));
        }
        cells.reverse();
        Some(Route::new(cells))
    }

    /// How many cells the last run marked, start and hostage included.
    pub fn visited(&self) -> usize {
        self.queue.len()
    }

    /// Every cell's distance from `start`; goals do not end this search.
    pub fn distances(terrain: &Terrain, start: Cell) -> Grid<u32> {
        let size = terrain.size();
        let mut distances = Grid::filled(size, Self::UNREACHED);
        let mut queue = std::collections::VecDeque::new();
        if terrain.get(start) != Ground::Blocked {
            distances[start] = 0;
            queue.push_back(start);
        }
        while let Some(here) = queue.pop_front() {
            for next in Order::default().directions().into_iter().filter_map(|d| size.step(here, d))
            {
                if terrain.get(next) != Ground::Blocked && distances[next] == Self::UNREACHED {
                    distances[next] = distances[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The distance of a blocked or unreached cell.
    pub const UNREACHED: u32 = u32::MAX;

    fn flood(&mut self, terrain: &Terrain, start: Cell, offsets: [isize; 4]) -> Option<usize> {
        self.marks.clear();
        self.marks.extend(terrain.ground.iter().map(|&ground| ground as u8));
        self.queue.clear();
        let start = terrain.index(start);
        let ground = std::mem::replace(&mut self.marks[start], START);
        if ground > GOAL {
            return None;
        }
        self.queue.push(start as u32);
        if ground == GOAL {
            return Some(start);
        }
        let mut head = 0;
        while let Some(&here) = self.queue.get(head) {
            head += 1;
            for (way, offset) in (MARKED..).zip(offsets) {
                let next = (here as usize).wrapping_add_signed(offset);
                let ground = self.marks[next];
                if ground <= GOAL {
                    self.marks[next] = way;
                    self.queue.push(next as u32);
                    if ground != OPEN {
                        return Some(next);
                    }
                }
            }
        }
        None
    }
}
