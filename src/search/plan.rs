//! The route that a rescuer plans. Play and the solvers both ask here, so they always agree.

use super::{Algorithm, Route, SearchBuffers, SearchProblem, SearchResult, Terrain};
use crate::maze::{Cell, Level, NeighbourOrder, RescuerKind};

pub(crate) fn plan_route(rescuer: RescuerKind, terrain: &Terrain, from: Cell) -> SearchResult {
    plan_route_in(rescuer, terrain, from, &mut SearchBuffers::default())
}

/// As [`plan_route`], but it reuses memory, which is faster for many searches in a row.
pub(crate) fn plan_route_in(
    rescuer: RescuerKind,
    terrain: &Terrain,
    from: Cell,
    scratch: &mut SearchBuffers,
) -> SearchResult {
    Algorithm::for_rescuer(rescuer)
        .solve_in(&SearchProblem::new(terrain, from, NeighbourOrder::default()), scratch)
}

/// What a level's rescuer plans before anything has moved.
pub(crate) fn first_route(level: &Level) -> Option<Route> {
    plan_route(level.header.effective_rescuer(), &Terrain::from_level(level), level.maze.rescuer)
        .route
}
