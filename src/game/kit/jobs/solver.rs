//! Runs the solver in short slices, so that it never holds up a frame, even in a browser's one
//! thread, and stops soon after its answer is no longer wanted.

use std::sync::Arc;

use super::BackgroundJob;
use crate::game::prelude::*;
use crate::pausable::pause;
use crate::rules::{
    LevelSolver, TurnSolver,
    detour::{self, LongestDetour},
};

/// A run of the solver. Call `advance` in every frame until it has a verdict.
pub(crate) enum SolverJob {
    Pending(BackgroundJob<SolverVerdict>),
    Done(SolverVerdict),
}

impl SolverJob {
    pub(crate) fn start(puzzle: Arc<Puzzle>, from: GameState) -> Self {
        Self::by(|| LevelSolver::Turns(Box::new(TurnSolver::new(puzzle, from))))
    }

    /// Finds the longest route that the remaining walls can force.
    pub(crate) fn from_detour(detour: DetourBoard) -> Self {
        Self::by(move || LevelSolver::Walls(Box::new(detour::DetourSolver::new(&detour))))
    }

    /// Solves a level from its start.
    pub(crate) fn from_level(level: &Level) -> Self {
        let level = level.clone();
        Self::by(move || LevelSolver::new(&level))
    }

    fn by(prover: impl FnOnce() -> LevelSolver + Send + 'static) -> Self {
        Self::Pending(BackgroundJob::spawn_pausable(async {
            let mut solver = prover();
            loop {
                // A state of a large maze takes milliseconds, so it pauses every few.
                match solver.advance(4) {
                    Some(verdict) => return verdict,
                    None => pause().await,
                }
            }
        }))
    }

    pub(crate) fn advance(&mut self) {
        if let Self::Pending(job) = self
            && let Some(verdict) = job.poll()
        {
            *self = Self::Done(verdict);
        }
    }

    pub(crate) fn verdict(&self) -> Option<&SolverVerdict> {
        match self {
            Self::Pending(_) => None,
            Self::Done(verdict) => Some(verdict),
        }
    }

    /// The fewest moves that win, once they are known.
    pub(crate) fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Done(SolverVerdict::Winnable(moves)) => Some(moves),
            _ => None,
        }
    }

    /// A Detour's best walls, once they are known.
    pub(crate) fn best_walls(&self) -> Option<&LongestDetour> {
        if let Self::Done(SolverVerdict::Longest(best)) = self { Some(best) } else { None }
    }
}
