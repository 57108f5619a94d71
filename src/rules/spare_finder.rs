//! Finds spare tiles. A tile is spare if the level plays the same with another tile in its place.

use std::collections::VecDeque;

use super::{LevelAnalyser, LevelAnalysis, SolverVerdict};
use crate::maze::{Cell, Level, Tile};

/// A tile to try in place of the one that is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileSwap {
    pub cell: Cell,
    pub tile: Tile,
}

impl TileSwap {
    /// A portal's ends are swapped together.
    pub(crate) fn apply_to(self, Level { header, maze }: &mut Level) {
        let old = std::mem::replace(&mut maze.tiles[self.cell], self.tile);
        if header.tiles.traits(old).is_portal {
            maze.tiles.position(|&it| it == old).inspect(|&end| maze.tiles[end] = self.tile);
        }
    }
}

/// Why a [`SpareFinder`] could not test every swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpareFinderError {
    Unwinnable,
    OutOfWork,
}

/// Tries swaps one at a time, each on the level as it is given, in the steps of a [`LevelAnalyser`].
#[derive(Debug)]
pub(crate) struct SpareFinder {
    level: Level,
    original: Option<LevelAnalysis>,
    /// Analyses the level itself until `original` is known, and then the first swap in `untried`.
    trial: LevelAnalyser,
    untried_count: VecDeque<TileSwap>,
    spare_swaps: Vec<TileSwap>,
    steps_left: usize,
    end: Option<Result<(), SpareFinderError>>,
}

impl SpareFinder {
    /// The swaps for one cell must be next to each other. Only the first that changes nothing is kept.
    pub(crate) fn new(level: &Level, swaps: Vec<TileSwap>, most_steps: usize) -> Self {
        Self {
            level: level.clone(),
            original: None,
            trial: LevelAnalyser::new(level),
            untried_count: swaps.into(),
            spare_swaps: Vec::new(),
            steps_left: most_steps,
            end: None,
        }
    }

    /// Skips the analysis of the unchanged level, for a caller that already has the result.
    pub(crate) fn with_original(mut self, original: LevelAnalysis) -> Self {
        self.note(original);
        self
    }

    /// The swaps so far that change nothing.
    pub(crate) fn spare_swaps(&self) -> &[TileSwap] {
        &self.spare_swaps
    }

    pub(crate) fn untried_count(&self) -> usize {
        self.untried_count.len()
    }

    /// Does a little work, and returns `None` until it has finished. Then every call returns the result.
    pub(crate) fn step(&mut self) -> Option<Result<(), SpareFinderError>> {
        if self.end.is_none() && self.steps_left == 0 {
            self.end = Some(Err(SpareFinderError::OutOfWork));
        } else if self.end.is_none() {
            self.steps_left -= 1;
            let challenge = self.trial.step()?;
            self.note(challenge);
        }
        self.end
    }

    fn note(&mut self, challenge: LevelAnalysis) {
        if let Some(original) = &self.original
            && let Some(swap) = self.untried_count.pop_front()
            && challenge.plays_like(original)
        {
            self.spare_swaps.push(swap);
            self.untried_count.retain(|other| other.cell != swap.cell);
        }
        let verdict = &self.original.get_or_insert(challenge).verdict;
        match (verdict.par(), self.untried_count.front()) {
            (Some(par), Some(swap)) => {
                let mut changed = self.level.clone();
                swap.apply_to(&mut changed);
                self.trial = LevelAnalyser::new(&changed).with_turn_limit(par);
            }
            (Some(_), None) => self.end = Some(Ok(())),
            (None, _) if *verdict == SolverVerdict::Unwinnable => {
                self.end = Some(Err(SpareFinderError::Unwinnable));
            }
            (None, _) => self.end = Some(Err(SpareFinderError::OutOfWork)),
        }
    }
}
