//! The patches of green and of red in a picture.

use std::collections::VecDeque;

use super::{
    area::{Area, area_of, joined},
    palette::Ink,
};
use crate::maze::{Cell, Direction, Grid};

/// Bounds the memory that a picture of specks can take.
const MOST_PATCHES: usize = 1 << 16;
/// In a lossy picture, a patch this many times smaller than the largest is noise.
const SPECK_RATIO: usize = 6;

/// Pixels of one ink that touch.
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
                let mut patch = Self { ink, area: area_of(first), pixels: 0 };
                flood(
                    &mut seen,
                    first,
                    |it| inks[it] == ink,
                    |pixel| {
                        patch.area = joined(area_of(pixel), &patch.area);
                        patch.pixels += 1;
                    },
                );
                patches.push(patch);
            }
        }
        for ink in [Ink::Start, Ink::Hostage].into_iter().filter(|_| is_smooth) {
            let largest = patches.iter().filter(|it| it.ink == ink).map(|it| it.pixels).max();
            patches.retain(|it| {
                it.ink != ink || it.pixels > 3 && Some(it.pixels * SPECK_RATIO) >= largest
            });
        }
        patches
    }

    pub(super) fn middle(&self) -> [f32; 2] {
        self.area.each_ref().map(|it| f32::midpoint(it.start.into(), it.end.into()))
    }

    /// Its width, if it is solid and not much longer than that.
    pub(super) fn dot_width(&self) -> Option<f32> {
        let [rows, cols] = self.area.each_ref().map(ExactSizeIterator::len);
        let is_dot = 5 * self.pixels >= 3 * rows * cols && rows.max(cols) < 3 * rows.min(cols);
        is_dot.then_some(rows.min(cols) as f32)
    }
}

/// Visits each place that can be reached from `first` and is not yet `seen`.
pub(super) fn flood(
    seen: &mut Grid<bool>,
    first: Cell,
    may_enter: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Cell),
) {
    let (size, mut waiting) = (seen.size(), VecDeque::from([first]));
    seen[first] = true;
    while let Some(cell) = waiting.pop_front() {
        visit(cell);
        for next in Direction::ALL.into_iter().filter_map(|way| size.step(cell, way)) {
            if may_enter(next) && !std::mem::replace(&mut seen[next], true) {
                waiting.push_back(next);
            }
        }
    }
}
