//! Tests of the rules, and the few helpers that they share.

mod campaign;
mod dog;
mod guard;
mod own_tiles;
mod properties;
mod races;
mod solver;
mod turns;

use std::path::Path;

use super::{GameOutcome, GameState, Puzzle, parse_moves};
use crate::format::{self, ReadOptions};
use crate::maze::Level;

pub(super) fn level(text: &str) -> Level {
    let loaded = format::read_bytes(Path::new("a.maze"), text.as_bytes(), &ReadOptions::default());
    loaded.unwrap().level
}

fn escort(grid: &str) -> Puzzle {
    Puzzle::new(&level(&format!("mode: escort\n---\n{grid}")))
}

fn with_the_dog(grid: &str) -> Puzzle {
    Puzzle::new(&level(&format!("mode: escort\nrescuer: dog\n---\n{grid}")))
}

fn race(breaches: u32, grid: &str) -> Puzzle {
    Puzzle::new(&level(&format!("mode: race\nbreaches: {breaches}\n---\n{grid}")))
}

fn after(puzzle: &Puzzle, moves: &str) -> GameState {
    puzzle.replay(&parse_moves(moves).unwrap()).0
}

/// The outcome of these moves, and the turns that they take.
fn result(puzzle: &Puzzle, moves: &str) -> (GameOutcome, usize) {
    let (state, turns) = puzzle.replay(&parse_moves(moves).unwrap());
    (state.outcome(), turns)
}
