//! Draws any connected graph: the least cluttered of several stress drawings, shaped to the area.

use super::{
    clutter, figures,
    fitting::{face, rotate, scale_about},
    point::Bounds,
    random::Random,
    skeleton::{EDGE_LENGTH, Skeleton, cheapest, ranked},
    stress,
};
use crate::graph::Point;

/// The drawing of a graph that turns out to be a grid, or of part of one.
pub(super) fn grid(skeleton: &Skeleton, aspect: f32) -> Option<Vec<Point>> {
    if skeleton.links.len() <= skeleton.len() || skeleton.neighbours.iter().any(|it| it.len() > 4) {
        return None;
    }
    let (pairs, pins) = (stress::pairs(skeleton), vec![None; skeleton.len()]);
    let attempts = (200 / skeleton.len()).clamp(1, 4) as u64;
    (0..attempts).find_map(|seed| {
        figures::lattice(skeleton, &stress::solve(&pairs, &pins, &mut Random(seed)), aspect)
    })
}

pub(super) fn draw(skeleton: &Skeleton, start: usize, aspect: f32) -> Vec<Point> {
    let (pairs, pins) = (stress::pairs(skeleton), vec![None; skeleton.len()]);
    let is_small = skeleton.links.len() <= clutter::MOST_LINKS;
    let mut random = Random(0);
    let mut attempt = |number: usize| {
        // Plain stress finds much the same drawing each time, so later attempts blur its distances.
        let blur = if number < 4 { 0.0 } else { 0.7 };
        let blurred =
            |&(a, b, links): &stress::Pair| (a, b, links * (1.0 + blur * random.fraction()));
        let pairs: Vec<stress::Pair> = pairs.iter().map(blurred).collect();
        let mut points = rotate(skeleton, &stress::solve(&pairs, &pins, &mut random), aspect);
        face(&mut points, start);
        let room = fill(skeleton, &mut points, aspect);
        stress::spread(skeleton, &mut points, &pins, room);
        points
    };
    if !is_small {
        return attempt(0);
    }
    let drawings: Vec<Vec<Point>> = (0..24).map(attempt).collect();
    let costs: Vec<f32> = drawings.iter().map(|it| clutter::total(skeleton, it)).collect();
    let finalist_count = (150 / (skeleton.links.len() + 1)).clamp(1, 6);
    let finalists = ranked(&costs).into_iter().take(finalist_count).map(|index| {
        let mut points = drawings[index].clone();
        clutter::reduce(skeleton, &mut points, Point::new(1.0, 1.0));
        (clutter::total(skeleton, &points), points)
    });
    cheapest(finalists).unwrap_or_default()
}

/// Scales a centred drawing to a box that has room for its nodes, and is near the area's shape.
fn fill(skeleton: &Skeleton, points: &mut [Point], aspect: f32) -> Bounds {
    let reach = skeleton.mean_reach();
    let size = Bounds::of(points).size() + Point::new(0.1, 0.1);
    let most = 1.9 + reach * 0.3;
    let shape = aspect.max(size.x / size.y / most).min(size.x / size.y * most);
    let count = skeleton.len() as f32;
    // A small graph has few nodes that are not on its rim, but needs more room for its edges.
    let density = (skeleton.links.len() as f32 / count).clamp(1.2, 2.2);
    let share = if skeleton.links.len() > clutter::MOST_LINKS { 0.8 } else { density * 0.68 };
    let area = count * share * (EDGE_LENGTH + 2.0 * reach) * EDGE_LENGTH;
    let wanted = Point::new((area * shape).sqrt(), (area / shape).sqrt());
    let by = Point::new(wanted.x / size.x, wanted.y / size.y);
    scale_about(points, Point::default(), by);
    Bounds::around(Point::default(), wanted * 0.5 + Point::new(reach, 0.0))
}
