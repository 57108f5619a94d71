//! The exact solver of a Detour.
//!
//! A longer route needs a wall on the present one, so the search branches on that route's cells
//! alone. Once the wall on a cell has been tried, the later branches keep that cell open. So no set
//! of walls is met twice, and a route of kept cells ends its branch.

use super::DetourBoard;
use crate::maze::{Cell, Direction};
use crate::rules::verdict::{LongestDetour, SolverVerdict};
use crate::search::{CellIndex, Terrain, TerrainCell};

/// The most cells that the searches may cover between them: a few seconds' work.
const MAX_WORK: u64 = 600_000_000;
/// What a cell that waits on the stack counts as, so that the work bounds the memory too.
const WORK_PER_KEPT_CELL: u64 = 8;
/// On a larger board the work would run out within a few hundred walls.
const MAX_AREA: usize = 1 << 20;

/// What the solver knows of a cell. The cells are laid out as in a `Terrain`, with its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SolverCell {
    /// A wall may go here.
    Free,
    /// It is open, and must stay open.
    Kept,
    Goal,
    Blocked,
}

/// How the last search reached a cell.
#[derive(Clone, Copy, Debug, Default)]
struct CellVisit {
    search: u32,
    steps: u32,
    /// How many free cells the way there has.
    free: u32,
    parent: CellIndex,
}

/// A route's free cells, each of which takes the next wall in turn.
#[derive(Debug)]
struct WallCandidates {
    /// The length of the route.
    steps: u32,
    cells: Vec<CellIndex>,
    tried: usize,
}

/// A search that can be paused.
#[derive(Debug)]
pub(crate) struct DetourSolver {
    stride: CellIndex,
    start: CellIndex,
    /// Only if the level has own tiles, which may refuse a step or lead it elsewhere.
    passages: Option<Terrain>,
    spots: Vec<SolverCell>,
    visits: Vec<CellVisit>,
    queue: Vec<CellIndex>,
    searches: u32,
    work: u64,
    most_walls: usize,
    stack: Vec<WallCandidates>,
    best: Option<LongestDetour>,
}

impl DetourSolver {
    /// A solver for the walls that are left. The walls that are already placed stay where they are.
    pub(crate) fn new(detour: &DetourBoard) -> Self {
        let maze = &detour.level().maze;
        let (terrain, size, stride) = (detour.terrain(), maze.size(), detour.terrain().stride());
        let mut solver = Self {
            stride,
            start: terrain.index(maze.rescuer),
            passages: terrain.has_passages().then(|| terrain.clone()),
            spots: Vec::new(),
            visits: Vec::new(),
            queue: Vec::new(),
            searches: 0,
            work: 0,
            most_walls: detour.walls_left(),
            stack: Vec::new(),
            best: detour.steps().map(|steps| LongestDetour { steps, walls: Vec::new() }),
        };
        if solver.best.is_none() || solver.most_walls == 0 {
            return solver;
        } else if size.area() > MAX_AREA {
            return Self { work: u64::MAX, ..solver };
        }
        solver.spots = vec![SolverCell::Blocked; stride as usize * (usize::from(size.rows) + 2)];
        for cell in size.cells() {
            solver.spots[terrain.index(cell) as usize] = match terrain.get(cell) {
                TerrainCell::Blocked => SolverCell::Blocked,
                TerrainCell::Goal => SolverCell::Goal,
                TerrainCell::Open if detour.is_plain_floor(cell) => SolverCell::Free,
                TerrainCell::Open => SolverCell::Kept,
            };
        }
        solver.visits = vec![CellVisit::default(); solver.spots.len()];
        solver.stack = Vec::from_iter(solver.search());
        solver
    }

