//! Detour: place a few walls, so that the rescuer's shortest route is as long as can be.

mod board;
pub(crate) mod daily;
mod greedy;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use board::{DetourBoard, format_cells, parse_cells};
pub(crate) use daily::{BoardFlaw, random_board};
pub(crate) use greedy::greedy_steps;
pub(crate) use solver::DetourSolver;

pub(crate) use super::{error::PlaceWallError, verdict::LongestDetour};
