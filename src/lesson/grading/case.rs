//! One maze or graph with what the teacher asks for on it, and the verdict on a program's output.

use std::{cmp::Reverse, sync::Arc, sync::OnceLock};

use super::answers::{self, AnswerVerdict, BestRoutes};
use super::output::ProgramOutput;
use crate::format::ScannedTrace;
use crate::graph::MazeOrGraph;
use crate::search::{
    Algorithm, Estimate, Referee, SearchOrder, SearchRuleError, SearchRules, SearchSpace, TieRule,
    WrongStep,
};
use crate::words::one_of;

/// What the teacher asks for.
#[derive(Clone, Debug)]
pub(crate) struct GradingRules {
    /// Any of these will do. There is at least one, and each is among [`Algorithm::REFEREED`].
    pub algorithms: Vec<&'static Algorithm>,
    /// Any of these will do, and there is at least one.
    pub estimates: Vec<Estimate>,
    /// With one, neighbours and ties must come as in our own search.
    pub order: Option<SearchOrder>,
    pub needs_answer: bool,
}

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CaseKind {
    Given,
    BuiltIn,
    /// Made from a seed, so that no program can know it.
    Fresh,
    /// Fresh too, and there to find programs that are slow.
    Large,
}

pub(crate) struct GradingCase {
    pub subject: MazeOrGraph,
    pub kind: CaseKind,
    /// Never empty.
    searches: Vec<AllowedSearch>,
    pub(super) ties: TieRule,
    needs_answer: bool,
    best: OnceLock<Option<BestRoutes>>,
}

pub(crate) struct AllowedSearch {
    pub algorithm: &'static Algorithm,
    pub space: Arc<SearchSpace>,
}

/// The verdict on one run.
pub(crate) struct CaseResult<'a> {
    pub case: &'a GradingCase,
    /// The one that the trace follows furthest.
    pub search: &'a AllowedSearch,
    pub output: ProgramOutput,
    pub trace: ScannedTrace,
    pub wrong_step: Option<WrongStep>,
    pub answer: AnswerVerdict,
}

impl GradingRules {
    /// "bfs", or "dfs or stack".
    pub(crate) fn searches(&self) -> String {
        one_of(self.algorithms.iter().map(|it| it.name))
    }

    fn search_rules(&self) -> impl Iterator<Item = SearchRules> {
        let usual = SearchRules { order: self.order.unwrap_or_default(), ..SearchRules::default() };
        self.estimates.iter().map(move |&estimate| SearchRules { estimate, ..usual })
    }
}

impl GradingCase {
    pub(crate) fn new(
        subject: MazeOrGraph,
        kind: CaseKind,
        rules: &GradingRules,
    ) -> Result<Self, SearchRuleError> {
        let mut searches = Vec::new();
        for (index, search_rules) in rules.search_rules().enumerate() {
            search_rules.check(&subject)?;
            let space = Arc::new(SearchSpace::new(&subject, search_rules));
            let new =
                rules.algorithms.iter().filter(|it| index == 0 || it.frontier.uses_estimate());
            searches
                .extend(new.map(|&algorithm| AllowedSearch { algorithm, space: space.clone() }));
        }
        let ties = if rules.order.is_some() { TieRule::Fixed } else { TieRule::Loose };
        let needs_answer = rules.needs_answer && searches[0].space.seeks_a_goal();
        Ok(Self { subject, kind, searches, ties, needs_answer, best: OnceLock::new() })
    }

    pub(crate) fn space(&self) -> &SearchSpace {
        &self.searches[0].space
    }

    /// Those that are allowed.
    pub(super) fn algorithms(&self) -> impl Iterator<Item = &'static Algorithm> {
        self.searches.iter().map(|it| it.algorithm)
    }

    /// `None` if there is no route.
    pub(super) fn best_routes(&self) -> Option<&BestRoutes> {
        self.best.get_or_init(|| BestRoutes::find(self.space())).as_ref()
    }

    pub(crate) fn judge(&self, output: ProgramOutput) -> CaseResult<'_> {
        let trace = output.text.scan(self.space());
        let judge_as = |search: &AllowedSearch| {
            let mut referee = search.referee(self.ties);
            let wrong_step = referee.follow(trace.nodes.iter().copied()).err();
            (
                wrong_step,
                answers::judge(&trace, &referee, search.algorithm.frontier, || self.best_routes()),
            )
        };
        let verdicts = self.searches.iter().map(|search| (search, judge_as(search)));
        let best = verdicts.min_by_key(|(_, (wrong_step, answer))| {
            (wrong_step.as_ref().map(|it| Reverse(it.step)), answer.wrong().is_some())
        });
        let (search, (wrong_step, answer)) = best.expect("a case allows at least one search");
        CaseResult { case: self, search, output, trace, wrong_step, answer }
    }
}

impl AllowedSearch {
    pub(super) fn referee(&self, ties: TieRule) -> Referee {
        Referee::new(self.algorithm, self.space.clone(), ties)
    }
}

impl CaseResult<'_> {
    pub(crate) fn is_pass(&self) -> bool {
        self.output.trouble.is_none()
            && self.wrong_step.is_none()
            && self.answer.wrong().is_none()
            && !self.lacks_answer()
    }

    pub(super) fn subject_kind(&self) -> &'static str {
        self.search.space.subject_kind()
    }

    pub(super) fn lacks_answer(&self) -> bool {
        self.case.needs_answer && self.trace.answers.is_empty()
    }

    /// The wrong step, unless it is only that a broken run printed too little, or nothing.
    pub(crate) fn search_mistake(&self) -> Option<&WrongStep> {
        let is_whole = self.output.trouble.is_none() && !self.trace.nodes.is_empty();
        self.wrong_step.as_ref().filter(|it| it.given.is_some() || is_whole)
    }

    /// The first search that the whole of a wrong trace fits.
    pub(crate) fn looks_like(&self) -> Option<&'static Algorithm> {
        let fits = |&algorithm: &&'static Algorithm| {
            let mut referee = Referee::new(algorithm, self.search.space.clone(), TieRule::Loose);
            referee.follow(self.trace.nodes.iter().copied()).is_ok()
        };
        self.wrong_step.as_ref()?;
        Algorithm::REFEREED.into_iter().find(fits)
    }
}
