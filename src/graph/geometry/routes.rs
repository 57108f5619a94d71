//! The way that each line takes: straight, bent around nodes and its parallels, or in a loop.

use super::{
    curve::{self, Curve},
    ink::Ink,
    shapes::NodeShape,
};
use crate::graph::{
    Point,
    layout::{Bounds, cheapest},
};

/// How far to the side a curve's two control points may go, in radii.
const BENDS: [[f32; 2]; 11] = [
    [0.8, 0.8],
    [1.5, 1.5],
    [2.2, 2.2],
    [3.0, 3.0],
    [4.0, 4.0],
    [5.5, 5.5],
    [2.0, 0.3],
    [0.3, 2.0],
    [4.0, 1.0],
    [1.0, 4.0],
    [3.0, -3.0],
];
/// How close a line may come to a node's centre, in radii.
const CLEARANCE: f32 = 1.45;

/// The curves of `count` lines side by side, from inside one node to inside another.
pub(super) fn between(
    ends: [&NodeShape; 2],
    avoided: &[NodeShape],
    count: usize,
    radius: f32,
    area: Bounds,
) -> Vec<Curve> {
    let anchor = |own: &NodeShape, other: &NodeShape| {
        own.centre.anchor(own.half_width - radius, other.centre)
    };
    let (from, to) = (anchor(ends[0], ends[1]), anchor(ends[1], ends[0]));
    let (axis, length) = ((to - from).unit(), (to - from).length());
    let width = (1.7 * (count - 1) as f32).min(7.0);
    let lane = |index: usize| width * (index as f32 / (count - 1).max(1) as f32 - 0.5);
    let curve = |bend: [f32; 2], lane: f32| {
        let control = |share: f32, bend: f32| {
            from.lerp(to, share) + axis.perpendicular() * ((bend + lane) * radius)
        };
        [from, control(1.0 / 3.0, bend[0]), control(2.0 / 3.0, bend[1]), to]
    };
    // Each is a share of the way along, and radii to the side. A pill counts as a row of discs.
    let mut obstacles = Vec::new();
    for node in avoided.iter().filter(|node| ends.iter().all(|end| end.centre != node.centre)) {
        let reach = node.half_width - radius;
        let steps = (reach / radius).ceil() as i32;
        for step in -steps..=steps {
            let disc = node.centre + Point::new(reach * step as f32 / steps.max(1) as f32, 0.0);
            let Point { x, y } = (disc - from).relative_to(axis);
            if x > 0.0 && x < length && y.abs() < (6.0 + width) * radius {
                obstacles.push((x / length, y / radius));
            }
        }
    }
    let outer_lanes = &[lane(0), lane(count - 1), 0.0][..count.min(3)];
    let intrusion = |bend: [f32; 2]| {
        let mut sum = 0.0;
        for lane in outer_lanes {
            let [a, b] = bend.map(|it| 3.0 * (it + lane));
            for &(t, side) in &obstacles {
                let u = 1.0 - t;
                let slope = (a * u * (u - 2.0 * t) + b * t * (2.0 * u - t)) * radius / length;
                let distance =
                    (t * u * (a * u + b * t) - side).abs() / (1.0 + slope * slope).sqrt();
                sum += (CLEARANCE - distance).max(0.0);
            }
        }
        sum
    };
    let mut best = ([0.0; 2], intrusion([0.0; 2]));
    for bend in BENDS.into_iter().flat_map(|it| [it, it.map(|side| -side)]) {
        let effort = 0.12 + 0.03 * (bend[0].abs() + bend[1].abs() + (bend[0] - bend[1]).abs());
        if effort < best.1 {
            let cost = effort + intrusion(bend);
            if cost < best.1 && outer_lanes.iter().all(|&it| is_inside(&curve(bend, it), area)) {
                best = (bend, cost);
            }
        }
    }
    (0..count).map(|index| confined(curve(best.0, lane(index)), area)).collect()
}

/// A loop on the side of a node that has the most room.
pub(super) fn around(node: &NodeShape, radius: f32, ink: &Ink) -> Curve {
    let choices = DIRECTIONS.iter().enumerate().map(|(rank, &direction)| {
        let anchor = node.centre + Point::new((node.half_width - radius) * direction.x, 0.0);
        let (out, side) = (direction * (3.1 * radius), direction.perpendicular() * (3.1 * radius));
        let curve = [anchor, anchor + out - side, anchor + out + side, anchor];
        let covered =
            Bounds::around(anchor + direction * (2.1 * radius), Point::new(1.1, 1.1) * radius);
        let sticks_out = if is_inside(&curve, ink.area) { 0.0 } else { 1e6 };
        (ink.under(covered) + rank as f32 * 2.0 + sticks_out, curve)
    });
    confined(cheapest(choices).unwrap_or_default(), ink.area)
}

/// The sides of a node, best first.
pub(super) const DIRECTIONS: [Point; 12] = [
    Point::new(0.0, -1.0),
    Point::new(1.0, 0.0),
    Point::new(-1.0, 0.0),
    Point::new(0.0, 1.0),
    Point::new(0.6, -0.8),
    Point::new(-0.6, -0.8),
    Point::new(0.6, 0.8),
    Point::new(-0.6, 0.8),
    Point::new(0.88, -0.475),
    Point::new(-0.88, -0.475),
    Point::new(0.88, 0.475),
    Point::new(-0.88, 0.475),
];

fn is_inside(curve: &Curve, area: Bounds) -> bool {
    let area = area.shrunk(area.size() * 0.01);
    curve::samples(curve, 16).all(|point| area.contains(point))
}

/// A curve lies among its control points, so it is inside if they are.
fn confined(curve: Curve, area: Bounds) -> Curve {
    if is_inside(&curve, area) { curve } else { curve.map(|point| area.clamp(point)) }
}
