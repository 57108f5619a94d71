//! The patches of green and of red in a picture.

use super::{area::Area, palette::Ink};
use crate::maze::{Cell, Grid};

/// Bounds the memory that a picture of specks can take.
const MOST_PATCHES: usize = 1 << 16;

/// Pixels of one kind that touch.
pub(super) struct Patch {
    pub ink: Ink,
    pub area: Area,
    pub pixels: usize,
}

impl Patch {
    pub(super) fn all_in(inks: &Grid<Ink>, is_smooth: bool) -> Vec<Self> {
        let (mut patches, mut seen) = (Vec::new(), Grid::filled(inks.size(), false));
        for (first, &ink) in inks.iter().filter(|it| matches!(it.1, Ink::Start | Ink::Hostage)) {
            if !seen[first] && patches.len() < MOST_PATCHES {
                let (mut least, mut most, mut pixels) = (first, first, 0);
                for Cell { row, col } in seen.flood(first, |it| inks[it] == ink) {
                    least = Cell::new(least.row.min(row), least.col.min(col));
                    most = Cell::new(most.row.max(row), most.col.max(col));
                    pixels += 1;
                }
                let area = [least.row..most.row + 1, least.col..most.col + 1];
                patches.push(Self { ink, area, pixels });
            }
        }
        // In a lossy picture, specks of any hue lie beside other colours.
        for ink in [Ink::Start, Ink::Hostage].into_iter().filter(|_| is_smooth) {
            let largest = patches.iter().filter(|it| it.ink == ink).map(|it| it.pixels).max();
            patches.retain(|it| it.ink != ink || it.pixels > 4 && Some(6 * it.pixels) >= largest);
        }
        patches
    }

    pub(super) fn middle(&self) -> [u16; 2] {
        self.area.each_ref().map(|it| it.start.midpoint(it.end))
    }

    /// Its longer side.
    pub(super) fn length(&self) -> f32 {
        self.area[0].len().max(self.area[1].len()) as f32
    }

    /// Whether it is solid, and about as long as it is wide.
    pub(super) fn is_dot(&self) -> bool {
        self.pixels as f32 >= 0.55 * self.length().powi(2)
    }
}
