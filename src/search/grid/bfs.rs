//! BFS on a maze, a ring at a time and with no branch on a neighbour.

use std::mem::{swap, take};

use super::marks::{SearchSide, VisitMarks};
use super::{SearchBuffers, ring::BfsRing};
use crate::maze::{Cell, Grid, NeighbourOrder};
use crate::search::{
    CellIndex, Route, SearchProblem, SearchResult, SearchSpace, StopRule, Terrain, TerrainCell,
};

/// A breadth-first search that keeps its buffers from one run to the next.
#[derive(Debug, Default)]
pub struct Bfs(SearchBuffers);

impl Bfs {
    /// The distance of a blocked or unreached cell.
    pub const UNREACHED: u32 = u32::MAX;

    /// The first shortest route, by `order`, from `start` to the nearest goal, in a maze with no own
    /// tiles. For benchmarks.
    pub fn route(
        &mut self,
        terrain: &Terrain,
        start: Cell,
        order: NeighbourOrder,
    ) -> Option<Route> {
        match terrain.get(start) {
            TerrainCell::Blocked => None,
            TerrainCell::Goal => Some(Route::new(vec![start])),
            TerrainCell::Open => {
                search(&SearchProblem::new(terrain, start, order), &mut self.0).route
            }
        }
    }

    /// Every cell's distance from `start`; goals do not end this search.
    pub fn distances(terrain: &Terrain, start: Cell) -> Grid<u32> {
        Self::distances_by(terrain, start, SearchSpace::distances)
    }

    /// Every cell's distance to `goal`. Only own tiles make that differ from the distance back.
    pub(crate) fn distances_to(terrain: &Terrain, goal: Cell) -> Grid<u32> {
        Self::distances_by(terrain, goal, SearchSpace::distances_back)
    }

    fn distances_by(
        terrain: &Terrain,
        start: Cell,
        through_passages: fn(&SearchSpace) -> Vec<Option<u32>>,
    ) -> Grid<u32> {
        let mut distances = Grid::filled(terrain.size(), Self::UNREACHED);
        if terrain.get(start) == TerrainCell::Blocked {
            return distances;
        }
        if terrain.has_passages() {
            let space = SearchProblem::new(terrain, start, NeighbourOrder::default()).to_space();
            for (index, distance) in (0..).zip(through_passages(&space)) {
                distance.inspect(|&distance| distances[terrain.cell(index)] = distance);
            }
        } else {
            let SearchBuffers { mut marks, rings: [mut rings, _], .. } = SearchBuffers::default();
            marks.reset(&SearchProblem::new(terrain, start, NeighbourOrder::default()));
            marks.ignore_hostages();
            flood(&mut marks, terrain.index(start), &mut rings, |index, distance| {
                distances[terrain.cell(index)] = distance;
                false
            });
        }
        distances
    }
}

pub(in crate::search) fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
) -> SearchResult {
    let SearchBuffers { marks, rings: [rings, _], .. } = scratch;
    marks.reset(problem);
    let (hostage, expanded) = match problem.stop {
        StopRule::Marked => flood(marks, problem.start_index(), rings, |_, _| false),
        StopRule::Taken => {
            marks.ignore_hostages();
            flood(marks, problem.start_index(), rings, |taken, _| problem.terrain.is_goal_at(taken))
        }
    };
    marks.answer(problem, hostage, expanded)
}

/// Marks cells ring by ring until one has a hostage, and counts those that it expands. `take` gets
/// each cell with its distance, and says whether the search ends there.
#[inline(never)]
fn flood(
    marks: &mut VisitMarks,
    start: CellIndex,
    rings: &mut [BfsRing; 2],
    mut take_cell: impl FnMut(CellIndex, u32) -> bool,
) -> (Option<CellIndex>, u64) {
    // As locals they stay in registers, which counts where a ring is a cell or two.
    let [mut ring, mut next] = take(rings);
    ring.fill([start].into_iter());
    let (mut distance, mut expanded, mut hostage) = (0, 0, None);
    'rings: while !ring.cells().is_empty() {
        next.clear();
        let mut writer = next.writer_for(&ring);
        for &here in ring.cells() {
            // Finding the place once costs less than counting every cell.
            let before = || ring.cells().iter().take_while(|&&earlier| earlier != here).count();
            if take_cell(here, distance) {
                (hostage, expanded) = (Some(here), expanded + before());
                break 'rings;
            }
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step, SearchSide::Start);
                writer.push_if(step.to, found.is_free);
                if found.is_hostage {
                    (hostage, expanded) = (Some(step.to), expanded + before() + 1);
                    break 'rings;
                }
            }
        }
        writer.close();
        (distance, expanded) = (distance + 1, expanded + ring.cells().len());
        swap(&mut ring, &mut next);
    }
    *rings = [ring, next];
    (hostage, expanded as u64)
}
