//! Plans the rescuer's steps. Many of the solver's states share a route, so routes are cached.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{GameState, Puzzle, changes::BoardChanges, puzzle::PressedPlates, trail::DogTrail};
use crate::maze::{Cell, Tile};
use crate::search::{
    BitBoard, BitBoardBfs, BitBoardPassages, BitBoardProblem, PlainSteps, Route, SearchBuffers,
    Terrain, plan_route_in,
};

/// The most [work](RoutePlanner::work) for one level. It bounds the time, however few the states are.
pub(super) const MAX_WORK: u64 = 2_000_000_000;
/// In a turn, each change outside the bitboards is copied, compared and hashed.
const WORK_PER_CHANGE: u64 = 2;
const WORK_PER_RING: u64 = 2;
/// Remembered routes are forgotten once they hold about this many cells.
const MEMORY: usize = 1 << 21;
/// What a remembered route costs besides its cells, counted in cells.
const OVERHEAD: usize = 32;

/// All that the rescuer sees but the player and the guard.
type RouteKey = (Cell, PressedPlates, BoardChanges);

/// A cache of the rescuer's routes. It must be used with only one puzzle.
#[derive(Debug, Default)]
pub(super) struct RoutePlanner {
    /// Routes that ignore the player and the guard.
    routes: FxHashMap<RouteKey, Option<Arc<Route>>>,
    remembered: usize,
    /// Takes the place of `routes` for the robot in a small level, where a search is quicker than a look-up.
    flood: BitBoardBfs<PlainSteps>,
    /// The same for a level with own tiles.
    flood_with_passages: Option<Box<BitBoardBfs<BitBoardPassages>>>,
    scratch: SearchBuffers,
    /// The work so far, without that of the floods.
    work_done: u64,
}

impl RoutePlanner {
    /// The work so far, counted in cells: a search counts as the maze's area. Limits use this and
    /// not a clock, so that they give the same answer on every machine.
    pub(crate) fn work_done(&self) -> u64 {
        let rings = self.flood_with_passages.as_ref().map_or(self.flood.rings, |it| it.rings);
        self.work_done + WORK_PER_RING * rings
    }

    #[inline]
    pub(crate) fn count_turn(&mut self, state: &GameState) {
        self.work_done += WORK_PER_CHANGE * state.changes.far().len() as u64;
    }

    /// Where the rescuer steps on its turn. The dog takes that cell off its trail.
    #[inline]
    pub(crate) fn next_step(&mut self, puzzle: &Puzzle, state: &mut GameState) -> Option<Cell> {
        if puzzle.rescuer().keeps_its_trail() {
            self.follow_trail(puzzle, state)
        } else if let Some(bitboards) = &puzzle.bitboards {
            let [player, _, guard] = state.figures();
            let problem = bitboards.problem(state);
            match &bitboards.passages {
                None => self.flood.first_step(&problem, [player, guard]),
                Some(passages) => {
                    let problem = with_passages(&problem, *passages, puzzle, state);
                    let flood = self.flood_with_passages.get_or_insert_default();
                    flood.first_step(&problem, [player, guard])
                }
            }
        } else {
            self.route(puzzle, state)?.cells().get(1).copied()
        }
    }

    fn follow_trail(&mut self, puzzle: &Puzzle, state: &mut GameState) -> Option<Cell> {
        self.work_done += state.trail.cells().len() as u64;
        if puzzle.first_blocked_trail_cell(state).is_some() {
            state.trail = DogTrail::default();
        }
        self.renew_trail(puzzle, state);
        state.trail.take_step()
    }

    /// Gives the dog a new trail, if its trail is empty.
    #[inline]
    pub(crate) fn renew_trail(&mut self, puzzle: &Puzzle, state: &mut GameState) {
        if puzzle.rescuer().keeps_its_trail() && state.trail.cells().is_empty() {
            state.trail = DogTrail::along(self.route(puzzle, state));
        }
    }

    /// The same route as [`Puzzle::fresh_route`], from the cache where possible.
    ///
    /// A search finds the first of its routes by neighbour order, and blocking a cell off that
    /// route does not change it. So a new search is needed only when a figure stands on the cached
    /// route, or on the other end of a portal that it takes.
    fn route(&mut self, puzzle: &Puzzle, state: &GameState) -> Option<Arc<Route>> {
        let key = (state.rescuer, puzzle.pressed_plates(state), state.changes.clone());
        let route = if let Some(route) = self.routes.get(&key) {
            route.clone()
        } else {
            let route = self.search(puzzle, &puzzle.terrain_without_figures(state), state.rescuer);
            let steps = route.as_deref().map_or(0, Route::steps);
            if self.remembered > MEMORY {
                self.routes.clear();
                self.remembered = 0;
            }
            self.remembered += steps + state.changes.far().len() + OVERHEAD;
            self.routes.insert(key, route.clone());
            route
        }?;
        self.work_done += route.cells().len() as u64;
        let mut closed =
            puzzle.blockers(state).flat_map(|it| [Some(it), puzzle.other_end(it)]).flatten();
        if closed.any(|cell| route.cells().contains(&cell)) {
            self.search(puzzle, &puzzle.terrain(state), state.rescuer)
        } else {
            Some(route)
        }
    }

    fn search(&mut self, puzzle: &Puzzle, terrain: &Terrain, start: Cell) -> Option<Arc<Route>> {
        self.work_done += terrain.size().area() as u64;
        plan_route_in(puzzle.rescuer(), terrain, start, &mut self.scratch).route.map(Arc::new)
    }
}

/// The rescuer's problem in a level with own tiles. `steps` are as the level starts.
fn with_passages(
    plain: &BitBoardProblem<PlainSteps>,
    mut steps: BitBoardPassages,
    puzzle: &Puzzle,
    state: &GameState,
) -> BitBoardProblem<BitBoardPassages> {
    let &BitBoardProblem { start, mut open, goals, .. } = plain;
    for (cell, entries) in puzzle.changed_entries(state) {
        steps.set_entries(cell, entries);
    }
    // Only a start that the player shared can turn into a wall under the rescuer.
    if puzzle.tile(state, start) == Tile::Wall {
        open = open & !BitBoard::from(start);
    }
    let player = Some(state.player).filter(|&player| player != start);
    let closed = player.map(|player| steps.portal_at(player)).unwrap_or_default();
    BitBoardProblem { start, open: open & !closed | open & start.into(), goals, steps }
}
