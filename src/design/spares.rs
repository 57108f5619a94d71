//! "What is spare here?": the pieces and inner walls that a level plays the same without.

use super::DesignError;
use super::limits::{MAX_STEPS, STEPS_PER_SLICE, check_limits};
use crate::maze::{Cell, Level, Tile};
use crate::rules::{SpareFinder, SpareFinderError, TileSwap, review};
use crate::words::{count, list};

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
            let name = self.level.header.tiles.name(self.level.maze.tiles[cell]);
            if tile == Tile::Wall { format!("wall-like {name}") } else { name.into() }
        })
    }

    /// The result, in one short sentence.
    pub(crate) fn summary(&self) -> String {
        match (self.end, self.found.is_empty()) {
            (Some(Ok(())), true) => "Nothing is spare.".into(),
            (Some(Ok(())), false) => format!("Spare: {}.", self.tally()),
            (Some(Err(SpareFinderError::Unwinnable)), _) => {
                "Cannot tell: the level cannot be won.".into()
            }
            (Some(Err(SpareFinderError::OutOfWork)), true) => {
                "Cannot tell: the proofs take too long.".into()
            }
            (Some(Err(SpareFinderError::OutOfWork)), false) => {
                format!("Spare: {}, and perhaps more.", self.tally())
            }
            (None, _) => "Looking for what is spare.".into(),
        }
    }

    /// "a crate and 3 walls".
    fn tally(&self) -> String {
        let mut counts: Vec<(String, usize)> = Vec::new();
        for name in self.tile_names() {
            match counts.iter_mut().find(|(known, _)| *known == name) {
                Some((_, number)) => *number += 1,
                None => counts.push((name, 1)),
            }
        }
        let phrase = |(name, number): (String, usize)| match (&*name, number) {
            ("guard", 1) => "the guard".into(),
            (_, 1) => format!("a {name}"),
            _ => count(number, &name),
        };
        list(counts.into_iter().map(phrase), "and")
    }
}
