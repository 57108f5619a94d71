//! The route that a rescuer plans. Play and the solvers both ask here, so they always agree.

use super::{Algorithm, Answer, Problem, Route, Scratch, Terrain};
use crate::maze::{Cell, Level, Order, Rescuer};

pub(crate) fn plan(rescuer: Rescuer, terrain: &Terrain, from: Cell) -> Answer {
    plan_route_in(rescuer, terrain, from, &mut Scratch::default())
}

/// As [`plan_route`], but it reuses memory, which is faster for many searches in a row.
pub(crate) fn plan_route_in(
    rescuer: Rescuer,
    terrain: &Terrain,
    from: Cell,
    scratch: &mut Scratch,
) -> Answer {
    Algorithm::of(rescuer).solve_in(&Problem::new(terrain, from, Order::default()), scratch)
}

/// What a level's rescuer plans before anything has moved.
pub(crate) fn first_route(level: &Level) -> Option<Route> {
    plan(level.header.acting_rescuer(), &Terrain::first_seen(level), level.maze.rescuer).route
}
