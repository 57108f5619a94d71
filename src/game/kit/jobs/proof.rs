//! Runs the solver in short slices, so that it never holds up a frame, even in a browser's one
//! thread, and stops soon after its answer is no longer wanted.

use std::{sync::Arc, time::Duration};

use web_time::Instant;

use super::Job;
use crate::{
    maze::Level,
    rules::{Puzzle, Solver, State, Verdict},
};

/// Half a frame in a browser. On a worker thread, only how soon a stale proof is dropped.
const SLICE: Duration = Duration::from_millis(if cfg!(target_family = "wasm") { 8 } else { 100 });

pub(crate) enum Proof {
    Pending(Job<(Box<Solver>, Option<Verdict>)>),
    Done(Verdict),
}

impl Proof {
    pub(crate) fn start(puzzle: Arc<Puzzle>, from: State) -> Self {
        Self::Pending(Job::spawn(|| slice(Box::new(Solver::new(puzzle, from)))))
    }

    /// From a level's start.
    pub(crate) fn of(level: &Level) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        Self::start(puzzle.clone(), puzzle.start())
    }

    pub(crate) fn advance(&mut self) {
        if let Self::Pending(job) = self
            && let Some((solver, verdict)) = job.poll()
        {
            *self = verdict.map_or_else(|| Self::Pending(Job::spawn(|| slice(solver))), Self::Done);
        }
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Pending(_) => None,
            Self::Done(verdict) => Some(verdict),
        }
    }

    /// The fewest moves that win, once they are known.
    pub(crate) fn solution(&self) -> Option<&[crate::rules::Move]> {
        match self {
            Self::Done(Verdict::Winnable(moves)) => Some(moves),
            _ => None,
        }
    }
}

fn slice(mut solver: Box<Solver>) -> (Box<Solver>, Option<Verdict>) {
    let start = Instant::now();
    loop {
        // A state of a large maze takes milliseconds, so the clock is read every few.
        let verdict = solver.advance(4);
        if verdict.is_some() || start.elapsed() > SLICE {
            return (solver, verdict);
        }
    }
}
