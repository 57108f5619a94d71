//! The route that a rescuer plans.

use super::{Algorithm, Answer, Problem, Route, Terrain};
use crate::maze::{Cell, Level, Order, Rescuer};

pub(crate) fn plan(rescuer: Rescuer, terrain: &Terrain, from: Cell) -> Answer {
    Algorithm::of(rescuer).solve(&Problem::new(terrain, from, Order::default()))
}

/// What a level's rescuer plans before anything has moved.
pub(crate) fn first_route(level: &Level) -> Option<Route> {
    plan(level.header.acting_rescuer(), &Terrain::first_seen(level), level.maze.rescuer).route
}
