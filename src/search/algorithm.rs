//! One search algorithm as a value, so that other code can list, describe and run any of them.

use super::event::{SearchEvent, SearchRun};
use super::pseudocode::Pseudocode;
use super::{
    FrontierKind, Route, SearchBuffers, SearchProblem, SearchResult, SearchSpace, StopRule,
    TerrainCell,
};
use crate::graph::NodeId;
use crate::words::Message;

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
    pub title: Message,
    /// The name as the subject of a sentence.
    pub subject: Message,
    pub frontier: FrontierKind,
    pub marking: MarkLifetime,
    /// When it tests for a hostage, if the user cannot choose that.
    pub(super) stop: Option<StopRule>,
    pub(super) code: Pseudocode,
    /// The definition, on any space.
    pub(super) run: fn(SearchRun) -> SearchResult<NodeId>,
    /// A search of `grid` that gives the same answer on a maze with no own tiles, faster and with no events.
    pub(super) shortcut: Option<fn(&SearchProblem, &mut SearchBuffers) -> SearchResult>,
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

    /// Whether it marks cells again and again, and so stops at [`SearchSpace::limit`].
    pub(crate) fn has_limit(&self) -> bool {
        self.marking != MarkLifetime::WholeSearch
    }

    /// The stop rule that it really follows there.
    pub(crate) fn stop_rule(&self, space: &SearchSpace) -> StopRule {
        match SearchProblem::from_space(space) {
            Some(problem) => self.stop_rule_in_maze(&problem),
            // The first way that is seen to the goal may not be the cheapest.
            None if self.frontier.uses_cost() => StopRule::Taken,
            None => self.stop.unwrap_or(space.rules().stop),
        }
    }

    /// The first hostage in sight is the cheapest only if the last step costs the same to each.
    fn stop_rule_in_maze(&self, problem: &SearchProblem) -> StopRule {
        let must_wait = self.frontier.uses_cost() && problem.terrain.goals_differ_in_cost();
        if must_wait { StopRule::Taken } else { self.stop.unwrap_or(problem.stop) }
    }

    /// Searches a maze or a graph, and records nothing.
    pub(crate) fn search(&self, space: &SearchSpace) -> SearchResult<NodeId> {
        let quick = SearchProblem::from_space(space).and_then(|problem| {
            let answer = self.take_shortcut(&problem, &mut SearchBuffers::default())?;
            Some(answer.map(|cell| NodeId(problem.terrain.index(cell))))
        });
        quick.unwrap_or_else(|| self.search_with_events(space, space.limit, &mut |_| ()))
    }

    /// As [`Self::search`], in cells.
    pub(crate) fn solve(&self, problem: &SearchProblem) -> SearchResult {
        self.solve_in(problem, &mut SearchBuffers::default())
    }

    /// As [`Self::solve`], but it reuses memory, which is faster for many searches in a row.
    pub(crate) fn solve_in(
        &self,
        problem: &SearchProblem,
        scratch: &mut SearchBuffers,
    ) -> SearchResult {
        self.take_shortcut(problem, scratch).unwrap_or_else(|| {
            let answer = self.search_with_events(&problem.to_space(), problem.limit, &mut |_| ());
            answer.map(|node| problem.terrain.cell(node.0))
        })
    }

    /// Runs the search, and hands each node to `visit` when it is first marked.
    pub(crate) fn search_visiting(
        &self,
        space: &SearchSpace,
        mut visit: impl FnMut(NodeId),
    ) -> SearchResult<NodeId> {
        let mut seen = vec![false; space.node_count()];
        let mut mark = |node: NodeId| {
            if !std::mem::replace(&mut seen[node.index()], true) {
                visit(node);
            }
        };
        if !space.is_wall(space.start()) {
            mark(space.start());
        }
        self.search_with_events(space, space.limit, &mut |event| match event {
            SearchEvent::SeedGoal(node) => mark(node),
            SearchEvent::Enter(step) | SearchEvent::Join(step) => mark(step.to),
            _ => {}
        })
    }

    /// Runs the search, and hands each node to `list` as it is taken or entered: a trace to grade.
    pub(crate) fn search_listing(
        &self,
        space: &SearchSpace,
        mut list: impl FnMut(NodeId),
    ) -> SearchResult<NodeId> {
        if !space.is_wall(space.start()) {
            list(space.start());
        }
        self.search_with_events(space, space.limit, &mut |event| match event {
            SearchEvent::Take(node) if node != space.start() => list(node),
            SearchEvent::Enter(step) => list(step.to),
            _ => {}
        })
    }

    pub(super) fn search_with_events(
        &self,
        space: &SearchSpace,
        limit: u64,
        see: &mut dyn FnMut(SearchEvent),
    ) -> SearchResult<NodeId> {
        let start = space.start();
        self.answer_at_the_start(start, space.is_wall(start), space.is_goal(start)).unwrap_or_else(
            || (self.run)(SearchRun { space, stop: self.stop_rule(space), limit, see }),
        )
    }

    fn take_shortcut(
        &self,
        problem: &SearchProblem,
        scratch: &mut SearchBuffers,
    ) -> Option<SearchResult> {
        let shortcut = self.shortcut.filter(|_| !problem.terrain.has_passages())?;
        let ground = problem.terrain.get(problem.start);
        let (is_wall, is_goal) = (ground == TerrainCell::Blocked, ground == TerrainCell::Goal);
        self.answer_at_the_start(problem.start, is_wall, is_goal).or_else(|| {
            let stop = self.stop_rule_in_maze(problem);
            Some(shortcut(&SearchProblem { stop, ..*problem }, scratch))
        })
    }

    /// The answer when the start is a wall or a goal, so that no search need think of either.
    fn answer_at_the_start<Place: Copy>(
        &self,
        start: Place,
        is_wall: bool,
        is_goal: bool,
    ) -> Option<SearchResult<Place>> {
        (is_wall || is_goal).then(|| SearchResult {
            paths: self.is_exhaustive().then_some(is_goal.into()),
            ..SearchResult::new(is_goal.then(|| Route::new(vec![start])), is_goal.into(), 0)
        })
    }
}
