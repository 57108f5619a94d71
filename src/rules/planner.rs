//! The rescuer's next step, with the routes that many states share remembered.

use rustc_hash::FxHashMap;

use super::{Puzzle, State, puzzle::Pressed, state::Changes};
use crate::{
    maze::{Cell, Order},
    search::{Bfs, Route, Terrain},
};

/// Remembered routes are forgotten once they hold about this many cells.
const MEMORY: usize = 1 << 20;
/// What a remembered route costs besides its cells, counted in cells.
const OVERHEAD: usize = 16;

/// Serves one puzzle.
#[derive(Debug, Default)]
pub(super) struct Planner {
    bfs: Bfs,
    /// Routes that overlook the player, by all else that the rescuer sees.
    routes: FxHashMap<(Cell, Pressed, Changes), Option<Route>>,
    remembered: usize,
    /// The work so far: the area of each search, and the length of each route looked through.
    pub cells_searched: u64,
}

impl Planner {
    /// The second cell of [`Puzzle::route`].
    ///
    /// Blocking a cell that is off the first shortest route leaves that route first, so the
    /// player's place calls for a search of its own only when it is on the route.
    pub(crate) fn next_step(&mut self, puzzle: &Puzzle, state: &State) -> Option<Cell> {
        let key = (state.rescuer, puzzle.pressed(state), state.changes.clone());
        let route = if let Some(route) = self.routes.get(&key) {
            route
        } else {
            let route = self.search(&puzzle.terrain_without_player(state), state.rescuer);
            self.make_room(route.as_ref().map_or(0, Route::steps) + state.changes.cells().len());
            self.routes.entry(key).or_insert(route)
        };
        let cells = route.as_ref()?.cells();
        self.cells_searched += cells.len() as u64;
        if puzzle.blocker(state).is_some_and(|player| cells.contains(&player)) {
            self.search(&puzzle.terrain(state), state.rescuer)?.cells().get(1).copied()
        } else {
            cells.get(1).copied()
        }
    }

    fn search(&mut self, terrain: &Terrain, start: Cell) -> Option<Route> {
        self.cells_searched += terrain.size().area() as u64;
        self.bfs.route(terrain, start, Order::default())
    }

    fn make_room(&mut self, cells: usize) {
        if self.remembered > MEMORY {
            self.routes.clear();
            self.remembered = 0;
        }
        self.remembered += cells + OVERHEAD;
    }
}
