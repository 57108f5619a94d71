//! The rescuer's plans, with the routes that many states share remembered.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Puzzle, State, changes::Changes, puzzle::Pressed, trail::Trail};
use crate::{
    maze::Cell,
    search::{Flood, Route, Scratch, Terrain, plan_in},
};

/// The most cells that the rescuer's searches may cover, which bounds time on a large maze.
pub(super) const MAX_CELLS_SEARCHED: u64 = 2_000_000_000;
/// Remembered routes are forgotten once they hold about this many cells.
const MEMORY: usize = 1 << 21;
/// What a remembered route costs besides its cells, counted in cells.
const OVERHEAD: usize = 32;

/// All that the rescuer sees but the player and the guard.
type Sight = (Cell, Pressed, Changes);

/// Serves one puzzle.
#[derive(Debug, Default)]
pub(super) struct Planner {
    /// Routes that overlook the player and the guard.
    routes: FxHashMap<Sight, Option<Arc<Route>>>,
    remembered: usize,
    /// Takes the place of `routes` for the robot in a small level, where a search is quicker than a look-up.
    flood: Flood,
    scratch: Scratch,
    /// The work so far: the area of each search, and the length of each route looked through.
    /// A flood is too quick to count.
    pub cells_searched: u64,
}

impl Planner {
    pub(crate) fn is_spent(&self) -> bool {
        self.cells_searched > MAX_CELLS_SEARCHED
    }

    /// Where the rescuer steps on its turn. The dog takes that cell off its trail.
    #[inline]
    pub(crate) fn next_step(&mut self, puzzle: &Puzzle, state: &mut State) -> Option<Cell> {
        if puzzle.rescuer().keeps_its_trail() {
            self.follow_trail(puzzle, state)
        } else if let Some(miniature) = &puzzle.miniature {
            let [player, _, guard] = state.figures();
            self.flood.first_step(&miniature.problem(state), [player, guard])
        } else {
            self.route(puzzle, state)?.cells().get(1).copied()
        }
    }

    fn follow_trail(&mut self, puzzle: &Puzzle, state: &mut State) -> Option<Cell> {
        self.cells_searched += state.trail.cells().len() as u64;
        if puzzle.block_on_trail(state).is_some() {
            state.trail = Trail::default();
        }
        self.renew_trail(puzzle, state);
        state.trail.take_step()
    }

    /// Has the dog plan, if its trail is empty.
    #[inline]
    pub(crate) fn renew_trail(&mut self, puzzle: &Puzzle, state: &mut State) {
        if puzzle.rescuer().keeps_its_trail() && state.trail.cells().is_empty() {
            state.trail = Trail::along(self.route(puzzle, state));
        }
    }

    /// [`Puzzle::fresh_route`].
    ///
    /// Each search finds the first of its routes by neighbour order, and blocking a cell off that
    /// route leaves it first. So a figure calls for a search of its own only when it is on it.
    fn route(&mut self, puzzle: &Puzzle, state: &State) -> Option<Arc<Route>> {
        let key = (state.rescuer, puzzle.pressed(state), state.changes.clone());
        let route = if let Some(route) = self.routes.get(&key) {
            route.clone()
        } else {
            let route = self.search(puzzle, &puzzle.terrain_without_figures(state), state.rescuer);
            let steps = route.as_deref().map_or(0, Route::steps);
            self.make_room(steps + state.changes.far().len());
            self.routes.insert(key, route.clone());
            route
        }?;
        self.cells_searched += route.cells().len() as u64;
        if puzzle.blockers(state).any(|figure| route.cells().contains(&figure)) {
            self.search(puzzle, &puzzle.terrain(state), state.rescuer)
        } else {
            Some(route)
        }
    }

    fn search(&mut self, puzzle: &Puzzle, terrain: &Terrain, start: Cell) -> Option<Arc<Route>> {
        self.cells_searched += terrain.size().area() as u64;
        plan_in(puzzle.rescuer(), terrain, start, &mut self.scratch).route.map(Arc::new)
    }

    fn make_room(&mut self, cells: usize) {
        if self.remembered > MEMORY {
            self.routes.clear();
            self.remembered = 0;
        }
        self.remembered += cells + OVERHEAD;
    }
}
