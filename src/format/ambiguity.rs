//! Decides whether a file that can be read in several ways has one answer.
//!
//! A format always reads by its rules, and notes an [`Ambiguity`] where the file may mean something
//! else. It never weighs the readings. This module reads the file again with the flags of each
//! other reading, so the flags that a user is shown are known to give that reading.

use super::{
    Diagnostic, LoadedLevel, ReadAs, ReadFlags, ReadOptions, ReadReport, SuggestedFix, UsedSymbol,
};
use crate::maze::{Cell, Level};
use crate::search::{MAX_PANES, Route};
use crate::words::capitalized;

/// Ambiguities multiply, and each reading is a pass over the file.
const MAX_READINGS: usize = 16;

/// One way to read an ambiguous part of a file, and the flags that select it.
#[derive(Clone, Debug)]
pub(super) struct ReadChoice {
    /// A clause, such as "the indent is left out".
    label: String,
    flags: ReadFlags,
    when: OfferWhen,
}

/// When a reading is worth asking about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OfferWhen {
    Always,
    /// Not if the reading still needs a legend.
    ItIsAMaze,
    ItHasARoute,
    OnlyItHasARoute,
}

impl ReadChoice {
    pub(super) fn new(label: impl Into<String>, flags: impl Into<ReadFlags>) -> Self {
        Self { label: label.into(), flags: flags.into(), when: OfferWhen::Always }
    }

    /// The choice that the format's own rules give.
    pub(super) fn literal(label: impl Into<String>) -> Self {
        Self::new(label, ReadAs::Literal)
    }

    #[must_use]
    pub(super) fn offered_when(self, when: OfferWhen) -> Self {
        Self { when, ..self }
    }

    fn and(&self, later: &Self) -> Self {
        let label = if self.label.is_empty() {
            later.label.clone()
        } else {
            t!("format-read-both", first = self.label, second = later.label)
        };
        Self {
            label,
            flags: self.flags.clone().merged_with(&later.flags),
            when: self.when.max(later.when),
        }
    }
}

/// A part of a file that can be read in more than one way.
#[derive(Clone, Debug)]
pub(super) struct Ambiguity {
    /// What in the file allows more than one reading.
    pub cause: Diagnostic,
    /// The choice that was used. Its flags give it again, with no question.
    pub own: ReadChoice,
    pub others: Vec<ReadChoice>,
    /// Whether all of these may be wrong. Then the user is asked even if they agree.
    pub is_open_ended: bool,
}

/// One of the readings that a user has to choose between.
#[derive(Clone, Debug)]
pub(crate) struct AlternativeReading {
    pub label: String,
    /// The flags to add to those that the file was read with.
    pub flags: ReadFlags,
    /// `None` if this reading needs a legend first.
    pub loaded: Option<LoadedLevel>,
    pub route: Option<Route>,
}

impl AlternativeReading {
    pub(crate) fn complete_level(&self) -> Option<&Level> {
        self.loaded.as_ref().filter(|it| it.has_ends()).map(|it| &it.level)
    }

    pub(crate) fn answer(&self) -> String {
        match (&self.loaded, &self.route) {
            (None, _) => t!("format-read-needs-legend"),
            (Some(loaded), Some(route)) => loaded.describe_length(route),
            _ if self.complete_level().is_some() => t!("no-route"),
            _ => t!("format-read-needs-ends"),
        }
    }

    fn has_maze_of(&self, other: &Self) -> bool {
        self.loaded.as_ref().map(|it| &it.level.maze)
            == other.loaded.as_ref().map(|it| &it.level.maze)
    }

    fn has_answer_of(&self, other: &Self, only_steps: bool) -> bool {
        let Some((own, others)) = self.complete_level().zip(other.complete_level()) else {
            return false;
        };
        let Some((one, another)) = self.route.as_ref().zip(other.route.as_ref()) else {
            return self.route.is_none() && other.route.is_none();
        };
        let way = |pair: &[Cell]| (pair[0].row.cmp(&pair[1].row), pair[0].col.cmp(&pair[1].col));
        let ways = |route: &Route| route.cells().windows(2).map(way).collect::<Vec<_>>();
        if only_steps {
            one.steps() == another.steps()
        } else if own.maze.size() == others.maze.size() {
            one.cells() == another.cells()
        } else {
            // A margin moves a route without changing it.
            ways(one) == ways(another)
        }
    }
}

/// The result of reading the file once, with one set of flags.
struct TriedReading {
    /// All the choices that led to it, joined into one.
    choice: ReadChoice,
    /// The report without its level, which `result` holds.
    report: ReadReport,
    result: AlternativeReading,
}

impl TriedReading {
    /// If the user `is_asked` in any case, a missing end is no mistake: it can be placed later.
    fn new(choice: ReadChoice, mut report: ReadReport, is_asked: bool) -> Self {
        let can_wait = |error: &Diagnostic| {
            is_asked
                && matches!(
                    error.suggested_fix(),
                    Some(SuggestedFix::GiveStart | SuggestedFix::GiveGoal)
                )
        };
        let loaded = report.loaded.take_if(|_| report.errors.iter().all(can_wait));
        let route = loaded.as_ref().and_then(LoadedLevel::route);
        let result =
            AlternativeReading { label: String::new(), flags: ReadFlags::default(), loaded, route };
        Self { choice, report, result }
    }

