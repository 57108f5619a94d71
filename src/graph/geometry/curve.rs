//! Cubic Bézier curves, and cutting them at a node's rim or an arrowhead.

use super::shapes::NodeShape;
use crate::graph::Point;

pub(super) type Curve = [Point; 4];

pub(super) fn at(curve: &Curve, t: f32) -> Point {
    blossom(curve, [t; 3])
}

/// Points from one end to the other, so many steps apart.
pub(super) fn samples(curve: &Curve, steps: usize) -> impl Iterator<Item = Point> {
    (0..=steps).map(move |step| at(curve, step as f32 / steps as f32))
}

/// Cuts a curve that runs from inside one node to inside another.
/// It may get an arrowhead at its end.
pub(super) fn trim(
    curve: &Curve,
    ends: [&NodeShape; 2],
    radius: f32,
    has_head: bool,
) -> (Curve, Option<[Point; 3]>) {
    let is_loop = std::ptr::eq(ends[0], ends[1]);
    let rim = |node: &NodeShape, inside: f32| {
        let outside = if is_loop { 0.5 } else { 1.0 - inside };
        boundary(inside, outside, |t| node.distance(at(curve, t), radius) < 0.0)
    };
    let mut cuts = [rim(ends[0], 0.0), rim(ends[1], 1.0)];
    // Nodes that were dragged onto one another leave no line between them.
    cuts[1] = cuts[1].max(cuts[0]);
    let middle = f32::midpoint(cuts[0], cuts[1]);
    let length = (0.72 * radius).max(radius.min(7.0)) * if is_loop { 0.85 } else { 1.0 };
    let head = has_head.then(|| {
        let tip = at(curve, cuts[1]);
        cuts[1] = boundary(cuts[1], middle, |t| (at(curve, t) - tip).length() < length);
        let base = at(curve, cuts[1]);
        let wing = (tip - base).perpendicular() * 0.42;
        [tip, base + wing, base - wing]
    });
    let [a, b] = cuts;
    ([[a, a, a], [a, a, b], [a, b, b], [b, b, b]].map(|it| blossom(curve, it)), head)
}

/// De Casteljau's steps, each with its own `t`. They give the control points of any part.
fn blossom(&[a, b, c, d]: &Curve, ts: [f32; 3]) -> Point {
    let [a, b, c] = [a.lerp(b, ts[0]), b.lerp(c, ts[0]), c.lerp(d, ts[0])];
    a.lerp(b, ts[1]).lerp(b.lerp(c, ts[1]), ts[2])
}

fn boundary(mut inside: f32, mut outside: f32, is_inside: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..14 {
        let middle = f32::midpoint(inside, outside);
        *(if is_inside(middle) { &mut inside } else { &mut outside }) = middle;
    }
    outside
}
