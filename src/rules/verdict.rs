//! What a solver has found.

use super::{
    Move,
    detour::{Best, Finding},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// A shortest win. In Escort, one with the fewest steps, and those as early as can be.
    Winnable(Vec<Move>),
    /// The longest route that a Detour's walls can force.
    Longest(Best),
    Unwinnable,
    /// The search reached a limit.
    Unknown,
}

impl Verdict {
    /// The fewest turns, or in a Detour the most steps.
    pub(crate) fn par(&self) -> Option<u32> {
        match self {
            Self::Winnable(moves) => Some(moves.len() as u32),
            Self::Longest(best) => Some(best.steps),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Self {
        match finding {
            Finding::Best(best) => Self::Longest(best),
            Finding::NoRoute => Self::Unwinnable,
            Finding::Unknown => Self::Unknown,
        }
    }
}
