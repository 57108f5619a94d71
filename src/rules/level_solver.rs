//! One interface to the two solvers, so that a caller need not know a level's mode.

use super::{
    Puzzle, Solver, Verdict,
    detour::{self, Detour},
};
use crate::maze::Level;

#[derive(Debug)]
pub(crate) enum Prover {
    Turns(Box<Solver>),
    Walls(Box<detour::Solver>),
}

impl Prover {
    pub(crate) fn of(level: &Level) -> Self {
        if level.header.mode.places_walls() {
            Self::Walls(Box::new(detour::Solver::of(&Detour::new(level))))
        } else {
            Self::Turns(Box::new(Solver::of(Puzzle::new(level))))
        }
    }

    /// Tries up to `positions` positions. Once there is a verdict, every call returns it.
    pub(crate) fn advance(&mut self, positions: usize) -> Option<Verdict> {
        match self {
            Self::Turns(solver) => solver.advance(positions),
            Self::Walls(solver) => solver.advance(positions),
        }
    }

    pub(crate) fn finish(mut self) -> Verdict {
        self.advance(usize::MAX).unwrap_or(Verdict::Unknown)
    }
}
