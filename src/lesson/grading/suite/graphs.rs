//! The graphs that `grade --graphs` uses.
//!
//! In a maze, every step into a cell costs the same, so Dijkstra's first way to a cell is its
//! cheapest. Only a graph shows a program that marks on entry, stops on sight or never lowers a cost.

use std::path::Path;

use super::titled;
use crate::format::graph::{self, GraphFormat};
use crate::graph::{Cost, Graph, GraphBuilder, MazeOrGraph, NodeId, random_graph};
use crate::maze::generate::SeededRng;
use crate::words::Message;

/// Smallest first: a title, and DOT with a start `S` and a goal `G`. No estimate is too high, and
/// none falls along an edge by more than its weight, so A* never needs to take a node again.
const GRAPHS: [(Message, &str); 7] = [
    (message!("grading-case-road"), "graph { S[h=4] A[h=2] S--A[weight=2] A--G[weight=3] }"),
    (
        message!("grading-case-fork"),
        "graph { S[h=3] A[h=4] B[h=2] C[h=5] D[h=1] S--A S--B A--C B--D D--G }",
    ),
    (
        message!("grading-case-one-way"),
        "digraph { S->A[weight=2] S->B A->C B->D[weight=3] D->S C->D G->A G->S }",
    ),
    (
        message!("grading-case-direct-way"),
        "graph { S[h=3] A[h=2] B[h=1] S--G[weight=9] S--A A--B[weight=2] B--G[weight=2] }",
    ),
    (
        message!("grading-case-cheaper-way"),
        "graph { S[h=3] A[h=2] B[h=3] C[h=2] S--A[weight=6] S--B S--C[weight=4] B--A \
         A--G[weight=5] C--G[weight=9] }",
    ),
    (
        message!("grading-case-rings"),
        "graph { S--A[weight=7] S--B[weight=2] B--C B--D[weight=9] A--C[weight=2] A--D[weight=2] \
         C--E[weight=3] G--H }",
    ),
    (
        message!("grading-case-misleads"),
        "graph { S[h=4] A[h=2] B[h=3] C[h=2] D[h=2] E[h=2] F[h=5] S--A[weight=4] S--B[weight=2] S--F \
         A--D D--E E--G[weight=6] B--C[weight=2] C--G[weight=4] }",
    ),
];
/// Their nodes, and whether they have a route.
const FRESH: [(u8, bool); 4] = [(9, true), (16, false), (20, true), (26, true)];
const LARGE_NODES: usize = 100_000;

pub(super) fn built_in() -> Vec<MazeOrGraph> {
    let read = |(title, dot): (Message, &str)| {
        let graph =
            graph::read(Path::new(title.id), dot.as_bytes(), GraphFormat::Dot, false).ok()?.graph;
        let (start, goal) = (graph.find("S").ok()?, graph.find("G").ok());
        Some(titled(Graph { start, goal, ..graph }, title.into()))
    };
    GRAPHS.into_iter().filter_map(read).collect()
}

pub(super) fn fresh(dice: &mut SeededRng) -> Vec<MazeOrGraph> {
    let graph = |(nodes, has_route): (u8, bool)| {
        let mut graph = random_graph(nodes, dice);
        let cut_off = graph.goal.filter(|_| !has_route);
        graph.edges.retain(|edge| cut_off.is_none_or(|goal| edge.from != goal && edge.to != goal));
        let title = if has_route {
            t!("grading-case-fresh-graph", nodes = nodes)
        } else {
            t!("grading-case-fresh-graph-without-route", nodes = nodes)
        };
        titled(graph, title)
    };
    FRESH.map(graph).into()
}

/// A shallow tree, and a goal that no edge leads to, so that every search must take every node.
pub(super) fn large(dice: &mut SeededRng) -> MazeOrGraph {
    let mut builder = GraphBuilder::default();
    let nodes: Vec<NodeId> = (0..LARGE_NODES).map(|it| builder.node(&format!("N{it}"))).collect();
    let (goal, tree) = (nodes[LARGE_NODES - 1], &nodes[..LARGE_NODES - 1]);
    for (index, &node) in tree.iter().enumerate().skip(1) {
        builder.edge(dice.pick(&tree[..index]), node, Cost::whole(1 + dice.below(9) as u64));
    }
    builder.edge(goal, tree[0], Cost::ONE);
    let graph = Graph { goal: Some(goal), ..builder.finish(true).expect("it has nodes") };
    titled(graph, t!("grading-case-large-graph", nodes = LARGE_NODES))
}
