//! Scores what makes a small drawing hard to read, and moves single nodes to lessen it.

use super::{
    random::Random,
    skeleton::{EDGE_LENGTH, Skeleton},
};
use crate::graph::Point;

/// With more links than this, moving one node at a time is slow and gains little.
pub(super) const MOST_LINKS: usize = 70;

pub(super) fn total(skeleton: &Skeleton, points: &[Point]) -> f32 {
    (0..points.len()).map(|node| around(skeleton, points, node, f32::MAX)).sum()
}

/// Tries other places for each cluttered node. `freedom` is 1 on each axis along which it may move.
pub(super) fn reduce(skeleton: &Skeleton, points: &mut [Point], freedom: Point) {
    const ROUNDS: u8 = 12;
    /// A move must gain this much for each radius, so that a symmetric drawing stays so.
    const INERTIA: f32 = 0.03;
    if skeleton.links.len() > MOST_LINKS {
        return;
    }
    let (bounds, mut random) = (skeleton.outline(points), Random(1));
    for round in 0..ROUNDS {
        for node in 0..points.len() {
            let room = bounds.shrunk(Point::new(1.0 + skeleton.reaches[node], 1.0));
            let mut cost = around(skeleton, points, node, f32::MAX);
            for _ in 0..24 {
                if cost < INERTIA {
                    break;
                }
                let range = random.fraction() * f32::from(ROUNDS - round) * 1.2;
                let from = points[node];
                let step = room.clamp(from + random.offset() * range) - from;
                let step = step.scaled(freedom);
                let limit = cost - INERTIA * step.length();
                points[node] = from + step;
                let moved = around(skeleton, points, node, limit);
                if moved < limit {
                    cost = moved;
                } else {
                    points[node] = from;
                }
            }
        }
    }
}

/// The clutter that one node and its links take part in. A crossing costs 1.
/// The count may stop once it passes `limit`.
fn around(skeleton: &Skeleton, points: &[Point], node: usize, limit: f32) -> f32 {
    let (here, neighbours) = (points[node], &skeleton.neighbours[node]);
    let mut cost = 0.0;
    for other in (0..points.len()).filter(|&other| other != node) {
        let gap = skeleton.gap(points, node, other).length();
        cost += 14.0 * shortfall(gap, 0.8 * EDGE_LENGTH);
        if neighbours.contains(&other) {
            cost += 14.0 * shortfall(gap, EDGE_LENGTH) + (gap / EDGE_LENGTH - 1.7).max(0.0) * 0.3;
        }
    }
    for &(a, b) in skeleton.links.iter().filter(|link| link.0 != node && link.1 != node) {
        if cost >= limit {
            return cost;
        }
        let other = skeleton.segment(points, a, b);
        cost += grazing(here, skeleton.reaches[node], other);
        for &end in neighbours.iter().filter(|&&end| end != a && end != b) {
            let own = skeleton.segment(points, node, end);
            cost += f32::from(straddles(own, other) && straddles(other, own));
        }
    }
    for &end in neighbours {
        let own = skeleton.segment(points, node, end);
        for other in (0..points.len()).filter(|&other| other != node && other != end) {
            cost += grazing(points[other], skeleton.reaches[other], own);
        }
    }
    cost
}

/// From 0, when a distance is as long as is wanted, to 1.
fn shortfall(distance: f32, wanted: f32) -> f32 {
    let missing = (1.0 - distance / wanted).max(0.0);
    missing * missing
}

/// The cost of a link that passes close to a node.
fn grazing(centre: Point, reach: f32, [from, to]: [Point; 2]) -> f32 {
    let distance = |shift: f32| (centre + Point::new(shift, 0.0)).distance_to_segment(from, to);
    let mut nearest = distance(0.0);
    if reach > 0.0 && nearest < reach + 3.0 {
        nearest = nearest.min(distance(reach)).min(distance(-reach));
    }
    5.0 * shortfall(nearest, 3.0)
}

/// Whether the ends of a segment lie on either side of a line.
fn straddles(ends: [Point; 2], line: [Point; 2]) -> bool {
    let normal = (line[1] - line[0]).perpendicular();
    (ends[0] - line[0]).dot(normal) * (ends[1] - line[0]).dot(normal) < 0.0
}
