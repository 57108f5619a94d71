//! Turns a graph's edges into lines with arrowheads. If every edge has an opposite of equal weight,
//! each pair shares a plain line.

use super::{
    curve::{self, Curve},
    ink::Ink,
    routes,
    shapes::{EdgeShape, NodeShape},
};
use crate::graph::{Graph, NodeId, layout::Bounds};

/// With more lines than this, bending them around nodes is slow and only adds to the tangle.
const MOST_BENT_LINES: usize = 800;

/// The lines in the order of their first edges. They are added to the ink.
pub(super) fn draw(
    graph: &Graph,
    nodes: &[NodeShape],
    radius: f32,
    ink: &mut Ink,
) -> Vec<EdgeShape> {
    let merged = merge(graph);
    let ends = |edges: &[usize]| ends(graph, edges[0]);
    let is_loop = |edges: &[usize]| ends(edges)[0] == ends(edges)[1];
    let shortest_link = merged.iter().filter(|it| !is_loop(it)).map(Vec::len).min();
    let has_heads = graph.is_directed && shortest_link != Some(2);
    // An arrow needs a line of its own, since a search may mark it and its opposite differently.
    let edges_per_line = if has_heads { 1 } else { 2 };
    let (loops, links): (Vec<&[usize]>, Vec<&[usize]>) =
        merged.iter().flat_map(|it| it.chunks(edges_per_line)).partition(|it| is_loop(it));
    let mut lines = vec![None; graph.edges.len()];
    let mut add = |edges: &[usize], mut whole: Curve, ink: &mut Ink| {
        let (from, to) = (graph.edges[edges[0]].from, graph.edges[edges[0]].to);
        if from > to {
            whole.reverse();
        }
        let (curve, mut head) =
            curve::trim(&whole, [&nodes[from.index()], &nodes[to.index()]], radius, has_heads);
        ink.add_curve(&curve, 1.0);
        if let Some(head) = &mut head {
            *head = head.map(|corner| ink.area.clamp(corner));
            ink.add_box(Bounds::of(head));
        }
        let weight_at = curve::at(&curve, 0.5);
        lines[edges[0]] =
            Some(EdgeShape { from, to, edges: edges.to_vec(), curve, head, weight_at });
    };
    let avoided = if links.len() <= MOST_BENT_LINES { nodes } else { &[] };
    for bundle in links.chunk_by(|a, b| ends(a) == ends(b)) {
        let curves = routes::between(
            ends(bundle[0]).map(|end| &nodes[end.index()]),
            avoided,
            bundle.len(),
            radius,
            ink.area,
        );
        bundle.iter().zip(curves).for_each(|(edges, curve)| add(edges, curve, ink));
    }
    for edges in loops {
        add(edges, routes::around(&nodes[ends(edges)[0].index()], radius, ink), ink);
    }
    lines.into_iter().flatten().collect()
}

/// The edges of each line. Lines between the same two nodes are next to one another.
fn merge(graph: &Graph) -> Vec<Vec<usize>> {
    let key = |index: usize| (ends(graph, index), graph.edges[index].weight);
    let mut order: Vec<usize> = (0..graph.edges.len()).collect();
    order.sort_unstable_by_key(|&index| (key(index), index));
    let mut merged: Vec<Vec<usize>> = Vec::new();
    for alike in order.chunk_by(|&a, &b| key(a) == key(b)) {
        // The lines from here on have no opposite yet, so they all point the same way.
        let mut unpaired = merged.len();
        for &index in alike {
            match merged.get_mut(unpaired) {
                Some(line)
                    if graph.is_directed
                        && graph.edges[line[0]].from != graph.edges[index].from =>
                {
                    line.push(index);
                    unpaired += 1;
                }
                _ => merged.push(vec![index]),
            }
        }
    }
    merged
}

/// An edge's nodes, the lesser first.
fn ends(graph: &Graph, index: usize) -> [NodeId; 2] {
    let edge = graph.edges[index];
    [edge.from.min(edge.to), edge.from.max(edge.to)]
}
