//! A claim about two searches, which a learner makes true by drawing a maze or a graph.

use std::{fmt, str::FromStr};

use strum::{Display, EnumString, VariantArray};

use super::ExerciseError::{self, MalformedClaim, UnknownSearchInClaim, UnknownStatistic};
use crate::graph::Cost;
use crate::search::{Algorithm, Trace};
use crate::words;
use crate::words::decimal;

/// A comparison of two searches, such as `bfs.cost >= 2 * dijkstra.cost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchClaim {
    left: ClaimOperand,
    operator: ClaimOperator,
    times: usize,
    right: ClaimOperand,
}

/// One side of a claim, such as `bfs.cost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ClaimOperand {
    algorithm: &'static Algorithm,
    statistic: SearchStatistic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
enum SearchStatistic {
    Visited,
    Expanded,
    Steps,
    Cost,
}

/// The parser tries these in order, so `<=` must come before `<` and `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
enum ClaimOperator {
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = ">")]
    More,
    #[strum(to_string = "=")]
    Equal,
}

impl SearchClaim {
    pub(crate) fn algorithms(&self) -> Vec<&'static Algorithm> {
        let mut both = vec![self.left.algorithm, self.right.algorithm];
        both.dedup();
        both
    }

    /// Whether the claim compares costs, so that the learner needs to paint mud.
    pub(crate) fn is_about_cost(&self) -> bool {
        [self.left, self.right].iter().any(|it| it.statistic == SearchStatistic::Cost)
    }

    /// No claim holds without a route. Otherwise, walling in the hostage would solve most exercises.
    pub(crate) fn holds(&self, traces: &[&Trace]) -> bool {
        self.left.value(traces).zip(self.right.value(traces)).is_some_and(|(left, right)| {
            let right = self.bound(right);
            match self.operator {
                ClaimOperator::AtMost => left <= right,
                ClaimOperator::AtLeast => left >= right,
                ClaimOperator::Less => left < right,
                ClaimOperator::More => left > right,
                ClaimOperator::Equal => left == right,
            }
        })
    }

    fn bound(&self, right: Cost) -> Cost {
        right.times(Cost::whole(self.times as u64))
    }

    /// Tells the learner how far the claim is from true, with the numbers of these runs.
    pub(crate) fn status_text(&self, traces: &[&Trace]) -> String {
        let is_stopped =
            |it: &&&Trace| !it.is_complete() && self.algorithms().contains(&it.algorithm());
        if let Some(stopped) = traces.iter().find(is_stopped) {
            let (search, kind) = (stopped.algorithm().subject, stopped.space().subject_kind());
            return t!("lesson-claim-stopped", search = search, subject = kind);
        }
        let Some(kind) = traces.first().map(|trace| trace.space().subject_kind()) else {
            return String::new();
        };
        let Some((left, right)) = self.left.value(traces).zip(self.right.value(traces)) else {
            return t!("lesson-claim-needs-route", subject = kind);
        };
        let (ours, theirs) = (self.left.describe(left, kind), self.right.describe(right, kind));
        if self.holds(traces) {
            return t!("lesson-claim-holds", ours = ours, theirs = theirs);
        }
        let operator = ["at-most", "at-least", "under", "over", "exactly"][self.operator as usize];
        let bound = decimal(self.bound(right).short());
        t!("lesson-claim-fails", ours = ours, theirs = theirs, operator = operator, bound = bound)
    }
}

impl ClaimOperand {
    fn value(self, traces: &[&Trace]) -> Option<Cost> {
        let totals = traces.iter().find(|trace| trace.algorithm() == self.algorithm)?.totals();
        let (steps, cost) = totals.route_steps.zip(totals.route_cost).filter(|it| it.0 > 0)?;
        let whole = |number: usize| Cost::whole(number as u64);
        Some(
            [whole(totals.visited), whole(totals.expanded), whole(steps), cost]
                [self.statistic as usize],
        )
    }

    fn describe(self, value: Cost, kind: &str) -> String {
        let (search, whole) = (self.algorithm.subject, value.floor());
        match self.statistic {
            SearchStatistic::Visited => {
                t!("lesson-claim-visits", search = search, subject = kind, nodes = whole)
            }
            SearchStatistic::Expanded => {
                t!("lesson-claim-expands", search = search, subject = kind, nodes = whole)
            }
            SearchStatistic::Steps => t!("lesson-claim-takes", search = search, steps = whole),
            SearchStatistic::Cost => {
                t!("lesson-claim-costs", search = search, cost = decimal(value.short()))
            }
        }
    }
}

impl fmt::Display for SearchClaim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] =
            [self.left, self.right].map(|it| format!("{}.{}", it.algorithm.name, it.statistic));
        let times = if self.times == 1 { String::new() } else { format!("{} * ", self.times) };
        write!(f, "{left} {} {times}{right}", self.operator)
    }
}

impl FromStr for SearchClaim {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        let split =
            |&operator: &ClaimOperator| Some((operator, text.split_once(&operator.to_string())?));
        let (operator, (left, right)) =
            ClaimOperator::VARIANTS.iter().find_map(split).ok_or(MalformedClaim)?;
        let (times, right) = right.split_once('*').unwrap_or(("1", right));
        let times = times.trim().parse().ok().filter(|&times| times > 0).ok_or(MalformedClaim)?;
        Ok(Self { left: left.parse()?, operator, times, right: right.parse()? })
    }
}

impl FromStr for ClaimOperand {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        let (search, statistic) = text.trim().split_once('.').ok_or(MalformedClaim)?;
        Ok(Self {
            algorithm: Algorithm::from_name(search).map_err(UnknownSearchInClaim)?,
            statistic: statistic.parse().map_err(UnknownStatistic)?,
        })
    }
}
