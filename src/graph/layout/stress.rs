//! Places nodes so that their distances on the page match their distances in links.
//! This is the stochastic gradient descent of Zheng, Pawar and Goodman (2018).

use super::{
    point::Bounds,
    random::Random,
    skeleton::{EDGE_LENGTH, Skeleton},
};
use crate::graph::Point;

/// Two nodes, and how many links apart they are.
pub(super) type Pair = (u32, u32, f32);

/// Every pair of nodes. Those that no route joins count as far apart, to keep their parts apart.
pub(super) fn pairs(skeleton: &Skeleton) -> Vec<Pair> {
    let (mut pairs, far) = (Vec::new(), (skeleton.len() as f32).sqrt());
    for node in 0..skeleton.len() {
        for (other, depth) in skeleton.breadth_first(node).1[..node].iter().enumerate() {
            pairs.push((node as u32, other as u32, depth.map_or(far, |it| it as f32)));
        }
    }
    Random(0).shuffle(&mut pairs);
    pairs
}

/// One drawing from a random start. A node with a pin stays on it.
pub(super) fn solve(pairs: &[Pair], pins: &[Option<Point>], random: &mut Random) -> Vec<Point> {
    let mut points: Vec<Point> =
        pins.iter().map(|pin| pin.unwrap_or_else(|| random.offset() * EDGE_LENGTH)).collect();
    let longest = pairs.iter().fold(1.0_f32, |most, pair| most.max(pair.2));
    let mut rate = longest * longest;
    // The 32nd root, so that the rate ends at 0.02.
    let decay = (0..5).fold(0.02 / rate, |it, _| it.sqrt());
    for _ in 0..32 {
        let (head, tail) = pairs.split_at((random.fraction() * pairs.len() as f32) as usize);
        for &(a, b, links) in tail.iter().chain(head) {
            let (a, b) = (a as usize, b as usize);
            let apart = points[b] - points[a];
            let error = 1.0 - links * EDGE_LENGTH / apart.length().max(1e-3);
            pull(&mut points, pins, (a, b), apart * (error * (rate / (links * links)).min(1.0)));
        }
        rate *= decay;
    }
    points
}

/// Pushes crowded nodes apart, within a box.
pub(super) fn spread(
    skeleton: &Skeleton,
    points: &mut [Point],
    pins: &[Option<Point>],
    room: Bounds,
) {
    const WANTED: f32 = 0.85 * EDGE_LENGTH;
    let mut random = Random(2);
    for _ in 0..40 {
        for a in 0..points.len() {
            for b in 0..a {
                let gap = skeleton.gap(points, a, b);
                if gap.dot(gap) < WANTED * WANTED {
                    // The noise parts nodes that are on the same spot.
                    let away = (gap + random.offset() * 0.1).unit();
                    pull(points, pins, (a, b), away * (0.7 * (gap.length() - WANTED)));
                }
            }
        }
        for node in (0..points.len()).filter(|&node| pins[node].is_none()) {
            let inside = room.shrunk(Point::new(skeleton.reaches[node], 0.0)).clamp(points[node]);
            // Not all the way, or two nodes could meet in a corner.
            points[node] = points[node].lerp(inside, 0.7);
        }
    }
}

fn pull(points: &mut [Point], pins: &[Option<Point>], (a, b): (usize, usize), step: Point) {
    points[a] = pins[a].unwrap_or(points[a] + step * 0.5);
    points[b] = pins[b].unwrap_or(points[b] - step * 0.5);
}
