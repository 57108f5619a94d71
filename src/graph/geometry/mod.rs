//! A laid-out graph as shapes on a page: sized nodes, routed lines, and places for labels.

mod curve;
mod fit;
mod ink;
mod labels;
mod lines;
mod routes;
mod shapes;
#[cfg(test)]
mod tests;

use fit::Fit;
use ink::Ink;
pub(crate) use shapes::{EdgeShape, NodeShape};

use super::{
    Graph, Layout, NodeId, Point,
    layout::{Bounds, LONGEST_NAME, NAME_SIZE, cheapest, reach_for},
};

/// Text below this font size is left out.
const SMALLEST_TEXT: f32 = 7.5;
/// Half of a note's width and height, in ems.
const HALF_NOTE: Point = Point::new(1.35, 0.5);

/// A graph fitted into an area whose origin is at the top left. Nothing sticks out of the area.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Geometry {
    /// By `NodeId`.
    pub nodes: Vec<NodeShape>,
    /// In the order of their first edges.
    pub lines: Vec<EdgeShape>,
    /// Half of a node's height.
    pub radius: f32,
    /// The font size of names, or 0 if they are too small to show.
    pub name_size: f32,
    /// The font size of weights and notes, or 0 if they are too small to show.
    pub weight_size: f32,
    pub line_width: f32,
    /// Half of the size of each line's label. It is empty if no weights are shown.
    half_labels: Vec<Point>,
    centre: Point,
    scale: Point,
}

impl Geometry {
    /// Whether no edge has an arrowhead, so that the graph is read as undirected.
    pub(crate) fn is_two_way(&self) -> bool {
        self.lines.iter().all(|line| line.head.is_none())
    }

    /// `measure` gives a text's width in ems.
    pub(crate) fn new(
        graph: &Graph,
        layout: &Layout,
        size: (f32, f32),
        measure: &dyn Fn(&str) -> f32,
    ) -> Self {
        let side = |it: f32| if it.is_nan() { 1.0 } else { it.clamp(1.0, 1e6) };
        let area = Bounds { min: Point::default(), max: Point::new(side(size.0), side(size.1)) };
        let texts: Vec<String> = graph.nodes.iter().map(|node| shortened(node.title())).collect();
        let mut reaches: Vec<f32> = texts.iter().map(|text| reach_for(measure(text))).collect();
        let mut fit = Fit::new(&layout.original, &reaches, area);
        let name_size = legible(fit.radius * NAME_SIZE);
        if name_size == 0.0 {
            reaches.fill(0.0);
            fit = Fit::new(&layout.original, &reaches, area);
        }
        let (Fit { radius, scale }, centre) = (fit, area.centre());
        let shape = |((id, text), reach): ((NodeId, String), f32)| {
            let half_width = (radius * (1.0 + reach)).min(centre.x);
            let room = area.shrunk(Point::new(half_width, radius) + Point::new(0.2, 0.2) * radius);
            let centre = room.clamp(centre + layout.position(id).scaled(scale));
            NodeShape { centre, half_width, text, note_at: centre }
        };
        let mut nodes: Vec<NodeShape> = graph.ids().zip(texts).zip(reaches).map(shape).collect();
        let mut ink = Ink::new(area, radius);
        for node in &nodes {
            ink.add_node(node, radius);
        }
        let mut lines = lines::draw(graph, &nodes, radius, &mut ink);

        let weight_size = legible((0.8 * radius).max(radius.min(11.0)));
        let mut half_labels = Vec::new();
        if weight_size > 0.0 {
            for line in lines.iter_mut().take(if graph.is_weighted() { usize::MAX } else { 0 }) {
                let ems = measure(&graph.edges[line.edges[0]].weight.short().to_string());
                let half = Point::new(ems / 2.0 + 0.2, 0.55) * weight_size;
                labels::place_weight(line, half, &mut ink);
                half_labels.push(half);
            }
            for node in &mut nodes {
                labels::place_note(node, radius, HALF_NOTE * weight_size, &mut ink);
            }
        }
        let line_width = (radius / 8.0).max(1.0);
        Self {
            nodes,
            lines,
            radius,
            name_size,
            weight_size,
            line_width,
            half_labels,
            centre,
            scale,
        }
    }

    /// The nearest node that a point is on. Tiny nodes can be missed by a little.
    pub(crate) fn node_at(&self, point: Point) -> Option<NodeId> {
        let slack = (8.0 - self.radius).max(1.0);
        let distances = self.nodes.iter().map(|node| node.distance(point, self.radius));
        cheapest(distances.zip(0..).filter(|it| it.0 <= slack)).map(NodeId)
    }

    /// The index into `lines` of the line, or weight label, near a point.
    pub(crate) fn line_at(&self, point: Point) -> Option<usize> {
        let distance = |(index, line): (usize, &EdgeShape)| {
            let label =
                self.half_labels.get(index).map(|&half| Bounds::around(line.weight_at, half));
            if label.is_some_and(|it| it.contains(point)) {
                return (-1.0 / (1.0 + (point - line.weight_at).length()), index);
            }
            let tip = line.head.map(|it| it[0]);
            let path: Vec<Point> = curve::samples(&line.curve, 16).chain(tip).collect();
            let distances = path.windows(2).map(|it| point.distance_to_segment(it[0], it[1]));
            (distances.fold(f32::MAX, f32::min), index)
        };
        let slack = (0.45 * self.radius).max(5.0);
        cheapest(self.lines.iter().enumerate().map(distance).filter(|it| it.0 <= slack))
    }

    /// The layout's point for a point of the area, for `Layout::move_node`.
    pub(crate) fn to_layout(&self, point: Point) -> Point {
        (point - self.centre).scaled(Point::new(1.0 / self.scale.x, 1.0 / self.scale.y))
    }
}

fn legible(font_size: f32) -> f32 {
    if font_size < SMALLEST_TEXT { 0.0 } else { font_size }
}

fn shortened(title: &str) -> String {
    if title.chars().nth(LONGEST_NAME).is_none() {
        return title.into();
    }
    let kept: String = title.chars().take(LONGEST_NAME - 1).collect();
    format!("{}…", kept.trim_end())
}
