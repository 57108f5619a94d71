//! Finds spare tiles. A tile is spare if the level plays the same with another tile in its place.

use std::collections::VecDeque;

use super::{Challenge, Trial, Verdict};
use crate::maze::{Cell, Level, Tile};

/// A tile to try in place of the one that is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swap {
    pub cell: Cell,
    pub tile: Tile,
}

/// Why a [`SpareFinder`] could not test every swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Unwinnable,
    OutOfWork,
}

/// Tries swaps one at a time, each on the level as it is given, in the steps of a [`LevelAnalyser`].
#[derive(Debug)]
pub(crate) struct Sieve {
    level: Level,
    original: Option<Challenge>,
    /// Analyses the level itself until `original` is known, and then the first swap in `untried`.
    trial: Trial,
    untried: VecDeque<Swap>,
    idle: Vec<Swap>,
    steps_left: usize,
    end: Option<Result<(), Doubt>>,
}

impl Sieve {
    /// The swaps for one cell must be next to each other. Only the first that changes nothing is kept.
    pub(crate) fn new(level: &Level, swaps: Vec<Swap>, most_steps: usize) -> Self {
        Self {
            level: level.clone(),
            original: None,
            trial: Trial::of(level),
            untried: swaps.into(),
            idle: Vec::new(),
            steps_left: most_steps,
            end: None,
        }
    }

    /// Skips the analysis of the unchanged level, for a caller that already has the result.
    pub(crate) fn knowing(mut self, original: Challenge) -> Self {
        self.note(original);
        self
    }

    /// The swaps so far that change nothing.
    pub(crate) fn idle(&self) -> &[Swap] {
        &self.idle
    }

    pub(crate) fn untried(&self) -> usize {
        self.untried.len()
    }

    /// Does a little work, and returns `None` until it has finished. Then every call returns the result.
    pub(crate) fn step(&mut self) -> Option<Result<(), Doubt>> {
        if self.end.is_none() && self.steps_left == 0 {
            self.end = Some(Err(Doubt::OutOfWork));
        } else if self.end.is_none() {
            self.steps_left -= 1;
            let challenge = self.trial.step()?;
            self.note(challenge);
        }
        self.end
    }

    fn note(&mut self, challenge: Challenge) {
        if let Some(original) = &self.original
            && let Some(swap) = self.untried.pop_front()
            && challenge.plays_like(original)
        {
            self.idle.push(swap);
            self.untried.retain(|other| other.cell != swap.cell);
        }
        let verdict = &self.original.get_or_insert(challenge).verdict;
        match (verdict.par(), self.untried.front()) {
            (Some(par), Some(swap)) => {
                let mut changed = self.level.clone();
                changed.maze.tiles[swap.cell] = swap.tile;
                self.trial = Trial::of(&changed).within(par);
            }
            (Some(_), None) => self.end = Some(Ok(())),
            (None, _) if *verdict == Verdict::Unwinnable => self.end = Some(Err(Doubt::Unwinnable)),
            (None, _) => self.end = Some(Err(Doubt::OutOfWork)),
        }
    }
}
