//! The kinds of line that run from cell to cell.

use super::CellAppearance;
use crate::maze::RescuerKind;
use crate::theme::{Palette, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStyle {
    /// With arrowheads that show its direction.
    Route,
    /// A route that ends badly: striped, in the colour of danger.
    DoomedRoute,
    /// The dog's route: paw prints, in the colour of danger if it ends badly.
    PawPrints { doomed: bool },
    /// A depth-first search's stack.
    Stack,
    /// Dotted: a way not taken.
    Dotted,
}

impl LineStyle {
    /// The style of the route that this rescuer plans to walk.
    pub(crate) const fn for_rescuer(rescuer: RescuerKind, doomed: bool) -> Self {
        match (rescuer.keeps_its_trail(), doomed) {
            (true, _) => Self::PawPrints { doomed },
            (false, true) => Self::DoomedRoute,
            (false, false) => Self::Route,
        }
    }

    pub(crate) const fn is_doomed(self) -> bool {
        matches!(self, Self::DoomedRoute | Self::PawPrints { doomed: true })
    }

    /// A broad line has a colour of its own, and a number on it stands on a disc of that colour.
    pub(crate) const fn is_broad(self) -> bool {
        matches!(self, Self::Route | Self::DoomedRoute)
    }

    /// A thin line takes the text colour of the cell under it, so that it shows on any tint.
    pub(crate) fn colour(self, under: CellAppearance, palette: &Palette) -> Rgb {
        match self {
            Self::Route | Self::PawPrints { doomed: false } => palette.route,
            Self::DoomedRoute | Self::PawPrints { doomed: true } => palette.danger,
            Self::Stack | Self::Dotted => under.text_colour(palette),
        }
    }
}
