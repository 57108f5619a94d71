//! The rules. In turns, a move and a state give the next state, and history and the solver build on
//! that. [`detour`] has no turns, and a solver of its own.

pub mod detour;
mod guard;
mod history;
mod moves;
mod planner;
mod prover;
mod puzzle;
pub(crate) mod race;
pub mod review;
mod sieve;
mod solver;
mod state;
mod trail;
mod trial;
mod turn;
mod verdict;
mod waiting;

pub(crate) use history::History;
pub use moves::{Move, parse_moves, spell_moves};
pub use prover::Prover;
pub use puzzle::Puzzle;
pub(crate) use sieve::{Doubt, Sieve, Swap};
pub use solver::Solver;
pub(crate) use state::Outcome;
pub use state::State;
pub(crate) use trial::{Challenge, Trial};
pub use turn::Turn;
pub use verdict::Verdict;
pub use waiting::{waiting_wins, won_by_waiting};

#[cfg(test)]
mod tests;
