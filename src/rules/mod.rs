//! The rules of the game. They know no clock: a move and a state give the next state. Play, undo
//! and the solver all use that one definition. [`detour`] has no turns, and has its own solver.

mod archive;
mod changes;
pub(crate) mod detour;
mod error;
mod guard;
mod history;
mod index;
mod luck;
mod miniature;
mod moves;
mod planner;
mod prover;
mod puzzle;
pub(crate) mod race;
pub(crate) mod review;
mod settings;
mod sieve;
mod solver;
mod state;
mod trail;
mod trial;
mod turn;
mod verdict;
mod waiting;

pub use error::ParseSolutionError;
pub(crate) use history::History;
pub(crate) use luck::Luck;
pub use moves::{Move, parse_moves, spell_moves};
pub(crate) use prover::Prover;
pub(crate) use puzzle::Puzzle;
pub(crate) use sieve::{Doubt, Sieve, Swap};
pub(crate) use solver::Solver;
pub use solver::states_met;
pub(crate) use state::{Outcome, State};
pub(crate) use trial::{Challenge, Trial};
pub(crate) use turn::Turn;
pub(crate) use verdict::Verdict;
pub(crate) use waiting::{waiting_wins, won_by_waiting};

#[cfg(test)]
mod tests;
