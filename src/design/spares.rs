//! "What is spare here?": the pieces and inner walls that a level plays the same without.

use super::limits::{MOST_STEPS, SLICE, check_limits};
use crate::{
    maze::{Cell, Grid, Level, Tile},
    rules::{Doubt, Sieve, Swap, review},
    words::{count, list},
};

/// Each cell is judged alone, so of two that do one job, both are spare but only one may go.
#[derive(Debug)]
pub(crate) struct Spares {
    tiles: Grid<Tile>,
    sieve: Sieve,
    swaps: usize,
    found: Vec<Cell>,
    end: Option<Result<(), Doubt>>,
}

impl Spares {
    /// The error is a sentence for a notice.
    pub(crate) fn new(level: &Level) -> Result<Self, String> {
        Self::limited_to(level, MOST_STEPS)
    }

    pub(super) fn limited_to(level: &Level, steps: usize) -> Result<Self, String> {
        check_limits(level)?;
        // The pieces matter most, so they come before the work can run out.
        let swaps = [review::piece_swaps(&level.maze), review::wall_swaps(&level.maze)].concat();
        Ok(Self {
            tiles: level.maze.tiles.clone(),
            swaps: swaps.len(),
            sieve: Sieve::new(level, swaps, steps),
            found: Vec::new(),
            end: None,
        })
    }

    /// Does a slice of the work, and says whether it is finished.
    pub(crate) fn advance(&mut self) -> bool {
        self.end = (0..SLICE).find_map(|_| self.sieve.step());
        self.found.extend(self.sieve.idle()[self.found.len()..].iter().map(|swap| swap.cell));
        self.end.is_some()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let tried = self.swaps - self.sieve.untried();
        if self.end.is_some() { 1.0 } else { tried as f32 / (self.swaps + 1) as f32 }
    }

    /// So far: the pieces and then the walls, each in reading order.
    pub(crate) fn found(&self) -> &[Cell] {
        &self.found
    }

    /// What is on each of the cells that are [found](Self::found).
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.sieve.idle().iter().map(|&Swap { cell, tile }| match (self.tiles[cell], tile) {
            (Tile::Crate, Tile::Wall) => "wall-like crate",
            (Tile::Gate(_), Tile::Wall) => "wall-like gate",
            (Tile::Crate, _) => "crate",
            (Tile::Gate(_), _) => "gate",
            (Tile::Trap, _) => "trap",
            (Tile::Plate(_), _) => "plate",
            (Tile::Guard, _) => "guard",
            (Tile::Wall | Tile::Floor | Tile::Mud, _) => "wall",
        })
    }

    /// One short sentence.
    pub(crate) fn summary(&self) -> String {
        match (self.end, self.found.is_empty()) {
            (Some(Ok(())), true) => "Nothing is spare.".into(),
            (Some(Ok(())), false) => format!("Spare: {}.", self.tally()),
            (Some(Err(Doubt::Unwinnable)), _) => "Cannot tell: the level cannot be won.".into(),
            (Some(Err(Doubt::OutOfWork)), true) => "Cannot tell: the proofs take too long.".into(),
            (Some(Err(Doubt::OutOfWork)), false) => {
                format!("Spare: {}, and perhaps more.", self.tally())
            }
            (None, _) => "Looking for what is spare.".into(),
        }
    }

    /// "a crate and 3 walls".
    fn tally(&self) -> String {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for name in self.names() {
            match counts.iter_mut().find(|(known, _)| *known == name) {
                Some((_, number)) => *number += 1,
                None => counts.push((name, 1)),
            }
        }
        let phrase = |(name, number)| match (name, number) {
            ("guard", 1) => "the guard".into(),
            (_, 1) => format!("a {name}"),
            _ => count(number, name),
        };
        list(counts.into_iter().map(phrase), "and")
    }
}
