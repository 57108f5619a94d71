//! The rescuer, the hostage, ticks and crosses, each at a free place on its node's rim.

use super::{GraphBoard, GraphShape};
use crate::graph::{NodeId, Point};
use crate::theme::Sprite;

/// In the order that they are preferred.
const DIRECTIONS: [(f32, f32); 8] = [
    (-0.7, -0.7),
    (0.7, -0.7),
    (-1.0, 0.0),
    (1.0, 0.0),
    (0.0, -1.0),
    (-0.7, 0.7),
    (0.7, 0.7),
    (0.0, 1.0),
];

impl GraphBoard<'_> {
    pub(super) fn figures(&self, area: (f32, f32)) -> Vec<GraphShape> {
        let side = (1.4 * self.geometry.radius).max(16.0);
        let figure = |sprite, centre, side| GraphShape::Sprite { centre, side, sprite };
        let hostage = self.graph.goal.map(|goal| self.free_place(goal, side, None, area));
        let beside_hostage = |node| hostage.filter(|_| self.graph.goal == Some(node));
        let place = |node| self.free_place(node, side, beside_hostage(node), area);
        let (from, to, share) = self.rescuer;
        let is_freed = self.graph.goal == Some(from) && from != self.graph.start;
        let cage = if is_freed { Sprite::Freed } else { Sprite::Hostage };
        let mut figures: Vec<_> = hostage.map(|at| figure(cage, at, side)).into_iter().collect();
        figures.push(figure(Sprite::Rescuer, place(from).lerp(place(to), share), side));
        for (node, mark) in self.graph.ids().zip(&self.marks.nodes) {
            let Some(is_right) = mark.is_right else { continue };
            let taken = beside_hostage(node).or((node == from).then(|| place(node)));
            let sprite = if is_right { Sprite::Right } else { Sprite::Wrong };
            figures.push(figure(
                sprite,
                self.free_place(node, 0.7 * side, taken, area),
                0.7 * side,
            ));
        }
        figures
    }

    /// The place for a figure that is clearest of the node's edges, its note and other nodes.
    fn free_place(&self, id: NodeId, side: f32, taken: Option<Point>, area: (f32, f32)) -> Point {
        let (radius, node) = (self.geometry.radius, &self.geometry.nodes[id.index()]);
        let reach = radius + 0.25 * side;
        let outwards = |end: Point| end.lerp(node.centre, -0.25);
        let note = [-0.7, 0.0, 0.7].map(|along| node.note_at + Point::new(along * radius, 0.0));
        let mut obstacles: Vec<_> = taken.into_iter().chain(note).collect();
        for line in &self.geometry.lines {
            obstacles.extend((line.from == id).then(|| outwards(line.curve[0])));
            obstacles.extend((line.to == id).then(|| line.curve[3]));
            obstacles.extend((line.from == id || line.to == id).then_some(line.weight_at));
        }
        let place = |(right, down): (f32, f32)| {
            let straight = (node.half_width - radius) * (2.0 * right).clamp(-1.0, 1.0);
            let inside = |at: f32, length: f32| at.min(length - side / 2.0).max(side / 2.0);
            let at = node.centre + Point::new(straight + right * reach, down * reach);
            Point::new(inside(at.x, area.0), inside(at.y, area.1))
        };
        let clearance = |at: &Point| {
            let gaps = obstacles.iter().map(|it| (it.x - at.x).hypot(it.y - at.y));
            // Pushed back from the area's edge, it may lie on the name.
            let beyond = ((at.x - node.centre.x).abs() - (node.half_width - radius)).max(0.0);
            let overlap = reach - beyond.hypot(at.y - node.centre.y);
            (gaps.fold(1.1 * side, f32::min) - 2.0 * overlap.max(1.0)) as i32
        };
        DIRECTIONS.into_iter().rev().map(place).max_by_key(clearance).unwrap_or(node.centre)
    }
}
