//! A small generator of its own, so that no new version of a crate redraws a lecturer's graph.

use crate::graph::Point;

pub(super) struct Random(pub u64);

impl Random {
    /// From 0 up to, but not including, 1.
    pub(super) fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(0x1405_7B7E_F767_814F);
        (self.0 >> 40) as f32 / 16_777_216.0
    }

    /// Up to 1 from the origin on each axis.
    pub(super) fn offset(&mut self) -> Point {
        Point::new(self.fraction() * 2.0 - 1.0, self.fraction() * 2.0 - 1.0)
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, ((self.fraction() * (last + 1) as f32) as usize).min(last));
        }
    }
}
