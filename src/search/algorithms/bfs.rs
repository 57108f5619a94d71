//! Breadth-first search: a queue takes the cells in order of their distance from the start.

use std::collections::VecDeque;
use std::mem::{swap, take};

use crate::maze::{Cell, Grid, NeighbourOrder};
use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, Route, SearchBuffers, SearchProblem, SearchResult,
    StopRule, Terrain, TerrainCell,
    event::SearchEvent,
    frontier::HeapRank,
    marks::{SearchSide, VisitMarks},
    pseudocode::Pseudocode,
    ring::BfsRing,
    terrain::CellIndex,
    worklist,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "bfs",
    title: "BFS",
    subject: "BFS",
    frontier: FrontierKind::Queue,
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist([
        "mark start; queue = [start]",
        "while the queue is not empty:",
        "  take the cell at the front",
        "  for each unmarked neighbour:",
        "    mark; note parent; add at back",
    ]),
    run: |problem, scratch| search(problem, scratch, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, scratch, see),
};

/// A breadth-first search that keeps its buffers from one run to the next.
#[derive(Debug, Default)]
pub struct Bfs(SearchBuffers);

impl Bfs {
    /// The distance of a blocked or unreached cell.
    pub const UNREACHED: u32 = u32::MAX;

    /// The first shortest route, by `order`, from `start` to the nearest goal.
    pub fn route(
        &mut self,
        terrain: &Terrain,
        start: Cell,
        order: NeighbourOrder,
    ) -> Option<Route> {
        let problem = SearchProblem::new(terrain, start, order);
        ALGORITHM.solve_in(&problem, &mut self.0).route
    }

    /// Every cell's distance from `start`; goals do not end this search.
    pub fn distances(terrain: &Terrain, start: Cell) -> Grid<u32> {
        let mut distances = Grid::filled(terrain.size(), Self::UNREACHED);
        if terrain.get(start) != TerrainCell::Blocked {
            let SearchBuffers { mut marks, rings: [mut rings, _], .. } = SearchBuffers::default();
            marks.reset(&SearchProblem::new(terrain, start, NeighbourOrder::default()));
            marks.ignore_hostages();
            flood(&mut marks, terrain.index(start), &mut rings, |event, distance| {
                if let SearchEvent::Take(index) = event {
                    distances[terrain.cell(index)] = distance;
                }
            });
        }
        distances
    }
}

fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
    mut see: impl FnMut(SearchEvent),
) -> SearchResult {
    let SearchBuffers { marks, rings: [rings, _], .. } = scratch;
    if problem.stop == StopRule::Taken {
        return worklist::search(problem, marks, VecDeque::new(), see);
    }
    marks.reset(problem);
    let (hostage, expanded) = flood(marks, problem.start_index(), rings, |event, _| see(event));
    hostage.map(SearchEvent::Arrive).into_iter().for_each(see);
    marks.answer(problem, hostage, expanded)
}

/// Marks cells ring by ring until one has a hostage, and counts those that it expands. It is
/// [`worklist::search`] with a queue, only faster. `see` also gets the ring's distance.
#[inline(never)]
fn flood(
    marks: &mut VisitMarks,
    start: CellIndex,
    rings: &mut [BfsRing; 2],
    mut see: impl FnMut(SearchEvent, u32),
) -> (Option<CellIndex>, u64) {
    // As locals they stay in registers, which counts where a ring is a cell or two.
    let [mut ring, mut next] = take(rings);
    ring.fill([start].into_iter());
    let (mut distance, mut expanded, mut hostage) = (0, 0, None);
    'rings: while !ring.cells().is_empty() {
        next.clear();
        let mut writer = next.writer_for(&ring);
        for &here in ring.cells() {
            see(SearchEvent::Take(here), distance);
            for step in marks.steps(here) {
                let found = marks.mark_if_free(step, SearchSide::Start);
                writer.push_if(step.to, found.is_free);
                if found.is_free {
                    see(SearchEvent::Join { index: step.to, rank: HeapRank::default() }, distance);
                }
                if found.is_hostage {
                    // Finding the place once costs less than counting every cell.
                    let before =
                        ring.cells().iter().take_while(|&&earlier| earlier != here).count();
                    (hostage, expanded) = (Some(step.to), expanded + before + 1);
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
