//! Decides whether a file that can be read in several ways has one answer.
//!
//! A reader always reads by its rules, and notes a [`Doubt`] where the file may mean something else.
//! It never weighs the readings. Each other one is made here, by reading again with the flags that
//! the doubt names, so the flags that a user is shown are known to give that reading.

use super::{Diagnostic, Flags, Inspection, Loaded, ReadAs, ReadOptions, Remedy, Symbol};
use crate::{
    maze::{Cell, Level},
    search::{MAX_PANES, Route, first_route},
    words::{capitalized, count},
};

/// Doubts multiply, and each reading is a pass over the file.
const MAX_READINGS: usize = 16;

/// One way to read what is in doubt.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    /// A clause, such as "the indent is left out".
    label: String,
    flags: Flags,
    counts: Counts,
}

/// When a reading is worth asking about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Counts {
    Always,
    IfItHasARoute,
    IfOnlyItHasARoute,
}

impl Choice {
    pub(super) fn new(label: impl Into<String>, flags: impl Into<Flags>) -> Self {
        Self { label: label.into(), flags: flags.into(), counts: Counts::Always }
    }

    /// What the rules say.
    pub(super) fn literal(label: impl Into<String>) -> Self {
        Self::new(label, ReadAs::Literal)
    }

    #[must_use]
    pub(super) fn counting(self, counts: Counts) -> Self {
        Self { counts, ..self }
    }

    fn and(&self, later: &Self) -> Self {
        let joint = if self.label.is_empty() { "" } else { ", and " };
        Self {
            label: [&self.label, joint, &later.label].concat(),
            flags: self.flags.clone().and(&later.flags),
            counts: self.counts.max(later.counts),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Doubt {
    /// What in the file allows more than one reading.
    pub cause: Diagnostic,
    /// The reading that the reader made. Its flags give that again, without this doubt.
    pub own: Choice,
    pub others: Vec<Choice>,
    /// Whether the truth may be none of these, so that it is no help if they agree.
    pub is_open: bool,
}

/// One of the readings that a user has to choose between.
#[derive(Clone, Debug)]
pub(crate) struct Rival {
    pub label: String,
    /// In addition to those that the file was read with.
    pub flags: Flags,
    /// `None` if it needs a legend first.
    pub loaded: Option<Loaded>,
    pub route: Option<Route>,
}

impl Rival {
    fn whole(&self) -> Option<&Level> {
        self.loaded.as_ref().filter(|it| it.has_ends()).map(|it| &it.level)
    }

    pub(crate) fn answer(&self) -> String {
        match (&self.loaded, &self.route) {
            (None, _) => "needs a legend".into(),
            (Some(loaded), Some(route)) => loaded.length_of(route),
            _ if self.whole().is_some() => "no route".into(),
            _ => "needs its ends".into(),
        }
    }

    fn has_maze_of(&self, other: &Self) -> bool {
        self.loaded.as_ref().map(|it| &it.level.maze)
            == other.loaded.as_ref().map(|it| &it.level.maze)
    }

    /// A margin moves a route without changing it, so its steps are compared and not its cells.
    fn has_answer_of(&self, other: &Self, only_steps: bool) -> bool {
        let answer = |it: &Self| {
            let step =
                |pair: &[Cell]| (pair[0].row.cmp(&pair[1].row), pair[0].col.cmp(&pair[1].col));
            let steps = |route: &Route| {
                let steps = route.cells().windows(2).map(|pair| (!only_steps).then(|| step(pair)));
                steps.collect::<Vec<_>>()
            };
            it.whole().map(|_| it.route.as_ref().map(steps))
        };
        answer(self).is_some_and(|own| Some(own) == answer(other))
    }
}

/// The one reading of a file, or else an error with its [`Inspection::rivals`].
pub(super) fn settle(
    options: &ReadOptions,
    read: impl Fn(&ReadOptions) -> Inspection,
) -> Inspection {
    let first = read(options);
    // What its symbols are comes before how they are laid out.
    if first.doubts.is_empty() || first.needs_legend() {
        return first;
    }
    let (cause, symbols) = (first.doubts[0].cause.clone(), first.symbols.clone());
    let readings = all_readings(first, options, read);
    let (mut rivals, mut kept) = (Vec::<Rival>::new(), Vec::new());
    let (mut is_open, mut has_route, mut own) = (false, false, None);
    for (index, (choice, mut inspection)) in readings.into_iter().enumerate() {
        let Choice { label, flags, counts } =
            inspection.doubts.iter().fold(choice, |all, doubt| all.and(&doubt.own));
        if !inspection.errors.is_empty() && !inspection.needs_legend() {
            own = own.or(Some(inspection).filter(|_| index == 0));
            continue;
        }
        let loaded = inspection.loaded.take().filter(|_| inspection.errors.is_empty());
        let route =
            loaded.as_ref().filter(|it| it.has_ends()).and_then(|it| first_route(&it.level));
        has_route |= index == 0 && route.is_some();
        let rival = Rival { label: capitalized(&label), flags, loaded, route };
        let does_count = match counts {
            Counts::Always => true,
            Counts::IfItHasARoute => rival.route.is_some(),
            Counts::IfOnlyItHasARoute => rival.route.is_some() && !has_route,
        };
        let is_guess = inspection.doubts.iter().any(|doubt| doubt.is_open);
        let repeats = |it: &Rival| {
            it.has_maze_of(&rival) || !is_open && it.has_answer_of(&rival, options.only_steps)
        };
        if does_count && !rivals.iter().any(repeats) {
            is_open |= is_guess;
            rivals.push(rival);
            kept.push(inspection);
        }
    }
    match (own, &mut rivals[..]) {
        (_, [Rival { loaded: loaded @ Some(_), .. }]) if !is_open => {
            Inspection { loaded: loaded.take(), symbols: Vec::new(), ..kept.remove(0) }
        }
        (Some(own), [] | [Rival { loaded: None, .. }]) => own,
        _ => refusal(cause, rivals, symbols),
    }
}

/// The first reading, and then the others with the choices that lead to them, the nearest first.
fn all_readings(
    first: Inspection,
    options: &ReadOptions,
    read: impl Fn(&ReadOptions) -> Inspection,
) -> Vec<(Choice, Inspection)> {
    let mut readings = vec![(Choice::new("", Flags::default()), first)];
    let mut done = 0;
    while let Some((choice, inspection)) = readings.get(done) {
        let others = inspection.doubts.iter().flat_map(|doubt| &doubt.others);
        for other in others.map(|other| choice.and(other)).collect::<Vec<_>>() {
            if readings.len() < MAX_READINGS && readings.iter().all(|it| it.0.flags != other.flags)
            {
                let inspection = read(&options.with(&other.flags));
                readings.push((other, inspection));
            }
        }
        done += 1;
    }
    readings
}

fn refusal(mut cause: Diagnostic, mut rivals: Vec<Rival>, symbols: Vec<Symbol>) -> Inspection {
    rivals.truncate(MAX_PANES);
    if rivals.len() > 1 {
        cause.message += &format!(", so the file can be read in {}", count(rivals.len(), "way"));
    }
    let line = |it: &Rival| (format!("{} ({})", it.label, it.answer()), it.flags.clone());
    let errors = vec![cause.with_remedy(Remedy::Pick(rivals.iter().map(line).collect()))];
    Inspection { errors, symbols, rivals, ..Inspection::default() }
}
