//! The kinds of line that run from cell to cell.

use super::Look;
use crate::{
    maze::Rescuer,
    theme::{Palette, Rgb},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// With arrowheads that show its direction.
    Route,
    /// A route that ends badly: striped, in the colour of danger.
    Doomed,
    /// The dog's route: paw prints, in the colour of danger if it ends badly.
    Trail { doomed: bool },
    /// A depth-first search's stack.
    Stack,
    /// Dotted: a way not taken.
    Ghost,
}

impl Line {
    /// The style of the route that this rescuer plans to walk.
    pub(crate) const fn planned_by(rescuer: Rescuer, doomed: bool) -> Self {
        match (rescuer.keeps_its_trail(), doomed) {
            (true, _) => Self::Trail { doomed },
            (false, true) => Self::Doomed,
            (false, false) => Self::Route,
        }
    }

    pub(crate) const fn is_doomed(self) -> bool {
        matches!(self, Self::Doomed | Self::Trail { doomed: true })
    }

    /// A broad line has a colour of its own, and a number on it stands on a disc of that colour.
    pub(crate) const fn is_broad(self) -> bool {
        matches!(self, Self::Route | Self::Doomed)
    }

    /// A thin line takes the text colour of the cell under it, so that it shows on any tint.
    pub(crate) fn colour(self, under: Look, palette: &Palette) -> Rgb {
        match self {
            Self::Route | Self::Trail { doomed: false } => palette.route,
            Self::Doomed | Self::Trail { doomed: true } => palette.danger,
            Self::Stack | Self::Ghost => under.ink(palette),
        }
    }
}
