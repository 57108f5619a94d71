//! Makes a trace of someone else's search, so that it is shown as ours are.

use std::sync::Arc;

use super::{Referee, TieRule};
use crate::maze::{Cell, NeighbourOrder, edit::SignedCell};
use crate::search::{
    Algorithm, FrontierKind, RefereeRuling, SearchProblem, StopRule, Terrain, Trace,
    event::SearchEvent, recorder::Recorder,
};
use crate::words::count;

/// The cells that someone says their search took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SubmittedSearch {
    /// One of [`Algorithm::REFEREED`].
    pub algorithm: &'static Algorithm,
    pub cells: Vec<SignedCell>,
}

impl SubmittedSearch {
    /// The trace of these cells, up to the first one that is wrong.
    pub(crate) fn trace(&self, terrain: &Arc<Terrain>, start: Cell) -> Trace {
        let Self { algorithm, cells } = self;
        let problem = SearchProblem {
            stop: StopRule::Taken,
            ..SearchProblem::new(terrain, start, NeighbourOrder::default())
        };
        let mut recorder = Recorder::new(algorithm, &problem);
        let mut referee = Referee::new(algorithm, terrain.clone(), start, TieRule::Loose);
        let outcome =
            referee.follow_watching(cells.iter().copied(), |it| it.record_last_step(&mut recorder));
        let listed = count(referee.taken.len(), "cell");
        let ruling = match &outcome {
            Ok(()) => {
                // A list may stop short of a hostage that is in sight.
                if let Some(hostage) = referee.hostage_in_sight().filter(|_| !referee.is_over()) {
                    referee.taken.push(hostage);
                    referee.last_added.clear();
                    referee.record_last_step(&mut recorder);
                }
                let words =
                    format!("Your {listed} came in an order that {} allows.", algorithm.subject);
                RefereeRuling { message: words, wrong: None, legal: Vec::new() }
            }
            Err(fault) => {
                recorder.halt();
                let right = count(fault.step - 1, "cell");
                let words = format!("After {right}, yours goes wrong. {}", fault.message);
                let wrong = fault.given.and_then(|given| given.to_cell(terrain.size()));
                RefereeRuling { message: words, wrong, legal: fault.legal.clone() }
            }
        };
        let (route, complete) = (referee.route(), outcome.is_ok());
        Trace { route, complete, ruling: Some(ruling), ..recorder.finish() }
    }
}

impl Referee {
    /// Tells a recorder of the last cell taken.
    fn record_last_step(&self, recorder: &mut Recorder) {
        let Some(taken) = self.taken.last().and_then(|&cell| self.reached(cell)) else { return };
        let index = self.terrain.index(taken.cell);
        let is_hostage = self.is_hostage(taken.cell);
        // A recorder begins with the start on the path, and knows if it is a hostage.
        if taken.parent.is_none() && (is_hostage || self.algorithm.frontier == FrontierKind::Path) {
            return;
        }
        if self.algorithm.frontier == FrontierKind::Path {
            while recorder.current().is_some_and(|cell| Some(cell) != taken.parent) {
                recorder.note_event(SearchEvent::Leave);
            }
            recorder.note_event(SearchEvent::Enter(index));
        } else {
            recorder.note_event(SearchEvent::Take(index));
            for joined in self.last_added.iter().filter_map(|&cell| self.reached(cell)) {
                let (index, rank) = (self.terrain.index(joined.cell), joined.rank());
                recorder.note_event(SearchEvent::Join { index, rank });
            }
        }
        if is_hostage {
            recorder.note_event(SearchEvent::Arrive(index));
        }
    }
}
