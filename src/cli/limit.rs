//! What `solve` says of a search that stops at `--limit`.

use crate::{
    search::{Algorithm, Problem, Route, Scratch},
    words::count,
};

/// The search's route, or `None` if it proves that there is none.
///
/// # Errors
/// If it stops at its limit.
pub(super) fn route_or_error(
    algorithm: &Algorithm,
    problem: &Problem,
    scratch: &mut Scratch,
) -> Result<Option<Route>, String> {
    let answer = algorithm.solve_in(problem, scratch);
    if answer.complete { Ok(answer.route) } else { Err(stopped(algorithm, problem.limit)) }
}

pub(super) fn stopped(algorithm: &Algorithm, limit: u64) -> String {
    let (name, marks) = (algorithm.name, count(limit, "mark"));
    format!("{name} stopped after {marks}, so it has no answer; raise --limit, or use bfs")
}
