//! The rules of the game. They know no clock: a move and a state give the next state. Play, undo
//! and the solver all use that one definition. [`detour`] has no turns, and has its own solver.

mod analyser;
mod attempt;
mod bitboard_level;
mod board_store;
mod changes;
pub(crate) mod detour;
mod ending;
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
mod state_graph;
mod state_store;
mod stepping;
mod tile_stages;
mod trail;
mod turn;
mod verdict;
mod waiting;
mod walking;

pub(crate) use analyser::{LevelAnalyser, LevelAnalysis};
pub(crate) use attempt::Attempt;
pub(crate) use ending::{GameEnding, open_terrain};
pub use error::ParseSolutionError;
pub(crate) use history::TurnHistory;
pub(crate) use level_solver::LevelSolver;
pub use moves::{Move, format_moves, parse_moves};
pub(crate) use puzzle::Puzzle;
pub(crate) use random_play::RandomPlay;
pub(crate) use solver::TurnSolver;
pub use solver::count_states;
pub(crate) use spare_finder::{SpareFinder, SpareFinderError, TileSwap};
pub(crate) use state::{GameOutcome, GameState};
pub(crate) use state_graph::{MoveResult, StateGraph};
pub(crate) use turn::TurnDetails;
pub(crate) use verdict::SolverVerdict;
pub(crate) use waiting::{waiting_wins, won_by_waiting};

#[cfg(test)]
mod tests;
