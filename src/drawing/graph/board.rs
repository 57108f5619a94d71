//! Turns a graph, its geometry and its marks into shapes.

use rustc_hash::FxHashMap;

use super::marks::{EdgeMark, GraphKey, NodeMark};
use super::style::{EdgeStyle, label};
use super::{GraphMarks, GraphPicture, GraphShape, key};
use crate::drawing::GraphOverlay;
use crate::graph::{Cost, EdgeShape, Geometry, Graph, Layout, NodeId, Point};
use crate::search::EdgeKind;
use crate::theme::{FontFace, Palette, Rgb, text_width};

/// All that is needed to draw a graph.
pub(crate) struct GraphBoard<'a> {
    pub graph: &'a Graph,
    pub geometry: &'a Geometry,
    pub marks: &'a GraphMarks,
    pub palette: &'a Palette,
    /// The colour behind the board, which labels take too.
    pub ground: Rgb,
    /// The node, and the edges, that are under the pointer or selected.
    pub cursor: Option<NodeId>,
    pub selected_edges: &'a [usize],
    /// The rescuer is this share of the way from the one node to the other.
    pub rescuer: (NodeId, NodeId, f32),
}

impl<'a> GraphBoard<'a> {
    /// Fits a graph into an area, and leaves room under it for an overlay's key.
    pub(crate) fn fit(
        graph: &Graph,
        layout: &Layout,
        (width, height): (f32, f32),
        overlay: GraphOverlay,
    ) -> Geometry {
        let key = if overlay == GraphOverlay::None { 0.0 } else { key::height(width) };
        let size = (width.max(1.0), (height - key).max(1.0));
        Geometry::new(graph, layout, size, &|text| text_width(text, FontFace::Bold))
    }

    /// With the rescuer at the start, and nothing selected.
    pub(crate) fn new(
        graph: &'a Graph,
        geometry: &'a Geometry,
        marks: &'a GraphMarks,
        palette: &'a Palette,
    ) -> Self {
        let (ground, rescuer) = (palette.background, (graph.start, graph.start, 0.0));
        Self { graph, geometry, marks, palette, ground, cursor: None, selected_edges: &[], rescuer }
    }

    /// `size` is the one that the geometry was fitted to.
    pub(crate) fn picture(&self, size: (f32, f32)) -> GraphPicture {
        let mut shapes = Vec::new();
        self.add_edges(&mut shapes);
        self.add_weights(&mut shapes);
        self.graph.ids().for_each(|id| self.add_node(id, &mut shapes));
        self.graph.ids().for_each(|id| self.add_note(id, &mut shapes));
        shapes.extend(self.figures(size));
        if self.marks.key != GraphKey::None {
            shapes.extend(key::shapes(self.marks, self.geometry, self.palette, size));
        }
        GraphPicture { shapes }
    }

    /// The marks of each line, back to front.
    fn line_marks(&self) -> Vec<Vec<EdgeMark>> {
        let mut cheapest = FxHashMap::<(NodeId, NodeId), (Cost, usize)>::default();
        for (index, line) in self.geometry.lines.iter().enumerate() {
            for edge in line.edges.iter().map(|&it| self.graph.edges[it]) {
                let back = (!self.graph.is_directed).then_some((edge.to, edge.from));
                for ends in [(edge.from, edge.to)].into_iter().chain(back) {
                    let best = cheapest.entry(ends).or_insert((edge.weight, index));
                    *best = (*best).min((edge.weight, index));
                }
            }
        }
        let (mut marks, is_two_way) =
            (vec![Vec::new(); self.geometry.lines.len()], self.geometry.is_two_way());
        for &(from, to, mark) in &self.marks.edges {
            let Some(own) = cheapest.get(&(from, to)).map(|it| &mut marks[it.1]) else { continue };
            // An undirected edge has the kind that it was first met as, which is never forward.
            let is_second_kind =
                matches!((own.first(), mark), (Some(EdgeMark::Kind(_)), EdgeMark::Kind(_)));
            let is_forward = mark == EdgeMark::Kind(EdgeKind::Forward);
            if !(own.contains(&mark) || is_two_way && (is_second_kind || is_forward)) {
                own.push(mark);
            }
        }
        marks
    }

