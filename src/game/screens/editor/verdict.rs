//! The live verdict. It is thrown away the moment the level changes, so it is never stale.

use std::sync::Arc;

use bevy::prelude::default;

use super::Editor;
use crate::{
    design::lint,
    game::kit::{
        jobs::{Job, Proof, SMALL_AREA},
        stack::Top,
    },
    library::Par,
    maze::Level,
    rules::{
        self, Puzzle,
        detour::{Detour, greedy_steps},
        won_by_waiting,
    },
    search::{Route, first_route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Checking,
    /// With a mistake in its header, any other verdict may be on the wrong level.
    InDoubt,
    NoHostage,
    /// In a mode with no par, or a Detour with no route.
    Route(Option<usize>),
    Winnable {
        par: u32,
        by_waiting: bool,
    },
    Longest {
        par: u32,
        /// Whether greed finds it too, if greed was tried.
        falls_to_greed: Option<bool>,
    },
    Unwinnable,
    Unknown,
}

/// The searches and the proof behind a verdict.
#[derive(Default)]
pub(crate) struct Checker {
    /// The revision of the document that this is about, once it has begun.
    revision: Option<u64>,
    search: Option<Job<(Option<Route>, Option<String>)>>,
    /// The rescuer's first route.
    pub route: Option<Route>,
    /// The first thing that `check` would warn of.
    pub flaw: Option<String>,
    naive_job: Option<Job<Obvious>>,
    obvious: Option<Obvious>,
    proof: Option<Proof>,
}

/// What comes of playing a level with no thought.
#[derive(Clone, Copy, PartialEq)]
struct Obvious {
    waiting_wins: bool,
    /// The steps that a Detour reaches if each wall is placed where it helps most.
    greedy_steps: Option<u32>,
}

/// Greed tries every cell of a route for every wall, which on a larger board would take long.
const MOST_GREED: usize = 20_000;

impl Obvious {
    fn of(level: &Level) -> Self {
        let is_detour = level.header.mode.places_walls();
        let work = level.maze.size().area().saturating_mul(level.header.walls as usize);
        let detour = (is_detour && work <= MOST_GREED).then(|| Detour::new(level));
        let waiting_wins = !is_detour && won_by_waiting(&Puzzle::new(level));
        Self { waiting_wins, greedy_steps: detour.as_ref().and_then(greedy_steps) }
    }
}

impl Checker {
    fn of(level: &Level, revision: u64) -> Self {
        let level = Arc::new(level.clone());
        let searched = level.clone();
        let search = Job::sized(level.maze.size().area(), move || {
            let flaw = lint::of_layout(&searched).into_iter().next().map(|lint| lint.message);
            (first_route(&searched), flaw)
        });
        let has_par = level.header.mode.has_par();
        let proof = has_par.then(|| Proof::of(&level));
        let naive_job = has_par.then(|| Job::spawn(move || Obvious::of(&level)));
        Self { revision: Some(revision), search: Some(search), naive_job, proof, ..default() }
    }

    pub(crate) fn has_searched(&self) -> bool {
        self.revision.is_some() && self.search.is_none()
    }
}

impl Editor {
    pub(crate) fn verdict(&self) -> Verdict {
        let (checker, level) = (&self.checker, self.document.level());
        let proven = checker.proof.as_ref().and_then(Proof::verdict).zip(checker.obvious);
        match proven {
            _ if self.mistake().is_some() => Verdict::InDoubt,
            _ if level.maze.hostages.is_empty() => Verdict::NoHostage,
            _ if checker.revision != Some(self.document.revision()) || !checker.has_searched() => {
                Verdict::Checking
            }
            _ if !level.header.mode.has_par() => {
                Verdict::Route(checker.route.as_ref().map(Route::steps))
            }
            None => Verdict::Checking,
            Some((rules::Verdict::Winnable(moves), naive)) => {
                Verdict::Winnable { par: moves.len() as u32, by_waiting: naive.waiting_wins }
            }
            Some((rules::Verdict::Longest(best), naive)) => Verdict::Longest {
                par: best.steps,
                falls_to_greed: naive.greedy_steps.map(|steps| steps == best.steps),
            },
            Some((rules::Verdict::Unwinnable, _)) if !level.header.mode.has_turns() => {
                Verdict::Route(None)
            }
            Some((rules::Verdict::Unwinnable, _)) => Verdict::Unwinnable,
            Some((rules::Verdict::Unknown, _)) => Verdict::Unknown,
        }
    }

    pub(super) fn par(&self) -> Par {
        let level = self.document.level();
        match self.verdict() {
            Verdict::InDoubt => Par::Stated(level.header.par),
            _ if !level.header.mode.has_par() => Par::Stated(None),
            Verdict::Winnable { par, .. } | Verdict::Longest { par, .. } => Par::Proven(par),
            Verdict::Unwinnable | Verdict::NoHostage | Verdict::Route(_) => Par::Unwinnable,
            Verdict::Checking | Verdict::Unknown => Par::Stated(level.header.par),
        }
    }
}

pub(super) fn keep_current(editor: Top<&mut Editor>) {
    let Editor { document, checker, drag, dirty, .. } = editor.into_inner().into_inner();
    dirty.mark(&document.take_changed());
    if checker.revision != Some(document.revision()) {
        // Even copying a large maze would delay a stroke, so that waits for the stroke's end.
        let waits = drag.is_some() && document.maze().size().area() > SMALL_AREA;
        *checker =
            if waits { default() } else { Checker::of(document.level(), document.revision()) };
    }
    if let Some((route, flaw)) = checker.search.as_ref().and_then(Job::poll) {
        (checker.route, checker.flaw, checker.search) = (route, flaw, None);
    }
    checker.obvious = checker.obvious.or_else(|| checker.naive_job.as_ref()?.poll());
    if let Some(proof) = &mut checker.proof {
        proof.advance();
    }
}
