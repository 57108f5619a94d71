//! A graph as a layout sees it: no loops, no parallel edges, and a width for each node.
//! All lengths in a layout are in node radii.

use super::point::Bounds;
use crate::graph::{Graph, NodeId, Point};

/// The length of an edge that has room for its weight and its arrowhead.
pub(super) const EDGE_LENGTH: f32 = 5.0;
/// The most letters of a name that a node shows.
pub(crate) const LONGEST_NAME: usize = 16;
/// A name's font size.
pub(crate) const NAME_SIZE: f32 = 1.08;

/// How much further than a disc a node must reach each way, to hold a name of so many ems.
pub(crate) fn reach_for(ems: f32) -> f32 {
    let excess = ems * NAME_SIZE / 2.0 - 0.78;
    if excess > 0.0 { excess + 0.26 } else { 0.0 }
}

pub(super) struct Skeleton {
    pub ids: Vec<NodeId>,
    pub reaches: Vec<f32>,
    /// In edge order. Each is `(from, to)` of the first edge between its nodes.
    pub links: Vec<(usize, usize)>,
    /// In edge order, whichever way the links point.
    pub neighbours: Vec<Vec<usize>>,
    /// Whether no edge has an opposite.
    pub is_one_way: bool,
}

impl Skeleton {
    /// The part of a graph that has these nodes, which no edge leaves.
    pub(super) fn new(graph: &Graph, ids: Vec<NodeId>) -> Self {
        let mut places = vec![None; graph.nodes.len()];
        let mut reaches = Vec::new();
        for (place, &id) in ids.iter().enumerate() {
            places[id.index()] = Some(place);
            let letters = graph.node(id).title().chars().take(LONGEST_NAME).count();
            reaches.push(reach_for(letters as f32 * 0.56));
        }
        let (mut links, mut neighbours) = (Vec::new(), vec![Vec::new(); ids.len()]);
        let mut successors = neighbours.clone();
        let mut is_one_way = graph.is_directed;
        for edge in graph.edges.iter().filter(|edge| edge.from != edge.to) {
            let (Some(from), Some(to)) = (places[edge.from.index()], places[edge.to.index()])
            else {
                continue;
            };
            if neighbours[from].contains(&to) {
                is_one_way &= successors[from].contains(&to);
            } else {
                links.push((from, to));
                successors[from].push(to);
                neighbours[from].push(to);
                neighbours[to].push(from);
            }
        }
        Self { ids, reaches, links, neighbours, is_one_way }
    }

    pub(super) fn len(&self) -> usize {
        self.ids.len()
    }

    /// The nodes that a root reaches, nearest first, and every node's distance from it in links.
    pub(super) fn breadth_first(&self, root: usize) -> (Vec<usize>, Vec<Option<usize>>) {
        let (mut order, mut depths) = (vec![root], vec![None; self.len()]);
        depths[root] = Some(0);
        let mut next = 0;
        while let Some(&node) = order.get(next) {
            next += 1;
            for &other in &self.neighbours[node] {
                if depths[other].is_none() {
                    depths[other] = depths[node].map(|depth| depth + 1);
                    order.push(other);
                }
            }
        }
        (order, depths)
    }

    /// The box that holds the nodes themselves, and not only their centres.
    pub(super) fn outline(&self, points: &[Point]) -> Bounds {
        let mut corners = Vec::new();
        for (&point, reach) in points.iter().zip(&self.reaches) {
            let half = Point::new(1.0 + reach, 1.0);
            corners.extend([point - half, point + half]);
        }
        Bounds::of(&corners)
    }

    /// The shortest step from the middle segment of one node's pill to that of another's.
    pub(super) fn gap(&self, points: &[Point], from: usize, to: usize) -> Point {
        (points[to] - points[from]).beyond(self.reaches[from] + self.reaches[to])
    }

    /// The ends of a straight line between two nodes.
    pub(super) fn segment(&self, points: &[Point], a: usize, b: usize) -> [Point; 2] {
        [points[a].anchor(self.reaches[a], points[b]), points[b].anchor(self.reaches[b], points[a])]
    }

    pub(super) fn mean_reach(&self) -> f32 {
        self.reaches.iter().sum::<f32>() / self.len() as f32
    }
}

/// The indices of `keys`, from the least key up. Ties keep their order.
pub(super) fn ranked(keys: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_unstable_by(|&a, &b| keys[a].total_cmp(&keys[b]).then(a.cmp(&b)));
    order
}

/// The first of the choices that cost least.
pub(crate) fn cheapest<T>(choices: impl IntoIterator<Item = (f32, T)>) -> Option<T> {
    choices.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}
