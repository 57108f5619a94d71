//! One interface to the two solvers, so that a caller need not know a level's mode.

use super::detour::{self, DetourBoard};
use super::{Puzzle, SolverVerdict, TurnSolver};
use crate::maze::Level;

#[derive(Debug)]
pub(crate) enum LevelSolver {
    Turns(Box<TurnSolver>),
    Walls(Box<detour::DetourSolver>),
}

impl LevelSolver {
    pub(crate) fn new(level: &Level) -> Self {
        if level.header.mode.places_walls() {
            Self::Walls(Box::new(detour::DetourSolver::new(&DetourBoard::new(level))))
        } else {
            Self::Turns(Box::new(TurnSolver::from_start(Puzzle::new(level))))
        }
    }

    /// Tries up to `positions` positions. Once there is a verdict, every call returns it.
    pub(crate) fn advance(&mut self, positions: usize) -> Option<SolverVerdict> {
        match self {
            Self::Turns(solver) => solver.advance(positions),
            Self::Walls(solver) => solver.advance(positions),
        }
    }

    pub(crate) fn finish(mut self) -> SolverVerdict {
        self.advance(usize::MAX).unwrap_or(SolverVerdict::Unknown)
    }
}