    /// A reading with a mistake is not what was meant, unless it only needs a legend.
    fn is_offered(&self, first_has_a_route: bool) -> bool {
        match self.choice.when {
            OfferWhen::Always => self.result.loaded.is_some() || self.report.needs_legend(),
            OfferWhen::ItIsAMaze => self.result.loaded.is_some(),
            OfferWhen::ItHasARoute => self.result.route.is_some(),
            OfferWhen::OnlyItHasARoute => self.result.route.is_some() && !first_has_a_route,
        }
    }

    fn is_open_ended(&self) -> bool {
        self.report.ambiguities.iter().any(|ambiguity| ambiguity.is_open_ended)
    }

    fn agrees_with(&self, other: &Self, only_steps: bool) -> bool {
        self.result.has_maze_of(&other.result)
            || !self.is_open_ended() && self.result.has_answer_of(&other.result, only_steps)
    }

    /// Its ambiguities that lead to another answer.
    fn real_ambiguities<'a>(&'a self, all: &'a [Self]) -> impl Iterator<Item = &'a Ambiguity> {
        let differs = move |other: &ReadChoice| {
            let flags = self.choice.and(other).flags;
            all.iter().any(|it| it.choice.flags.includes(&flags) && !self.agrees_with(it, false))
        };
        let is_real = move |it: &&Ambiguity| it.is_open_ended || it.others.iter().any(differs);
        self.report.ambiguities.iter().filter(is_real)
    }
}

/// Gives the one reading of a file, or else an error that lists the alternatives.
pub(super) fn resolve(
    options: &ReadOptions,
    read: impl Fn(&ReadOptions) -> ReadReport,
) -> ReadReport {
    let first = read(options);
    // The user is asked what the symbols mean before being asked how they are laid out.
    if first.ambiguities.is_empty() || first.needs_legend() {
        return first;
    }
    let (mut cause, symbols) = (first.ambiguities[0].cause.clone(), first.symbols.clone());
    let is_asked = first.ambiguities.iter().any(|ambiguity| ambiguity.is_open_ended);
    let mut all = all_readings(first, options, is_asked, read);
    let has_route = all[0].result.route.is_some();
    let failure = (!all[0].is_offered(has_route)).then(|| all.remove(0).report);
    all.retain(|it| it.is_offered(has_route));
    let is_settled = !is_asked
        && all.first().is_some_and(|first| {
            let agrees = |it| first.agrees_with(it, options.only_steps);
            first.result.loaded.is_some() && !first.is_open_ended() && all.iter().all(agrees)
        });
    if is_settled {
        let TriedReading { report, result, .. } = all.swap_remove(0);
        return ReadReport { loaded: result.loaded, ..report };
    }
    if let Some(failure) = failure.filter(|_| all.iter().all(|it| it.result.loaded.is_none())) {
        return failure;
    }
    let mut picks = Vec::<(usize, ReadChoice)>::new();
    for (index, it) in all.iter().enumerate() {
        if picks.iter().all(|(other, _)| !all[*other].agrees_with(it, false)) {
            let real: Vec<_> = it.real_ambiguities(&all).collect();
            cause = real.first().filter(|_| index == 0).map_or(cause, |it| it.cause.clone());
            picks.push((index, real.iter().fold(it.choice.clone(), |all, it| all.and(&it.own))));
        }
    }
    let result =
        |(index, ReadChoice { label, flags, .. }): (usize, ReadChoice)| AlternativeReading {
            label: capitalized(&label),
            flags,
            loaded: all[index].result.loaded.take(),
            route: all[index].result.route.take(),
        };
    refusal(cause, picks.into_iter().take(MAX_PANES).map(result).collect(), symbols)
}

/// The first reading, and then those that its ambiguities lead to, those with the fewest flags
/// first.
fn all_readings(
    first: ReadReport,
    options: &ReadOptions,
    is_asked: bool,
    read: impl Fn(&ReadOptions) -> ReadReport,
) -> Vec<TriedReading> {
    let (mut all, mut done) =
        (vec![TriedReading::new(ReadChoice::new("", ReadFlags::default()), first, is_asked)], 0);
    while let Some(TriedReading { choice, report, .. }) = all.get(done) {
        let others = report.ambiguities.iter().flat_map(|ambiguity| &ambiguity.others);
        for other in others.map(|other| choice.and(other)).collect::<Vec<_>>() {
            let is_it =
                |flags: &ReadFlags| flags.includes(&other.flags) && other.flags.includes(flags);
            if all.len() < MAX_READINGS && !all.iter().any(|it| is_it(&it.choice.flags)) {
                let report = read(&options.with(&other.flags));
                all.push(TriedReading::new(other, report, is_asked));
            }
        }
        done += 1;
    }
    all
}

fn refusal(
    mut cause: Diagnostic,
    rivals: Vec<AlternativeReading>,
    symbols: Vec<UsedSymbol>,
) -> ReadReport {
    if rivals.len() > 1 {
        cause.message = t!("format-ask-which", cause = cause.message, ways = rivals.len());
    }
    let line = |it: &AlternativeReading| {
        (t!("format-read-with-answer", reading = it.label, answer = it.answer()), it.flags.clone())
    };
    let errors = vec![cause.with_fix(SuggestedFix::PickReading(rivals.iter().map(line).collect()))];
    ReadReport { errors, symbols, alternatives: rivals, ..ReadReport::default() }
}
