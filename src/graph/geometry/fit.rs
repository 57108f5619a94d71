//! Fits a layout into an area, with nodes as large as leaves room between them.

use crate::graph::{
    Point,
    layout::{Bounds, Original, Source},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    pub radius: f32,
    /// Page units to one of the layout's, on each axis.
    pub scale: Point,
}

impl Fit {
    /// `reaches` has how much further than a disc each node reaches each way, in radii.
    pub(super) fn new(original: &Original, reaches: &[f32], area: Bounds) -> Self {
        let size = area.size();
        let side = size.x.min(size.y);
        let largest = (side / 12.0).min(28.0).max(side / 17.0);
        // A file may put two nodes very close, and the rest should not vanish for that.
        let even = (size.x * size.y / reaches.len().max(1) as f32).sqrt();
        let least =
            if original.source == Source::File { largest.min(even / 20.0) } else { largest / 1e3 };
        let with_radius =
            |radius| Self::with_radius(original, reaches, size * 0.5, radius, largest);
        // Once names are easy to read, room for arrowheads and labels is worth more than size.
        let comfort = |radius: f32| (radius / largest * 2.5 - 1.5).max(0.0);
        let (mut low, mut high) = (least, largest);
        for _ in 0..12 {
            let middle = f32::midpoint(low, high);
            if with_radius(middle).has_room(original, reaches, comfort(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        with_radius(low)
    }

    fn with_radius(
        original: &Original,
        reaches: &[f32],
        half: Point,
        radius: f32,
        largest: f32,
    ) -> Self {
        // The leaves of a tree have no room for their notes except below them.
        let has_rim = original.has_loops || original.source != Source::File;
        let margin =
            Point::new(if original.has_loops { 2.3 } else { 1.4 }, if has_rim { 2.2 } else { 1.4 })
                * radius;
        // A few nodes stay together, and do not fly to the corners.
        let mut scale = Point::new(1.0, 1.0) * (1.7 * largest);
        for (point, reach) in original.positions.iter().zip(reaches) {
            scale.x = scale.x.min((half.x - margin.x - reach * radius) / point.x.abs().max(1e-6));
            scale.y = scale.y.min((half.y - margin.y) / point.y.abs().max(1e-6));
        }
        let most = scale.x.min(scale.y) * if original.source == Source::Free { 1.3 } else { 1.0 };
        Self { radius, scale: Point::new(scale.x.min(most).max(1e-6), scale.y.min(most).max(1e-6)) }
    }

    fn has_room(self, original: &Original, reaches: &[f32], comfort: f32) -> bool {
        let points = &original.positions;
        let reach = |node: usize| reaches.get(node).copied().unwrap_or_default();
        let are_apart = |a: usize, b: usize, radii: f32| {
            let gap = (points[a] - points[b])
                .scaled(self.scale)
                .beyond((reach(a) + reach(b)) * self.radius);
            gap.dot(gap) >= radii * radii * self.radius * self.radius
        };
        let shortest_link = match (original.is_weighted, original.is_directed) {
            (true, true) => 3.9 + 1.4 * comfort,
            (true, false) => 3.6 + comfort,
            (false, _) => 3.2 + comfort,
        };
        self.scale.x > 1e-6
            && original.links.iter().all(|&(a, b)| are_apart(a, b, shortest_link))
            && (0..points.len()).all(|a| (0..a).all(|b| are_apart(a, b, 2.35 + 0.5 * comfort)))
    }
}