    /// Tries up to `walls` walls. Once there is a verdict, every call returns it.
    pub(crate) fn advance(&mut self, walls: usize) -> Option<SolverVerdict> {
        for _ in 0..walls {
            if self.work > MAX_WORK {
                return Some(SolverVerdict::Unknown);
            } else if self.stack.is_empty() {
                return Some(
                    self.best.clone().map_or(SolverVerdict::Unwinnable, SolverVerdict::Longest),
                );
            }
            self.try_next_wall();
        }
        None
    }

    /// None if there is no route, or past the limits.
    pub(crate) fn finish(mut self) -> Option<LongestDetour> {
        if let SolverVerdict::Longest(best) = self.advance(usize::MAX)? { Some(best) } else { None }
    }

    fn try_next_wall(&mut self) {
        let Some(top) = self.stack.last_mut() else { return };
        let Some(&wall) = top.cells.get(top.tried) else {
            top.cells.iter().for_each(|&cell| self.spots[cell as usize] = SolverCell::Free);
            self.stack.pop();
            return;
        };
        if let Some(&last) = top.cells[..top.tried].last() {
            self.spots[last as usize] = SolverCell::Kept;
        }
        self.spots[wall as usize] = SolverCell::Blocked;
        top.tried += 1;
        let Some(mut route) = self.search() else { return };
        self.note(route.steps);
        if self.stack.len() < self.most_walls {
            self.work += WORK_PER_KEPT_CELL * route.cells.len() as u64;
            self.stack.push(route);
        } else if let Some(top) = self.stack.last_mut() {
            // This route is no longer than the best, so the last wall must cut it as well.
            let untried = top.cells.split_off(top.tried);
            route.cells.sort_unstable();
            top.cells
                .extend(untried.into_iter().filter(|cell| route.cells.binary_search(cell).is_ok()));
        }
    }

    fn note(&mut self, steps: u32) {
        let walls = self.stack.len();
        if let Some(best) = &mut self.best
            && (steps > best.steps || steps == best.steps && walls < best.walls.len())
        {
            let cell = |index| {
                Cell::new((index / self.stride - 1) as u16, (index % self.stride - 1) as u16)
            };
            let walls = self.stack.iter().map(|branches| cell(branches.cells[branches.tried - 1]));
            *best = LongestDetour { steps, walls: walls.collect() };
        }
    }

    /// Breadth-first. Of the shortest routes it takes one with few free cells, and so few branches.
    fn search(&mut self) -> Option<WallCandidates> {
        self.searches += 1;
        let Self { spots, visits, queue, searches: search, stride, start, passages, .. } = self;
        visits[*start as usize] = CellVisit { search: *search, ..CellVisit::default() };
        queue.clear();
        queue.push(*start);
        let mut taken = 0;
        let goal = loop {
            let Some(&from) = queue.get(taken) else { break None };
            taken += 1;
            if spots[from as usize] == SolverCell::Goal {
                break Some(from);
            }
            let before = visits[from as usize];
            let ends = match passages {
                None => [from + 1, from + *stride, from - 1, from - *stride],
                // The first index is in the border, and so is blocked.
                Some(terrain) => Direction::ALL.map(|way| terrain.step_at(from, way).unwrap_or(0)),
            };
            for to in ends {
                let (spot, visit) = (spots[to as usize], &mut visits[to as usize]);
                let (steps, free) =
                    (before.steps + 1, before.free + u32::from(spot == SolverCell::Free));
                let is_new = visit.search != *search;
                if spot != SolverCell::Blocked
                    && (is_new || visit.steps == steps && free < visit.free)
                {
                    *visit = CellVisit { search: *search, steps, free, parent: from };
                    queue.extend(is_new.then_some(to));
                }
            }
        };
        self.work += taken as u64;
        let steps = visits[goal? as usize].steps;
        let way_back = std::iter::successors(goal, |&cell| Some(visits[cell as usize].parent));
        let free =
            way_back.take(steps as usize).filter(|&cell| spots[cell as usize] == SolverCell::Free);
        Some(WallCandidates { steps, cells: free.collect(), tried: 0 })
    }
}
