//! Turns, stretches and packs drawings to suit the shape of an area.

use super::{
    point::Bounds,
    skeleton::{EDGE_LENGTH, Skeleton, cheapest, ranked},
};
use crate::graph::Point;

/// The side of a square that is as large as a slide's area, when nodes are as large as they get.
pub(super) const SMALLEST_ROOM: f32 = 23.0;

/// The side of a square that is as large as the area which the drawing needs.
pub(super) fn room_needed(skeleton: &Skeleton, points: &[Point], aspect: f32) -> f32 {
    let size = skeleton.outline(points).size();
    (size.x / aspect.sqrt()).max(size.y * aspect.sqrt()).max(SMALLEST_ROOM)
}

/// Moves `centre` to the origin, and scales each axis.
pub(super) fn scale_about(points: &mut [Point], centre: Point, by: Point) {
    for point in points {
        *point = (*point - centre).scaled(by);
    }
}

/// Stretches the side that would leave part of the area empty, by `most` or less.
pub(super) fn stretch(skeleton: &Skeleton, points: &mut [Point], aspect: f32, most: f32) {
    let (outer, inner) = (skeleton.outline(points).size(), Bounds::of(points).size());
    let spare = Point::new(outer.y * aspect, outer.x / aspect) - outer;
    let factor = |spare: f32, side: f32| (1.0 + spare / side.max(1.0)).clamp(1.0, most);
    let by = Point::new(factor(spare.x, inner.x), factor(spare.y, inner.y));
    scale_about(points, Point::default(), by);
}

/// Turns a drawing to fill a box of that shape well, if possible with an edge level or upright.
pub(super) fn rotate(skeleton: &Skeleton, points: &[Point], aspect: f32) -> Vec<Point> {
    let edges = skeleton.links.iter().take(40).map(|&(a, b)| (points[b] - points[a]).unit());
    let choices = edges.flat_map(|axis| [axis, axis.perpendicular()]).map(|axis| {
        let turned: Vec<Point> = points.iter().map(|it| it.relative_to(axis)).collect();
        let size = Bounds::of(&turned).size() + Point::new(1.0, 1.0);
        let misfit = (size.x / size.y / aspect).max(aspect * size.y / size.x);
        (size.x * size.y * misfit.sqrt(), turned)
    });
    cheapest(choices).unwrap_or_else(|| points.to_vec())
}

/// Centres a drawing on the origin, and mirrors it so that one node is towards the top left.
pub(super) fn face(points: &mut [Point], first: usize) {
    let centre = Bounds::of(points).centre();
    let side = centre - points[first];
    let by = Point::new(1.0_f32.copysign(side.x), 1.0_f32.copysign(side.y));
    scale_about(points, centre, by);
}

/// The centres of boxes of these sizes, set in rows with the tallest first.
pub(super) fn pack(sizes: &[Point], aspect: f32) -> Vec<Point> {
    let sizes: Vec<Point> =
        sizes.iter().map(|&it| it + Point::new(0.4, 0.4) * EDGE_LENGTH).collect();
    let order = ranked(&sizes.iter().map(|size| -size.y).collect::<Vec<f32>>());
    let least_width = (sizes.iter().map(|it| it.x * it.y).sum::<f32>() * aspect).sqrt() * 0.7;
    let choices = (0..40_u8).map(|step| {
        let limit = least_width * (1.0 + f32::from(step) * 0.04);
        let mut centres = vec![Point::default(); sizes.len()];
        let (mut rest, mut whole) = (&order[..], Point::default());
        while let Some(&tallest) = rest.first() {
            let (mut count, mut width) = (0, 0.0);
            while let Some(&next) =
                rest.get(count).filter(|&&it| count == 0 || width + sizes[it].x <= limit)
            {
                centres[next] =
                    Point::new(width + sizes[next].x / 2.0, whole.y + sizes[tallest].y / 2.0);
                (count, width) = (count + 1, width + sizes[next].x);
            }
            rest[..count].iter().for_each(|&it| centres[it].x -= width / 2.0);
            whole = Point::new(whole.x.max(width), whole.y + sizes[tallest].y);
            rest = &rest[count..];
        }
        (whole.x.max(whole.y * aspect), centres)
    });
    cheapest(choices).unwrap_or_default()
}
