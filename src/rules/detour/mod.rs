//! Detour: place a few walls, so that the rescuer's shortest route is as long as can be.

mod board;
pub(crate) mod daily;
mod greedy;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use board::{Detour, parse_cells, spell_cells};
pub(crate) use daily::{Flaw, scatter};
pub(crate) use greedy::greedy_steps;
pub(crate) use solver::Solver;

pub(crate) use super::{error::Refusal, verdict::Best};
