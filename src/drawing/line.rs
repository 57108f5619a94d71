//! The kinds of line that run from cell to cell.

use super::Look;
use crate::theme::{Palette, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// With arrowheads that show its direction.
    Route,
    /// A route that ends badly: striped, in the colour of danger.
    Doomed,
    /// A depth-first search's stack.
    Stack,
    /// Dotted: a way not taken.
    Ghost,
}

impl Line {
    /// A broad line has a colour of its own, and a number on it stands on a disc of that colour.
    pub(crate) const fn is_broad(self) -> bool {
        matches!(self, Self::Route | Self::Doomed)
    }

    /// Its colour where it crosses a cell that looks so.
    pub(crate) fn colour(self, under: Look, palette: &Palette) -> Rgb {
        match self {
            Self::Route => palette.route,
            Self::Doomed => palette.danger,
            Self::Stack | Self::Ghost => under.ink(palette),
        }
    }
}
