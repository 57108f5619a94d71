//! What a learner is to make true of two searches, by drawing their maze.

use std::{fmt, str::FromStr};

use strum::{Display, EnumString, VariantArray};

use crate::{
    search::{Algorithm, Trace},
    words::{self, grouped},
};

const FORM: &str =
    "expected a claim such as `dfs.visited < bfs.visited` or `bfs.cost >= 2 * dijkstra.cost`";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    left: Measure,
    relation: Relation,
    times: usize,
    right: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Measure {
    algorithm: &'static Algorithm,
    fact: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::expected::<Self>)]
enum Fact {
    Visited,
    Expanded,
    Steps,
    Cost,
}

/// Each comes before any whose sign is a part of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
enum Relation {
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

impl Claim {
    pub(crate) fn algorithms(&self) -> Vec<&'static Algorithm> {
        let mut both = vec![self.left.algorithm, self.right.algorithm];
        both.dedup();
        both
    }

    /// Whether mud has a part in it.
    pub(crate) fn is_about_cost(&self) -> bool {
        [self.left, self.right].iter().any(|it| it.fact == Fact::Cost)
    }

    /// It needs a route, or walling the hostage in would prove most things.
    pub(crate) fn holds(&self, traces: &[&Trace]) -> bool {
        self.left.of(traces).zip(self.right.of(traces)).is_some_and(|(left, right)| {
            let right = right.saturating_mul(self.times);
            match self.relation {
                Relation::AtMost => left <= right,
                Relation::AtLeast => left >= right,
                Relation::Less => left < right,
                Relation::More => left > right,
                Relation::Equal => left == right,
            }
        })
    }

    /// How it stands, with the numbers of these runs.
    pub(crate) fn standing(&self, traces: &[&Trace]) -> String {
        let is_stopped =
            |it: &&&Trace| !it.is_complete() && self.algorithms().contains(&it.algorithm());
        if let Some(stopped) = traces.iter().find(is_stopped) {
            let who = stopped.algorithm().subject;
            return format!("{who} was stopped before it had an answer. Add some walls.");
        }
        let Some((left, right)) = self.left.of(traces).zip(self.right.of(traces)) else {
            return "There must be a route to the hostage.".into();
        };
        let (ours, theirs) = (self.left.told(left), self.right.told(right));
        if self.holds(traces) {
            return format!("Done: {ours}, and {theirs}.");
        }
        let relation = ["at most", "at least", "under", "over", "exactly"][self.relation as usize];
        let bound = grouped(right.saturating_mul(self.times));
        format!("{theirs}, and {ours}: make that {relation} {bound}.")
    }
}

impl Measure {
    fn of(self, traces: &[&Trace]) -> Option<usize> {
        let totals = traces.iter().find(|trace| trace.algorithm() == self.algorithm)?.totals();
        let (steps, cost) = totals.route_steps.zip(totals.route_cost).filter(|it| it.0 > 0)?;
        Some([totals.visited, totals.expanded, steps, cost][self.fact as usize])
    }

    fn told(self, value: usize) -> String {
        let who = self.algorithm.subject;
        match self.fact {
            Fact::Visited => format!("{who} visits {}", words::count(value, "cell")),
            Fact::Expanded => format!("{who} expands {}", words::count(value, "cell")),
            Fact::Steps => format!("{who} takes {}", words::count(value, "step")),
            Fact::Cost => format!("{who}'s route costs {}", grouped(value)),
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] =
            [self.left, self.right].map(|it| format!("{}.{}", it.algorithm.name, it.fact));
        let times = if self.times == 1 { String::new() } else { format!("{} * ", self.times) };
        write!(f, "{left} {} {times}{right}", self.relation)
    }
}

impl FromStr for Claim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let split =
            |&relation: &Relation| Some((relation, text.split_once(&relation.to_string())?));
        let (relation, (left, right)) = Relation::VARIANTS.iter().find_map(split).ok_or(FORM)?;
        let (times, right) = right.split_once('*').unwrap_or(("1", right));
        let times = times.trim().parse().ok().filter(|&times| times > 0).ok_or(FORM)?;
        Ok(Self { left: left.parse()?, relation, times, right: right.parse()? })
    }
}

impl FromStr for Measure {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (search, fact) = text.trim().split_once('.').ok_or(FORM)?;
        Ok(Self {
            algorithm: Algorithm::named(search).map_err(|why| format!("{why} before the dot"))?,
            fact: fact.parse().map_err(|why| format!("{why} after the dot"))?,
        })
    }
}
