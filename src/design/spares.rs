//! "What is spare here?": the pieces and inner walls that a level plays the same without.

use super::DesignError;
use super::limits::{MAX_STEPS, STEPS_PER_SLICE, check_limits};
use crate::maze::{Cell, Level, Tile};
use crate::rules::{SpareFinder, SpareFinderError, TileSwap, review};
use crate::words::all_of;

/// Tests each cell alone. If two pieces do the same job, both are spare, but only one may go.
#[derive(Debug)]
pub(crate) struct SpareTileSearch {
    level: Level,
    finder: SpareFinder,
    swaps: usize,
    found: Vec<Cell>,
    end: Option<Result<(), SpareFinderError>>,
}

impl SpareTileSearch {
    pub(crate) fn new(level: &Level) -> Result<Self, DesignError> {
        Self::limited_to(level, MAX_STEPS)
    }

    pub(super) fn limited_to(level: &Level, steps: usize) -> Result<Self, DesignError> {
        check_limits(level)?;
        // The pieces matter most, so they come before the work can run out.
        let swaps = [review::piece_swaps(&level.maze), review::wall_swaps(&level.maze)].concat();
        Ok(Self {
            level: level.clone(),
            swaps: swaps.len(),
            finder: SpareFinder::new(level, swaps, steps),
            found: Vec::new(),
            end: None,
        })
    }

    /// Does a slice of the work, and says whether it is finished.
    pub(crate) fn advance(&mut self) -> bool {
        self.end = (0..STEPS_PER_SLICE).find_map(|_| self.finder.step());
        self.found
            .extend(self.finder.spare_swaps()[self.found.len()..].iter().map(|swap| swap.cell));
        self.end.is_some()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let tried = self.swaps - self.finder.untried_count();
        if self.end.is_some() { 1.0 } else { tried as f32 / (self.swaps + 1) as f32 }
    }

    /// The spare cells so far: the pieces and then the walls, each in reading order.
    pub(crate) fn spare_cells(&self) -> &[Cell] {
        &self.found
    }

    /// What is on each of the cells that are [found](Self::found).
    pub(crate) fn tile_names(&self) -> impl Iterator<Item = String> {
        self.finder.spare_swaps().iter().map(|&TileSwap { cell, tile }| {
            let name = self.level.header.tiles.label(self.level.maze.tiles[cell]);
            if tile == Tile::Wall { t!("design-spare-wall-like", tile = name) } else { name }
        })
    }

    /// The result, in one short sentence.
    pub(crate) fn summary(&self) -> String {
        match (self.end, self.found.is_empty()) {
            (Some(Ok(())), true) => t!("design-spare-none"),
            (Some(Ok(())), false) => t!("design-spare-found", things = self.tally()),
            (Some(Err(SpareFinderError::Unwinnable)), _) => {
                t!("design-spare-unwinnable")
            }
            (Some(Err(SpareFinderError::OutOfWork)), true) => {
                t!("design-spare-gave-up")
            }
            (Some(Err(SpareFinderError::OutOfWork)), false) => {
                t!("design-spare-partly-found", things = self.tally())
            }
            (None, _) => t!("design-spare-looking"),
        }
    }

    /// "a crate and 3 walls".
    fn tally(&self) -> String {
        let mut counts: Vec<(String, Tile, usize)> = Vec::new();
        for (name, &cell) in self.tile_names().zip(&self.found) {
            match counts.iter_mut().find(|(known, ..)| *known == name) {
                Some((.., count)) => *count += 1,
                None => counts.push((name, self.level.maze.tiles[cell], 1)),
            }
        }
        all_of(counts.into_iter().map(|(name, tile, count)| match (tile, count) {
            (Tile::Guard, 1) => t!("design-spare-guard"),
            _ => t!("design-spare-count", tile = name, count = count),
        }))
    }
}
