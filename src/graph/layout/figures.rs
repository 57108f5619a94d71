//! Graphs that people know by their shape: rings, complete graphs, prisms, grids and long paths.

use super::{
    fitting::{face, stretch},
    point::Bounds,
    skeleton::{EDGE_LENGTH, Skeleton},
};
use crate::graph::Point;

/// A cycle or a complete graph on one ring, or the likes of Petersen's graph and the cube on two.
pub(super) fn rings(skeleton: &Skeleton, start: usize, aspect: f32) -> Option<Vec<Point>> {
    let (count, neighbours) = (skeleton.len(), &skeleton.neighbours);
    let degree = neighbours[start].len();
    if !(3..=30).contains(&count) || neighbours.iter().any(|it| it.len() != degree) {
        return None;
    }
    let is_double = degree == 3 && (6..=16).contains(&count);
    let mut ring = vec![start];
    if degree + 1 == count {
        ring = (0..count).collect();
    } else if !(degree == 2 || is_double) || !close(skeleton, &mut ring, count / (degree - 1)) {
        return None;
    }
    let spacing = EDGE_LENGTH * (1.0 + 0.12 * (degree - 2) as f32) + skeleton.mean_reach();
    let side = (Point::at_turn(1.0 / ring.len() as f32) - Point::new(1.0, 0.0)).length();
    let radius = if is_double { (2.0 * spacing).max(2.0 * spacing / side) } else { spacing / side };
    // An odd ring has its first node on top, and an even one has a level side there.
    let first = if ring.len() % 2 == 0 { -0.5 } else { 0.0 };
    let mut points = vec![Point::default(); count];
    for (index, &node) in ring.iter().enumerate() {
        points[node] = Point::at_turn(0.75 + (first + index as f32) / ring.len() as f32) * radius;
        if let Some(&inner) = neighbours[node].iter().find(|it| !ring.contains(it)) {
            points[inner] = points[node] * 0.5;
        }
    }
    stretch(skeleton, &mut points, aspect, 1.0 + 0.3 * skeleton.mean_reach());
    Some(points)
}

/// Grows a path into a cycle of that length, with no chord and no two spokes to the same node.
fn close(skeleton: &Skeleton, path: &mut Vec<usize>, length: usize) -> bool {
    let on_path =
        |node: usize| skeleton.neighbours[node].iter().filter(|it| path.contains(it)).count();
    if path.len() == length {
        return (0..skeleton.len())
            .all(|node| on_path(node) == 1 + usize::from(path.contains(&node)));
    }
    for &next in &skeleton.neighbours[path[path.len() - 1]] {
        if !path.contains(&next) {
            path.push(next);
            if close(skeleton, path, length) {
                return true;
            }
            path.pop();
        }
    }
    false
}

/// Two rows, if every node of one is joined to every node of the other and to no more.
pub(super) fn two_rows(skeleton: &Skeleton, start: usize, aspect: f32) -> Option<Vec<Point>> {
    let lower = &skeleton.neighbours[start];
    let counts = [skeleton.len() - lower.len(), lower.len()];
    let row = |node: usize| usize::from(lower.contains(&node));
    let is_complete = skeleton.links.len() == counts[0] * counts[1]
        && skeleton.links.iter().all(|&(a, b)| row(a) != row(b));
    (is_complete && counts.iter().all(|count| (2..=10).contains(count))).then(|| {
        let (step, mut next) = (step(skeleton), counts.map(|count| -0.5 * count as f32));
        let place = |row: usize| {
            next[row] += 1.0;
            Point::new(next[row] * step, row as f32 * 1.6 * EDGE_LENGTH)
        };
        let mut points: Vec<Point> = (0..skeleton.len()).map(row).map(place).collect();
        stretch(skeleton, &mut points, aspect, 1.3);
        points
    })
}

/// A path that is too long for one row, folded to and fro from one end.
pub(super) fn folded_path(skeleton: &Skeleton, start: usize, aspect: f32) -> Option<Vec<Point>> {
    let degree = |node: usize| skeleton.neighbours[node].len();
    let is_end = |&node: &usize| degree(node) == 1;
    let is_source = |&node: &usize| skeleton.links.iter().all(|link| link.1 != node);
    if (0..skeleton.len()).any(|node| degree(node) > 2) {
        return None;
    }
    let mut ends = std::iter::once(start).chain(0..skeleton.len()).filter(is_end);
    let first = ends.find(|end| !skeleton.is_one_way || is_source(end))?;
    let (count, step) = (skeleton.len(), step(skeleton));
    let rows = (count as f32 * step / EDGE_LENGTH / aspect).sqrt().round().max(1.0);
    let columns = count.div_ceil(rows as usize);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let column = if row % 2 == 0 { column } else { columns - 1 - column };
        Point::new(column as f32 * step, row as f32 * EDGE_LENGTH)
    };
    Some(skeleton.breadth_first(first).1.into_iter().flatten().map(place).collect())
}

/// A rough drawing snapped to a square lattice, if every link is then one step and no nodes meet.
pub(super) fn lattice(skeleton: &Skeleton, rough: &[Point], aspect: f32) -> Option<Vec<Point>> {
    let hub = (0..skeleton.len()).max_by_key(|&node| skeleton.neighbours[node].len())?;
    let axis = (rough[*skeleton.neighbours[hub].first()?] - rough[hub]).unit();
    let mut cells: Vec<Option<Point>> = vec![None; skeleton.len()];
    cells[0] = Some(Point::default());
    for node in skeleton.breadth_first(0).0 {
        for &other in &skeleton.neighbours[node] {
            let Point { x, y } = (rough[other] - rough[node]).relative_to(axis);
            let step = if x.abs() > y.abs() { (x.signum(), 0.0) } else { (0.0, y.signum()) };
            let cell = Some(cells[node]? + Point::new(step.0, step.1));
            if cells[other] != cell && (cells[other].is_some() || cells.contains(&cell)) {
                return None;
            }
            cells[other] = cell;
        }
    }
    let step = step(skeleton);
    let mut points: Vec<Point> = cells.into_iter().flatten().map(|cell| cell * step).collect();
    // The file's first two nodes make a row, unless the grid fits much better the other way.
    let is_column = (points[1] - points[0]).x.abs() < 1.0;
    let size = Bounds::of(&points).size();
    let gain = size.x.max(size.y * aspect) / size.y.max(size.x * aspect);
    if gain > if is_column { 0.7 } else { 1.0 / 0.7 } {
        for point in &mut points {
            *point = point.transposed();
        }
    }
    face(&mut points, 0);
    Some(points)
}

/// The distance between centres in a row.
fn step(skeleton: &Skeleton) -> f32 {
    EDGE_LENGTH + 2.0 * skeleton.reaches.iter().copied().fold(0.0, f32::max)
}
