//! The live verdict. It is thrown away the moment the level changes, so it is never stale.

use std::sync::Arc;

use bevy::prelude::default;

use super::Editor;
use crate::{
    game::kit::{
        jobs::{Job, Proof, SMALL_AREA},
        stack::Top,
        storage::Par,
    },
    lint,
    maze::{Level, Order},
    rules::{self, Puzzle, won_by_waiting},
    search::{Bfs, Route, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Checking,
    NoHostage,
    /// In a mode with no par.
    Route(Option<usize>),
    Winnable {
        par: u32,
    },
    WonByWaiting {
        par: u32,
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
    /// Each of these two has whether waiting alone wins.
    setup: Option<Job<(Arc<Puzzle>, bool)>>,
    proof: Option<(Proof, bool)>,
}

impl Checker {
    fn of(level: &Level, revision: u64) -> Self {
        let level = Arc::new(level.clone());
        let searched = level.clone();
        let search = Job::sized(level.maze.size().area(), move || {
            let (terrain, start) = (Terrain::first_seen(&searched), searched.maze.rescuer);
            let flaw = lint::of_layout(&searched).into_iter().next().map(|lint| lint.message);
            (Bfs::default().route(&terrain, start, Order::default()), flaw)
        });
        let setup = level.header.mode.has_par().then(|| {
            Job::spawn(move || {
                let puzzle = Puzzle::new(&level);
                let waiting_wins = won_by_waiting(&puzzle);
                (Arc::new(puzzle), waiting_wins)
            })
        });
        Self { revision: Some(revision), search: Some(search), setup, ..default() }
    }

    pub(crate) fn has_searched(&self) -> bool {
        self.revision.is_some() && self.search.is_none()
    }
}

impl Editor {
    pub(crate) fn verdict(&self) -> Verdict {
        let (checker, level) = (&self.checker, self.document.level());
        let proven =
            checker.proof.as_ref().and_then(|(proof, waits)| Some((proof.verdict()?, *waits)));
        match proven {
            _ if level.maze.hostages.is_empty() => Verdict::NoHostage,
            _ if checker.revision != Some(self.document.revision()) || !checker.has_searched() => {
                Verdict::Checking
            }
            _ if !level.header.mode.has_par() => {
                Verdict::Route(checker.route.as_ref().map(Route::steps))
            }
            None => Verdict::Checking,
            Some((rules::Verdict::Winnable(moves), true)) => {
                Verdict::WonByWaiting { par: moves.len() as u32 }
            }
            Some((rules::Verdict::Winnable(moves), false)) => {
                Verdict::Winnable { par: moves.len() as u32 }
            }
            Some((rules::Verdict::Unwinnable, _)) => Verdict::Unwinnable,
            Some((rules::Verdict::Unknown, _)) => Verdict::Unknown,
        }
    }

    pub(super) fn par(&self) -> Par {
        let level = self.document.level();
        match self.verdict() {
            _ if !level.header.mode.has_par() => Par::Stated(None),
            Verdict::Winnable { par } | Verdict::WonByWaiting { par } => Par::Proven(par),
            Verdict::Unwinnable | Verdict::NoHostage => Par::Unwinnable,
            Verdict::Checking | Verdict::Unknown | Verdict::Route(_) => {
                Par::Stated(level.header.par)
            }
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
    if let Some((puzzle, waiting_wins)) = checker.setup.as_ref().and_then(Job::poll) {
        checker.proof = Some((Proof::start(puzzle.clone(), puzzle.start()), waiting_wins));
    }
    if let Some((proof, _)) = &mut checker.proof {
        proof.advance();
    }
}
