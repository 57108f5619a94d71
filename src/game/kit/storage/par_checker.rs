//! A file's `par` may be older than its maze, so the solver checks each level in a list that shows.

use std::ops::Range;

use crate::game::kit::jobs::{SMALL_MAZE_CELLS, SolverJob};
use crate::game::prelude::*;

/// Checks pars one by one, and holds the index of the entry that it is working on. Make a new one
/// when the list changes.
#[derive(Default)]
pub(crate) struct ParChecker(Option<(usize, SolverJob)>);

impl ParChecker {
    pub(crate) fn advance(&mut self, entries: &mut [LevelEntry], mut shown: Range<usize>) {
        if let Some((index, proof)) = &mut self.0 {
            proof.advance();
            let (Some(verdict), entry) = (proof.verdict(), &mut entries[*index]) else { return };
            entry.proven =
                entry.level().ok().map(|level| KnownPar::from_verdict(level, Some(verdict)));
        }
        self.0 = shown.find_map(|index| {
            let level = entries[index].level().ok().filter(|_| entries[index].proven.is_none())?;
            let is_worth_it =
                level.header.mode.has_par() && level.maze.size().area() <= SMALL_MAZE_CELLS;
            is_worth_it.then(|| (index, SolverJob::from_level(level)))
        });
    }
}
