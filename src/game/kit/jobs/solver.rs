//! Runs the solver in short slices, so that it never holds up a frame, even in a browser's one
//! thread, and stops soon after its answer is no longer wanted.

use std::sync::Arc;

use super::{Job, slice};
use crate::{
    maze::Level,
    rules::{
        Move, Prover, Puzzle, Solver, State, Verdict,
        detour::{self, Best, Detour},
    },
};

/// A run of the solver. Call `advance` in every frame until it has a verdict.
pub(crate) enum Proof {
    Pending(Job<(Prover, Option<Verdict>)>),
    Done(Verdict),
}

impl Proof {
    pub(crate) fn start(puzzle: Arc<Puzzle>, from: State) -> Self {
        Self::by(|| Prover::Turns(Box::new(Solver::new(puzzle, from))))
    }

    /// Finds the longest route that the remaining walls can force.
    pub(crate) fn of_detour(detour: Detour) -> Self {
        Self::by(move || Prover::Walls(Box::new(detour::Solver::of(&detour))))
    }

    /// Solves a level from its start.
    pub(crate) fn of(level: &Level) -> Self {
        let level = level.clone();
        Self::by(move || Prover::of(&level))
    }

    fn by(prover: impl FnOnce() -> Prover + Send + 'static) -> Self {
        Self::Pending(Job::spawn(|| prove(prover())))
    }

    pub(crate) fn advance(&mut self) {
        if let Self::Pending(job) = self
            && let Some((solver, verdict)) = job.poll()
        {
            *self = verdict.map_or_else(|| Self::Pending(Job::spawn(|| prove(solver))), Self::Done);
        }
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Pending(_) => None,
            Self::Done(verdict) => Some(verdict),
        }
    }

    /// The fewest moves that win, once they are known.
    pub(crate) fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Done(Verdict::Winnable(moves)) => Some(moves),
            _ => None,
        }
    }

    /// A Detour's best walls, once they are known.
    pub(crate) fn best(&self) -> Option<&Best> {
        if let Self::Done(Verdict::Longest(best)) = self { Some(best) } else { None }
    }
}

fn prove(mut solver: Prover) -> (Prover, Option<Verdict>) {
    // A state of a large maze takes milliseconds, so the clock is read every few.
    let verdict = slice(|| solver.advance(4));
    (solver, verdict)
}
