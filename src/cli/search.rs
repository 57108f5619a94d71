//! The flags on which textbooks differ, which `solve`, `compare` and `render` share.

use super::{BoxedError, CommandError, input::name_parser};
use crate::graph::MazeOrGraph;
use crate::search::{Algorithm, Estimate, Route, SearchOrder, SearchResult, SearchRules, StopRule};

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct SearchArgs {
    /// The order of a cell's neighbours: right, down, left and up. A graph's come as its file has
    /// them, or with `name` by name
    #[arg(long, default_value_t)]
    order: SearchOrder,
    /// Test for the goal as a cell or node is marked, or as it is taken from the frontier
    #[arg(long, default_value_t, ignore_case = true, value_parser = name_parser::<StopRule>())]
    stop: StopRule,
    /// The estimate of astar and greedy: manhattan (in a graph, h), euclidean or none, perhaps
    /// times a factor, as in 2*manhattan
    #[arg(long, default_value_t)]
    estimate: Estimate,
}

impl SearchArgs {
    pub(crate) fn rules(self) -> SearchRules {
        SearchRules { order: self.order, stop: self.stop, estimate: self.estimate }
    }

    pub(crate) fn rules_for(self, subject: &MazeOrGraph) -> Result<SearchRules, BoxedError> {
        self.rules().check(subject)?;
        Ok(self.rules())
    }
}

/// The search's route, or `None` if it proves that there is none. Stopping at `--limit` proves nothing.
pub(super) fn route_or_error<Place>(
    algorithm: &Algorithm,
    answer: SearchResult<Place>,
    limit: u64,
) -> Result<Option<Route<Place>>, CommandError> {
    let stopped = CommandError::SearchStopped { search: algorithm.name, limit };
    answer.complete.then_some(answer.route).ok_or(stopped)
}
