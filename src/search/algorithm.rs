//! One search algorithm as a value, so that other code can list, describe and run any of them.

use super::event::SearchEvent;
use super::pseudocode::Pseudocode;
use super::{
    FrontierKind, Route, SearchBuffers, SearchProblem, SearchResult, StopRule, TerrainCell,
};
use crate::maze::Cell;

/// How long a cell stays marked as visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkLifetime {
    WholeSearch,
    /// Until the search backs up. It goes on past a hostage, and so tries every path.
    PerPath,
    /// Until the search starts again, to go deeper.
    PerRound,
}

#[derive(Debug)]
pub(crate) struct Algorithm {
    /// The name on the command line and in decks.
    pub name: &'static str,
    /// The name in a heading.
    pub title: &'static str,
    /// The name as the subject of a sentence.
    pub subject: &'static str,
    pub frontier: FrontierKind,
    pub marking: MarkLifetime,
    /// When it tests for a hostage, if the user cannot choose that.
    pub(super) stop: Option<StopRule>,
    pub(super) code: Pseudocode,
    /// The search with an empty event handler, which the compiler removes. This keeps it fast.
    pub(super) run: fn(&SearchProblem, &mut SearchBuffers) -> SearchResult,
    pub(super) run_with_events:
        fn(&SearchProblem, &mut SearchBuffers, &mut dyn FnMut(SearchEvent)) -> SearchResult,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Algorithm {}

impl Algorithm {
    pub(crate) fn is_exhaustive(&self) -> bool {
        self.marking == MarkLifetime::PerPath
    }

    /// Whether it marks cells again and again, and so stops at [`SearchProblem::limit`].
    pub(crate) fn has_limit(&self) -> bool {
        self.marking != MarkLifetime::WholeSearch
    }

    /// The problem, with the stop rule that this algorithm really uses for it.
    pub(super) fn with_stop_rule<'a>(&self, problem: &SearchProblem<'a>) -> SearchProblem<'a> {
        // The first hostage in sight is the cheapest only if the last step costs the same to each.
        let must_wait = self.frontier.uses_cost() && problem.terrain.goals_differ_in_cost();
        let stop = if must_wait { StopRule::Taken } else { self.stop.unwrap_or(problem.stop) };
        SearchProblem { stop, ..*problem }
    }

    /// Runs the search and records nothing.
    pub(crate) fn solve(&self, problem: &SearchProblem) -> SearchResult {
        self.solve_in(problem, &mut SearchBuffers::default())
    }

    /// As [`Self::solve`], but it reuses memory, which is faster for many searches in a row.
    pub(crate) fn solve_in(
        &self,
        problem: &SearchProblem,
        scratch: &mut SearchBuffers,
    ) -> SearchResult {
        self.answer_at_the_start(problem)
            .unwrap_or_else(|| (self.run)(&self.with_stop_rule(problem), scratch))
    }

    /// Runs the search, and hands each cell to `visit` when it is first marked.
    pub(crate) fn solve_visiting(
        &self,
        problem: &SearchProblem,
        mut visit: impl FnMut(Cell),
    ) -> SearchResult {
        let terrain = problem.terrain;
        let mut seen = vec![false; terrain.ground.len()];
        let mut mark = |index| {
            if !std::mem::replace(&mut seen[index as usize], true) {
                visit(terrain.cell(index));
            }
        };
        if terrain.get(problem.start) != TerrainCell::Blocked {
            mark(problem.start_index());
        }
        self.solve_with_events(problem, &mut |event| match event {
            SearchEvent::SeedHostage(index)
            | SearchEvent::Enter(index)
            | SearchEvent::Join { index, .. } => mark(index),
            _ => {}
        })
    }

    /// Runs the search, and hands each cell to `list` as it is taken or entered: a trace to grade.
    pub(crate) fn solve_listing(
        &self,
        problem: &SearchProblem,
        mut list: impl FnMut(Cell),
    ) -> SearchResult {
        let (terrain, start) = (problem.terrain, problem.start_index());
        if terrain.get(problem.start) != TerrainCell::Blocked {
            list(problem.start);
        }
        self.solve_with_events(problem, &mut |event| match event {
            SearchEvent::Take(index) | SearchEvent::Enter(index) if index != start => {
                list(terrain.cell(index));
            }
            _ => {}
        })
    }

    pub(super) fn solve_with_events(
        &self,
        problem: &SearchProblem,
        see: &mut dyn FnMut(SearchEvent),
    ) -> SearchResult {
        self.answer_at_the_start(problem).unwrap_or_else(|| {
            (self.run_with_events)(
                &self.with_stop_rule(problem),
                &mut SearchBuffers::default(),
                see,
            )
        })
    }

    /// The answer when the start is a wall or a hostage, so that no search need think of either.
    pub(super) fn answer_at_the_start(&self, problem: &SearchProblem) -> Option<SearchResult> {
        let answer = match problem.terrain.get(problem.start) {
            TerrainCell::Open => return None,
            TerrainCell::Blocked => SearchResult::new(None, 0, 0),
            TerrainCell::Goal => SearchResult::new(Some(Route::new(vec![problem.start])), 1, 0),
        };
        let paths = self.is_exhaustive().then_some(u64::from(answer.route.is_some()));
        Some(SearchResult { paths, ..answer })
    }
}
