//! What is painted for a node and for an edge.

use crate::graph::{NodeId, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NodeShape {
    pub centre: Point,
    /// A node is a pill, or a disc if this is the radius.
    pub half_width: f32,
    pub text: String,
    /// The centre of a free spot beside the node, for a note of about five characters.
    pub note_at: Point,
}

impl NodeShape {
    /// How far outside the rim a point is. It is negative inside.
    pub(super) fn distance(&self, point: Point, radius: f32) -> f32 {
        (point - self.centre).beyond(self.half_width - radius).length() - radius
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EdgeShape {
    pub from: NodeId,
    pub to: NodeId,
    /// Indices into the graph's edges: one, or that and its opposite of equal weight.
    pub edges: Vec<usize>,
    /// A cubic Bézier from rim to rim, or to the base of an arrowhead.
    pub curve: [Point; 4],
    /// A filled triangle at `to`, with the tip first.
    pub head: Option<[Point; 3]>,
    /// The centre of the weight's label, on the line.
    pub weight_at: Point,
}
