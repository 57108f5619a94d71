//! What a solver has found.

use super::Move;
use crate::maze::Cell;

/// The longest route that a Detour's walls can force, and the fewest walls that force it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LongestDetour {
    pub steps: u32,
    /// The walls that are still to be placed.
    pub walls: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolverVerdict {
    /// A shortest win. In Escort, one with the fewest steps, and those as early as can be.
    Winnable(Vec<Move>),
    /// The longest route that a Detour's walls can force.
    Longest(LongestDetour),
    Unwinnable,
    /// The search reached a limit.
    Unknown,
}

impl SolverVerdict {
    /// The fewest turns, or in a Detour the most steps.
    pub(crate) fn par(&self) -> Option<u32> {
        match self {
            Self::Winnable(moves) => Some(moves.len() as u32),
            Self::Longest(best) => Some(best.steps),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}
