//! Where a graph's nodes go: where its file puts them, in layers, or where forces leave them.
//! The same graph always gets the same layout, on every platform.

mod acyclic;
mod clutter;
mod figures;
mod fitting;
mod forces;
mod layers;
mod pinned;
mod point;
mod random;
mod skeleton;
mod stress;
#[cfg(test)]
pub(super) mod tests;
mod tree;

use fitting::{SMALLEST_ROOM, room_needed};
pub(super) use point::Bounds;
use skeleton::Skeleton;
pub(super) use skeleton::{LONGEST_NAME, NAME_SIZE, cheapest, reach_for};

use super::{Graph, NodeId, Point};

/// Where each node is, in the layout's own units, and the frame that a drag stays in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    positions: Vec<Point>,
    frame: Bounds,
    pub(super) original: Original,
}

/// The layout and its graph as first made. Sizes come from this, so no drag or edit changes them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Original {
    /// Centred on the origin.
    pub positions: Vec<Point>,
    pub links: Vec<(usize, usize)>,
    pub is_directed: bool,
    pub is_weighted: bool,
    pub has_loops: bool,
    pub source: Source,
}

/// What decided the positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    File,
    Grid,
    /// Anything else, which may be stretched.
    Free,
}

impl Layout {
    /// `aspect` is width / height of the area that it will most likely be drawn in.
    pub(crate) fn new(graph: &Graph, aspect: f32) -> Self {
        let aspect = if aspect.is_nan() { 1.0 } else { aspect.clamp(0.2, 5.0) };
        let whole = Skeleton::new(graph, graph.ids().collect());
        let (mut positions, source) = match pinned::draw(graph, &whole) {
            Some(positions) => (positions, Source::File),
            None => draw_parts(graph, &whole, aspect),
        };
        let centre = Bounds::of(&positions).centre();
        fitting::scale_about(&mut positions, centre, Point::new(1.0, 1.0));
        let shape = Point::new(aspect.sqrt(), 1.0 / aspect.sqrt());
        let frame = Bounds::around(
            Point::default(),
            shape * (0.6 * room_needed(&whole, &positions, aspect)),
        );
        let original = Original {
            positions: positions.clone(),
            links: whole.links,
            is_directed: graph.is_directed,
            is_weighted: graph.is_weighted(),
            has_loops: graph.edges.iter().any(|edge| edge.from == edge.to),
            source,
        };
        Self { positions, frame, original }
    }

    pub(crate) fn position(&self, node: NodeId) -> Point {
        self.positions.get(node.index()).copied().unwrap_or_default()
    }

    /// A drag. The point is clamped to the frame, and nothing else moves or changes size.
    pub(crate) fn move_node(&mut self, node: NodeId, to: Point) {
        if let Some(position) = self.positions.get_mut(node.index()) {
            *position = self.frame.clamp(to);
        }
    }
}

/// Draws each connected part by itself, and packs the drawings.
fn draw_parts(graph: &Graph, whole: &Skeleton, aspect: f32) -> (Vec<Point>, Source) {
    let mut positions = vec![Point::default(); whole.len()];
    let mut is_placed = vec![false; whole.len()];
    let (mut parts, mut sizes, mut source) = (Vec::new(), Vec::new(), Source::Free);
    for node in 0..whole.len() {
        if is_placed[node] {
            continue;
        }
        let depths = whole.breadth_first(node).1;
        let part =
            Skeleton::new(graph, graph.ids().filter(|id| depths[id.index()].is_some()).collect());
        let start = part.ids.iter().position(|&id| id == graph.start).unwrap_or(0);
        // A small part shares its row with others.
        let share = part.len() as f32 / whole.len() as f32;
        let aspect = (aspect * share).max(aspect.min(1.0));
        let (points, own_source) = draw_connected(&part, start, aspect);
        if own_source == Source::Grid {
            source = own_source;
        }
        let outline = part.outline(&points);
        for (id, point) in part.ids.iter().zip(points) {
            (positions[id.index()], is_placed[id.index()]) = (point - outline.centre(), true);
        }
        sizes.push(outline.size());
        parts.push(part.ids);
    }
    for (ids, centre) in parts.iter().zip(fitting::pack(&sizes, aspect)) {
        for id in ids {
            positions[id.index()] = positions[id.index()] + centre;
        }
    }
    (positions, source)
}

fn draw_connected(part: &Skeleton, start: usize, aspect: f32) -> (Vec<Point>, Source) {
    let layered = layers::draw(part, start, aspect);
    // A few squares with arrows read better as layers than as a grid.
    if (layered.is_none() || part.links.len() >= part.len() + 3)
        && let Some(points) = forces::grid(part, aspect)
    {
        return (points, Source::Grid);
    }
    let room = |points: &[Point]| room_needed(part, points, aspect);
    let points = match layered {
        Some(points) if room(&points) < 1.5 * SMALLEST_ROOM => points,
        // Layers give way only where they would make the names too small to read, and by far.
        Some(points) => figures::folded_path(part, start, aspect).unwrap_or_else(|| {
            let other =
                (room(&points) > 3.0 * SMALLEST_ROOM).then(|| forces::draw(part, start, aspect));
            other.filter(|it| 1.7 * room(it) < room(&points)).unwrap_or(points)
        }),
        None => figures::rings(part, start, aspect)
            .or_else(|| figures::two_rows(part, start, aspect))
            .unwrap_or_else(|| forces::draw(part, start, aspect)),
    };
    (points, Source::Free)
}
