//! The live verdict. It is thrown away the moment the level changes, so it is never stale.

use std::sync::Arc;

use bevy::prelude::default;

use super::Editor;
use crate::{
    game::{
        job::{Job, SMALL_AREA},
        proof::Proof,
        screen::Top,
    },
    lint,
    maze::{Level, Order},
    rules::{Puzzle, Verdict, won_by_waiting},
    search::{Bfs, Route, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Checking,
    NoHostage,
    /// Of a Sandbox maze.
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

#[derive(Default)]
pub struct Survey {
    /// The revision of the document that this is about, once it has begun.
    revision: Option<u64>,
    search: Option<Job<(Option<Route>, Option<String>)>>,
    /// The rescuer's first route.
    pub route: Option<Route>,
    /// The first thing that `check` would warn of.
    pub flaw: Option<String>,
    setup: Option<Job<(Arc<Puzzle>, bool)>>,
    proof: Option<(Proof, bool)>,
}

impl Survey {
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

    pub fn has_searched(&self) -> bool {
        self.revision.is_some() && self.search.is_none()
    }
}

impl Editor {
    pub fn finding(&self) -> Finding {
        let (survey, level) = (&self.survey, self.document.level());
        let proven =
            survey.proof.as_ref().and_then(|(proof, waits)| Some((proof.verdict()?, *waits)));
        match proven {
            _ if level.maze.hostages.is_empty() => Finding::NoHostage,
            _ if survey.revision != Some(self.document.revision()) || !survey.has_searched() => {
                Finding::Checking
            }
            _ if !level.header.mode.has_par() => {
                Finding::Route(survey.route.as_ref().map(Route::steps))
            }
            None => Finding::Checking,
            Some((Verdict::Winnable(moves), true)) => {
                Finding::WonByWaiting { par: moves.len() as u32 }
            }
            Some((Verdict::Winnable(moves), false)) => {
                Finding::Winnable { par: moves.len() as u32 }
            }
            Some((Verdict::Unwinnable, _)) => Finding::Unwinnable,
            Some((Verdict::Unknown, _)) => Finding::Unknown,
        }
    }

    pub(super) fn proven_par(&self) -> Option<u32> {
        match self.finding() {
            Finding::Winnable { par } | Finding::WonByWaiting { par } => Some(par),
            _ => None,
        }
    }
}

pub(super) fn keep_current(editor: Top<&mut Editor>) {
    let Editor { document, survey, drag, dirty, .. } = editor.into_inner().into_inner();
    dirty.mark(&document.take_changed());
    if survey.revision != Some(document.revision()) {
        // Even copying a large maze would delay a stroke, so that waits for the stroke's end.
        let waits = drag.is_some() && document.maze().size().area() > SMALL_AREA;
        *survey = if waits { default() } else { Survey::of(document.level(), document.revision()) };
    }
    if let Some((route, flaw)) = survey.search.as_ref().and_then(Job::poll) {
        (survey.route, survey.flaw, survey.search) = (route, flaw, None);
    }
    if let Some((puzzle, waiting_wins)) = survey.setup.as_ref().and_then(Job::poll) {
        survey.proof = Some((Proof::start(puzzle.clone(), puzzle.start()), waiting_wins));
    }
    if let Some((proof, _)) = &mut survey.proof {
        proof.advance();
    }
}
