//! The flags on which textbooks differ, which `solve`, `compare` and `render` share.

use super::{CommandError, input::name_parser};
use crate::maze::{Cell, NeighbourOrder};
use crate::search::{Algorithm, Route, SearchBuffers, SearchProblem, StopRule, Terrain};

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct SearchArgs {
    /// The order of a cell's neighbours: right, down, left and up
    #[arg(long, default_value_t)]
    pub order: NeighbourOrder,
    /// Test a cell for the hostage as it is marked, or as it is taken from the frontier
    #[arg(long, default_value_t, ignore_case = true, value_parser = name_parser::<StopRule>())]
    pub stop: StopRule,
}

impl SearchArgs {
    pub(crate) fn problem(self, terrain: &Terrain, start: Cell) -> SearchProblem<'_> {
        SearchProblem { stop: self.stop, ..SearchProblem::new(terrain, start, self.order) }
    }
}

/// The search's route, or `None` if it proves that there is none. Stopping at `--limit` proves nothing.
pub(super) fn route_or_error(
    algorithm: &Algorithm,
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
) -> Result<Option<Route>, CommandError> {
    let answer = algorithm.solve_in(problem, scratch);
    let stopped = CommandError::SearchStopped { search: algorithm.name, limit: problem.limit };
    answer.complete.then_some(answer.route).ok_or(stopped)
}
