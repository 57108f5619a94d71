//! The sentences that end the summary of a maze and of a graph alike.

use super::stopped;
use crate::graph::NodeId;
use crate::search::{Algorithm, Route, SearchSpace};
use crate::words::decimal;

/// Ends a clause about a route, with its cost where steps differ in cost.
pub(super) fn with_cost(clause: &str, space: &SearchSpace, route: &Route<NodeId>) -> String {
    if space.is_weighted() {
        t!("cli-solve-with-cost", clause = clause, cost = decimal(space.route_cost(route.places())))
    } else {
        t!("cli-solve-sentence", clause = clause)
    }
}

/// Ends a clause about what was visited, with the paths that were found if the search counts them.
pub(super) fn with_paths(clause: &str, paths: Option<u64>) -> String {
    match paths {
        Some(paths) => t!("cli-solve-with-paths", clause = clause, paths = paths),
        None => t!("cli-solve-sentence", clause = clause),
    }
}

pub(super) fn stopped_at_limit(algorithm: &Algorithm, space: &SearchSpace) -> String {
    t!("cli-solve-sentence", clause = stopped(algorithm, space.limit))
}
