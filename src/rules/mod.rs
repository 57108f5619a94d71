//! The rules of the game. They know no clock: a move and a state give the next state. Play, undo
//! and the solver all use that one definition. [`detour`] has no turns, and has its own solver.

mod analyser;
mod bitboard_level;
mod board_store;
mod changes;
pub(crate) mod detour;
mod error;
mod guard;
mod hash_index;
mod history;
mod level_solver;
mod moves;
mod planner;
mod puzzle;
pub(crate) mod race;
mod random_play;
pub(crate) mod review;
mod solver;
mod spare_finder;
mod state;
mod state_store;
mod trail;
mod turn;
mod verdict;
mod waiting;

pub(crate) use analyser::{Challenge, Trial};
pub use error::ParseSolutionError;
pub(crate) use history::History;
pub(crate) use level_solver::Prover;
pub use moves::{Move, parse_moves, spell_moves};
pub(crate) use puzzle::Puzzle;
pub(crate) use random_play::Luck;
pub(crate) use solver::Solver;
pub use solver::states_met;
pub(crate) use spare_finder::{Doubt, Sieve, Swap};
pub(crate) use state::{Outcome, State};
pub(crate) use turn::Turn;
pub(crate) use verdict::Verdict;
pub(crate) use waiting::{waiting_wins, won_by_waiting};

#[cfg(test)]
mod tests;
