//! The patches of green and of red in a picture.

use super::area::PixelRect;
use super::palette::{KindGrid, PixelKind};
use crate::maze::{Cell, Grid};

/// Bounds the memory that a picture of specks can take.
const MAX_PATCHES: usize = 1 << 16;

/// Pixels of one kind that touch.
pub(super) struct ColourPatch {
    pub kind: PixelKind,
    pub area: PixelRect,
    pub pixels: usize,
}

impl ColourPatch {
    pub(super) fn all_in(kinds: &KindGrid, is_smooth: bool) -> Vec<Self> {
        let (mut patches, mut seen) = (Vec::new(), Grid::filled(kinds.size(), false));
        for (first, &kind) in kinds.iter().filter(|it| it.1.is_mark()) {
            if !seen[first] && patches.len() < MAX_PATCHES {
                let (mut least, mut most, mut pixels) = (first, first, 0);
                for Cell { row, col } in seen.flood_fill(first, |it| kinds[it] == kind) {
                    least = Cell::new(least.row.min(row), least.col.min(col));
                    most = Cell::new(most.row.max(row), most.col.max(col));
                    pixels += 1;
                }
                let area = [least.row..most.row + 1, least.col..most.col + 1];
                patches.push(Self { kind, area, pixels });
            }
        }
        // In a lossy picture, specks of any hue lie beside other colours.
        for kind in [PixelKind::Start, PixelKind::Hostage].into_iter().filter(|_| is_smooth) {
            let largest = patches.iter().filter(|it| it.kind == kind).map(|it| it.pixels).max();
            patches.retain(|it| it.kind != kind || it.pixels > 4 && Some(6 * it.pixels) >= largest);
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
