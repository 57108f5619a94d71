//! What it costs to step into mud.

use std::{fmt, str::FromStr};

use super::ParseMazeValueError;

/// The cost of a step into mud, from 2 to 99. Any other step costs 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MudCost(u8);

impl MudCost {
    pub(crate) const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl Default for MudCost {
    fn default() -> Self {
        Self(5)
    }
}

impl fmt::Display for MudCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MudCost {
    type Err = ParseMazeValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cost = text.parse().ok().filter(|cost| (2..=99).contains(cost));
        cost.map(Self).ok_or(Self::Err::NotAMudCost)
    }
}
