//! The turn-based rules: a move and a state give the next state. History and the solver build on it.

mod history;
mod moves;
mod planner;
mod puzzle;
pub(crate) mod race;
pub mod review;
mod solver;
mod state;
mod turn;

pub(crate) use history::History;
pub use moves::{Move, parse_moves, spell_moves};
pub use puzzle::Puzzle;
pub use solver::{Solver, Verdict, won_by_waiting};
pub(crate) use state::Outcome;
pub use state::State;

#[cfg(test)]
mod tests;
