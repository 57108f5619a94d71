//! Keeps BFS's route true while a maze changes, at a cost that follows the change and not the maze.
//!
//! Of all the shortest routes, BFS finds the one that at each fork takes the first neighbour in
//! order. Walking down the [`Heights`] by the same rule gives the same route.

mod edited_level;
mod heights;

pub(crate) use edited_level::EditedLevel;
use heights::{Heights, TooMuchWork};

use super::{Algorithm, CellIndex, Route, SearchProblem, Terrain};
use crate::maze::{Cell, NeighbourOrder};

/// A repair gives up when it has worked on this share of the cells. It has then cost about half as
/// much as measuring all of them.
const CELLS_PER_WORK: usize = 16;
/// So much work takes a few microseconds, and is allowed in any maze.
const LEAST_LIMIT: usize = 4096;

/// Follows one terrain. For another, make a new one.
#[derive(Debug, Default)]
pub struct Replanner {
    order: NeighbourOrder,
    heights: Option<Heights>,
    /// The hostage first, so that a cell's place is its number of steps. Empty with no route.
    route: Vec<CellIndex>,
    was_repair: bool,
}

impl Replanner {
    pub(crate) fn in_order(order: NeighbourOrder) -> Self {
        Self { order, ..Self::default() }
    }

    /// Finds the route from `start`, and returns its steps. `edited` has every cell of the terrain
    /// that has changed since the last call.
    pub fn replan(&mut self, terrain: &Terrain, edited: &[Cell], start: Cell) -> Option<usize> {
        let limit = LEAST_LIMIT.max(terrain.size().area() / CELLS_PER_WORK);
        self.replan_within(terrain, edited, start, limit)
    }

    /// The route that [`Self::replan`] last found.
    pub fn route(&self, terrain: &Terrain) -> Option<Route> {
        let cells = self.route.iter().rev().map(|&index| terrain.cell(index));
        (!self.route.is_empty()).then(|| Route::new(cells.collect()))
    }

    /// The cells whose distance the last replan changed, in reading order. `None` if it searched
    /// the whole maze.
    pub(crate) fn repaired_cells(&self, terrain: &Terrain) -> Option<Vec<Cell>> {
        let mut cells = self.heights.as_ref().filter(|_| self.was_repair)?.changed.clone();
        cells.sort_unstable();
        cells.dedup();
        Some(cells.into_iter().map(|index| terrain.cell(index)).collect())
    }

    /// Only the first call's `limit` counts.
    pub(super) fn replan_within(
        &mut self,
        terrain: &Terrain,
        edited: &[Cell],
        start: Cell,
        limit: usize,
    ) -> Option<usize> {
        if terrain.has_passages() {
            // Heights need every step to lead back as well.
            let found = Algorithm::BFS.solve(&SearchProblem::new(terrain, start, self.order)).route;
            let cells = found.iter().flat_map(Route::cells).rev();
            self.route = cells.map(|&cell| terrain.index(cell)).collect();
        } else {
            let start = terrain.index(start);
            self.was_repair = self.heights.as_mut().is_some_and(|heights| {
                repair(heights, &mut self.route, terrain, edited, start).is_ok()
            });
            if !self.was_repair {
                let heights =
                    self.heights.get_or_insert_with(|| Heights::new(terrain, self.order, limit));
                heights.measure(terrain);
                // Exact heights have no dead ends, so this is no work.
                if !matches!(heights.descend(terrain, start, &mut self.route), Ok(true)) {
                    self.route.clear();
                }
            }
        }
        self.route.len().checked_sub(1)
    }
}

fn repair(
    heights: &mut Heights,
    route: &mut Vec<CellIndex>,
    terrain: &Terrain,
    edited: &[Cell],
    start: CellIndex,
) -> Result<(), TooMuchWork> {
    heights.changed.clear();
    let mut is_intact = true;
    for &cell in edited {
        let disturbed = heights.update(terrain.index(cell), terrain.get(cell))?;
        let mut steps = disturbed.start.max(1)..disturbed.end.min(route.len());
        is_intact =
            is_intact && steps.all(|at| heights.step_down(route[at]) == Some(route[at - 1]));
    }
    // A rescuer that has walked its route finds itself further down.
    let place = heights.steps_at_least(start).filter(|&steps| route.get(steps) == Some(&start));
    if let Some(steps) = place.filter(|_| is_intact && terrain.is_goal_at(route[0])) {
        route.truncate(steps + 1);
    } else if !heights.descend(terrain, start, route)? {
        if heights.steps_at_least(start).is_some() {
            heights.raise(terrain, start)?;
        }
        if !heights.descend(terrain, start, route)? {
            route.clear();
        }
    }
    Ok(())
}
