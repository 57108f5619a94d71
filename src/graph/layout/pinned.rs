//! Keeps the positions that a file gives, and places the other nodes around them.

use super::{
    point::Bounds,
    random::Random,
    skeleton::{EDGE_LENGTH, Skeleton},
    stress,
};
use crate::graph::{Graph, Point};

/// The whole graph's drawing, or `None` if the file gives fewer than two different positions.
pub(super) fn draw(graph: &Graph, skeleton: &Skeleton) -> Option<Vec<Point>> {
    let mut pins = normalised(graph)?;
    if pins.iter().all(Option::is_some) {
        let size = 3.0 * EDGE_LENGTH * (pins.len() as f32).sqrt();
        return Some(pins.into_iter().flatten().map(|pin| pin * size).collect());
    }
    // The scale at which a link between pinned nodes is about as long as any other.
    let pairs = stress::pairs(skeleton);
    let (mut wanted, mut given) = (0.0, 0.0);
    for &(a, b, links) in &pairs {
        if let (Some(a), Some(b)) = (pins[a as usize], pins[b as usize]) {
            (wanted, given) = (wanted + links * EDGE_LENGTH, given + (a - b).length());
        }
    }
    pins.iter_mut().flatten().for_each(|pin| *pin = *pin * (wanted / given));
    let mut points = stress::solve(&pairs, &pins, &mut Random(0));
    let least = EDGE_LENGTH * (points.len() as f32).sqrt() * (0.5 + 0.1 * skeleton.mean_reach());
    let outline = skeleton.outline(&points);
    let half = outline.size() * 0.5;
    let room = Bounds::around(outline.centre(), Point::new(half.x.max(least), half.y.max(least)));
    stress::spread(skeleton, &mut points, &pins, room);
    Some(points)
}

/// The positions, centred and scaled to span 1. A node that would hide an earlier one has none.
fn normalised(graph: &Graph) -> Option<Vec<Option<Point>>> {
    let given: Vec<Point> = graph.nodes.iter().filter_map(|node| node.position).collect();
    let Bounds { min, max } = Bounds::of(&given);
    // The difference of two huge positions does not fit an `f32`.
    let between = |from: f32, to: f32| f64::from(to) - f64::from(from);
    let span = between(min.x, max.x).max(between(min.y, max.y));
    let scale =
        |it: f32, min: f32, max: f32| ((between(min, it) - between(it, max)) / span / 2.0) as f32;
    (span > 0.0).then(|| {
        let mut pins = Vec::new();
        for node in &graph.nodes {
            let pin = node
                .position
                .map(|it| Point::new(scale(it.x, min.x, max.x), scale(it.y, min.y, max.y)));
            pins.push(pin.filter(|_| !pins.contains(&pin)));
        }
        pins
    })
}
