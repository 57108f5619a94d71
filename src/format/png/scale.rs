//! How a picture is cut into cells, and how sure that is.

use super::{area::Area, cuts::Cuts, ink::Ink, pattern::Pattern};
use crate::maze::Grid;

pub(super) const NO_GRID: &str =
    "the picture follows no even grid, so each of its pixels is read as a cell";
pub(super) const UNSURE: &str = "the size of the picture's cells is not clear; see that `convert` \
                                 draws the maze that you mean";

#[derive(Clone)]
pub(super) struct Scale {
    pub cuts: Cuts,
    pub pattern: Pattern,
    /// Whether something in the walls' colour is left out, as a caption is.
    pub is_cropped: bool,
    /// What to tell the user if the picture could be cut another way.
    pub doubt: Option<&'static str>,
}

impl Scale {
    pub(super) fn pixels(inks: &Grid<Ink>) -> Self {
        Self::even(Cuts::blocks(Area::whole(inks.size()), 1))
    }

    pub(super) fn even(cuts: Cuts) -> Self {
        Self { cuts, pattern: Pattern::Even, is_cropped: false, doubt: None }
    }

    /// Whether the pixels stand in for cells that were not found.
    pub(super) fn has_failed(&self) -> bool {
        self.doubt == Some(NO_GRID)
    }

    pub(super) fn has_blank_ring(&self, inks: &Grid<Ink>) -> bool {
        self.cuts.area().sides().iter().all(|side| side.inks(inks).all(|ink| ink == Ink::Floor))
    }
}
