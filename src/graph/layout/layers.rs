//! Draws trees and acyclic graphs in layers, from the top down or from left to right.

use super::{
    acyclic, clutter,
    fitting::{room_needed, stretch},
    skeleton::{EDGE_LENGTH, Skeleton, cheapest},
    tree,
};
use crate::graph::Point;

/// The layered drawing of a connected graph, if it is a tree or has no directed cycle.
pub(super) fn draw(skeleton: &Skeleton, start: usize, aspect: f32) -> Option<Vec<Point>> {
    let directed = skeleton.is_one_way.then(|| acyclic::depths(skeleton)).flatten();
    let mut is_source = vec![true; skeleton.len()];
    skeleton.links.iter().for_each(|link| is_source[link.1] = false);
    let sources: Vec<usize> = (0..skeleton.len()).filter(|&node| is_source[node]).collect();
    let is_tree = skeleton.links.len() + 1 == skeleton.len();
    let (root, depths) = match directed {
        Some(depths) => ((is_tree && sources.len() == 1).then(|| sources[0]), depths),
        None if !is_tree => return None,
        None => (Some(start), skeleton.breadth_first(start).1.into_iter().flatten().collect()),
    };
    let attempts = if root.is_some() { 1 } else { (600 / (skeleton.links.len() + 1)).clamp(1, 24) };
    let drawings = [false, true].map(|is_sideways| {
        let margin = if root.is_some() { 1.3 } else { 1.8 };
        let half = |reach: &f32| margin + if is_sideways { 0.0 } else { *reach };
        let halves: Vec<f32> = skeleton.reaches.iter().map(half).collect();
        let levels = levels(skeleton, &depths, is_sideways);
        let drawings = (0..attempts).map(|attempt| {
            let places = match root {
                Some(root) => tree::places(skeleton, root, &halves),
                None => acyclic::places(skeleton, &depths, &halves, attempt),
            };
            let points = places.iter().zip(&depths).map(|(&x, &at)| Point::new(x, levels[at]));
            let mut points: Vec<Point> =
                points.map(|it| if is_sideways { it.transposed() } else { it }).collect();
            stretch(skeleton, &mut points, aspect, 2.8);
            (if attempts > 1 { clutter::total(skeleton, &points) } else { 0.0 }, points)
        });
        let mut points = cheapest(drawings).unwrap_or_default();
        if root.is_none() {
            let across = if is_sideways { Point::new(0.0, 1.0) } else { Point::new(1.0, 0.0) };
            clutter::reduce(skeleton, &mut points, across);
        }
        let reluctance = match root {
            // People expect a tree to hang, so it lies on its side only for a clear gain.
            Some(_) if is_sideways => 1.3,
            None if attempts > 1 => 4.0 + clutter::total(skeleton, &points) / skeleton.len() as f32,
            _ => 1.0,
        };
        (room_needed(skeleton, &points, aspect) * reluctance, points)
    });
    cheapest(drawings)
}

/// How far each layer is from the first.
fn levels(skeleton: &Skeleton, depths: &[usize], is_sideways: bool) -> Vec<f32> {
    let mut reaches = vec![0.0_f32; skeleton.len()];
    if is_sideways {
        depths
            .iter()
            .zip(&skeleton.reaches)
            .for_each(|(&at, &it)| reaches[at] = reaches[at].max(it));
    }
    let mut level = 0.0;
    let advance = |reach: &f32| {
        level += 2.4 * reach + 0.9 * EDGE_LENGTH;
        level - 1.2 * reach
    };
    reaches.iter().map(advance).collect()
}
