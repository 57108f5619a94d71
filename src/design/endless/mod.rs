//! Endless Escort and the daily Escort: how their puzzles are invented, and those that are shipped.

mod invent;
mod puzzle_line;
mod recipe;
mod stock;
#[cfg(test)]
mod tests;

pub(crate) use invent::invent;
pub(crate) use puzzle_line::EndlessPuzzle;
pub(crate) use stock::{daily_escort, endless_escort};
