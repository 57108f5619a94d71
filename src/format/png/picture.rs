//! A picture as inks, and what its marks say about the size of a cell.

use super::{
    area::{Area, joined},
    bitmap::{Bitmap, Swatch},
    palette::{Ink, Palette},
    patch::Patch,
};
use crate::maze::Grid;

/// Walls, floor, two marks and a few more: such greys are paint, and not blur.
const FLAT_SHADES: usize = 8;

/// A picture under one palette.
pub(super) struct Picture<'a> {
    pub bitmap: &'a Bitmap,
    pub palette: Palette,
    pub inks: Grid<Ink>,
    pub patches: Vec<Patch>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(bitmap: &'a Bitmap, palette: Palette) -> Self {
        let inks = bitmap.map(|colour| palette.ink(colour));
        let patches = Patch::all_in(&inks, bitmap.is_smooth() && !bitmap.has_lone_green());
        Self { bitmap, palette, inks, patches }
    }

    /// Whether hardly a pixel is between floor and wall.
    pub(super) fn is_sharp(&self) -> bool {
        let (mut walls, mut greys) = (0, 0);
        for Swatch { colour, count } in self.bitmap.swatches() {
            match (self.palette.ink(colour), self.palette.is_unclear(colour)) {
                (Ink::Wall | Ink::Faint, true) => greys += count,
                (Ink::Wall, false) => walls += count,
                _ => {}
            }
        }
        self.bitmap.swatches().count() <= FLAT_SHADES || 50 * greys < walls
    }

    /// A start is one cell, so a larger one shows that the cells are too small.
    pub(super) fn marks_suit(&self, pitch: f32) -> bool {
        let is_large = |it: &Patch| it.dot_width().is_some_and(|width| width > 1.6 * pitch);
        !self.patches.iter().any(|it| it.ink == Ink::Start && is_large(it))
    }

    /// Whether the start fills a block of this size, or with no start each hostage does.
    pub(super) fn has_marks_of(&self, pitch: f32) -> bool {
        let fills =
            |it: &Patch| it.dot_width().is_some_and(|it| (0.5..1.3).contains(&(it / pitch)));
        match self.patches.iter().find(|it| it.ink == Ink::Start) {
            Some(start) => {
                fills(start)
                    && start.area[0].len().abs_diff(start.area[1].len()) as f32 <= pitch / 2.0
            }
            None => !self.patches.is_empty() && self.patches.iter().all(fills),
        }
    }

    /// Many patches outside it are the letters of a caption.
    pub(super) fn has_marks_in(&self, area: &Area) -> bool {
        self.patches.len() > 2
            || self.patches.iter().all(|it| joined(it.area.clone(), area) == *area)
    }
}