    fn add_edges(&self, shapes: &mut Vec<GraphShape>) {
        let (palette, unit) = (self.palette, self.geometry.line_width);
        let mut add = |line: &EdgeShape, EdgeStyle { colour, width, dashes }| {
            shapes.push(GraphShape::Curve {
                points: line.curve,
                colour,
                width: width * unit,
                dashes,
            });
            // A head grows about its tip, or a thick line would swallow it.
            let grown = |head: &[Point; 3]| {
                head.map(|it| head[0].lerp(it, 1.0 + 0.25 * (width - 1.0).min(2.0)))
            };
            shapes.extend(line.head.iter().map(|head| GraphShape::Arrowhead(grown(head), colour)));
        };
        let lines: Vec<_> = self.geometry.lines.iter().zip(self.line_marks()).collect();
        for (line, marks) in &lines {
            if self.is_selected(line) {
                let colour = self.ground.mix(palette.accent, 0.45);
                add(line, EdgeStyle { colour, width: 6.0, dashes: None });
            }
            if marks.is_empty() {
                let colour = palette.muted.mix(self.ground, 0.3);
                add(line, EdgeStyle { colour, width: 1.0, dashes: None });
            }
        }
        for (line, marks) in &lines {
            for mark in marks {
                add(line, mark.style(palette));
            }
        }
    }

    fn is_selected(&self, line: &EdgeShape) -> bool {
        line.edges.iter().any(|edge| self.selected_edges.contains(edge))
    }

    fn add_weights(&self, shapes: &mut Vec<GraphShape>) {
        let (size, palette) = (self.geometry.weight_size, self.palette);
        let is_weighted = self.graph.is_weighted();
        for line in self.geometry.lines.iter().filter(|_| size > 0.0) {
            let text = self.graph.edges[line.edges[0]].weight.short().to_string();
            if self.is_selected(line) {
                shapes.extend(label(line.weight_at, text, size, palette.accent, palette.on_accent));
            } else if is_weighted {
                shapes.extend(label(line.weight_at, text, size, self.ground, palette.text));
            }
        }
    }

    fn mark(&self, node: NodeId) -> NodeMark {
        self.marks.nodes.get(node.index()).cloned().unwrap_or_default()
    }

    fn add_node(&self, id: NodeId, shapes: &mut Vec<GraphShape>) {
        let Geometry { radius, line_width, name_size, .. } = *self.geometry;
        let (node, mark, palette) = (&self.geometry.nodes[id.index()], self.mark(id), self.palette);
        let plate = |spare: f32, fill, rim| GraphShape::Plate {
            centre: node.centre,
            half_size: (node.half_width + spare, radius + spare),
            radius: radius + spare,
            fill,
            rim: Some(rim),
        };
        let (fill, colour) =
            mark.fill.map_or((palette.floor, palette.text), |it| it.colours(palette));
        let rim = if mark.fill.is_some() { fill.mix(palette.text, 0.35) } else { palette.muted };
        shapes.push(plate(0.0, Some(fill), (rim, 0.8 * line_width)));
        if self.cursor == Some(id) {
            shapes.push(plate(1.9 * line_width, None, (palette.accent, 1.4 * line_width)));
        } else if mark.has_ring {
            shapes.push(plate(1.7 * line_width, None, (palette.text, 1.1 * line_width)));
        }
        let text = mark.text.unwrap_or_else(|| node.text.clone());
        if name_size > 0.0 && !text.is_empty() {
            let size = name_size.min(1.7 * node.half_width / text_width(&text, FontFace::Bold));
            shapes.push(GraphShape::Text { centre: node.centre, text, size, colour });
        }
    }

    fn add_note(&self, id: NodeId, shapes: &mut Vec<GraphShape>) {
        let (size, node) = (0.92 * self.geometry.weight_size, &self.geometry.nodes[id.index()]);
        if let Some(note) = self.mark(id).note.filter(|_| size > 0.0) {
            // Its place has room for a longer note. A short one at the node's side moves closer.
            let aside = node.note_at.x - node.centre.x;
            let near = node.half_width + (text_width(&note, FontFace::Bold) / 2.0 + 0.5) * size;
            let at = Point { x: node.centre.x + aside.clamp(-near, near), ..node.note_at };
            let ground = self.ground.mix(self.palette.accent, 0.13);
            shapes.extend(label(at, note, size, ground, self.palette.accent));
        }
    }
}
