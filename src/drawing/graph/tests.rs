//! What a graph's board shows of a search.

use std::sync::Arc;

use super::marks::{EdgeMark, GraphKey};
use super::*;
use crate::drawing::{GraphOverlay, SearchPlayback, SearchViewOptions};
use crate::format::tests::{graph, level};
use crate::graph::{Graph, Layout, NodeId};
use crate::search::{Algorithm, CellNumbers, EdgeKind, SearchRules, SearchSpace, Trace};
use crate::theme::{Rgb, Theme};

const SIZE: (f32, f32) = (900.0, 500.0);

fn finished(name: &str, space: SearchSpace) -> SearchPlayback {
    let trace = Trace::record(Algorithm::from_name(name).unwrap(), &Arc::new(space));
    let mut run = SearchPlayback::new(Arc::new(trace));
    run.seek(usize::MAX);
    run
}

fn marks(graph: &Graph, name: &str, numbers: CellNumbers, overlay: GraphOverlay) -> GraphMarks {
    let run = finished(name, SearchSpace::new(&graph.clone().into(), SearchRules::default()));
    let options = SearchViewOptions { numbers, overlay, ..SearchViewOptions::default() };
    GraphMarks::from_run(&run, &graph.ids().collect::<Vec<_>>(), options, &run.visible_nodes(false))
}

fn picture(graph: &Graph, marks: &GraphMarks) -> GraphPicture {
    let geometry = GraphBoard::fit(graph, &Layout::new(graph, 1.8), SIZE, GraphOverlay::Edges);
    GraphBoard::new(graph, &geometry, marks, Theme::Dark.palette()).picture(SIZE)
}

fn texts(picture: &GraphPicture) -> Vec<&str> {
    let text = picture.shapes.iter().filter_map(|shape| match shape {
        GraphShape::Text { text, .. } => Some(&**text),
        _ => None,
    });
    text.collect()
}

fn curves_of(picture: &GraphPicture, wanted: Rgb) -> usize {
    let is_one = |shape: &&GraphShape| matches!(shape, GraphShape::Curve { colour, .. } if *colour == wanted);
    picture.shapes.iter().filter(is_one).count()
}

#[test]
fn astar_notes_cost_and_estimate_and_an_unmarked_node_its_estimate() {
    let graph =
        graph("digraph { S[h=2] A[h=0.2] G[role=goal] Z[h=9] S->A[weight=0.1] A->G[weight=0.2] }");
    let notes = marks(&graph, "astar", CellNumbers::Cost, GraphOverlay::None).nodes;
    let notes: Vec<_> = notes.into_iter().filter_map(|it| it.note).collect();
    assert_eq!(notes, ["0+2", "0.1+0.2", "0.3+0", "h 9"]);
}

#[test]
fn of_two_edges_between_two_nodes_the_route_takes_the_cheaper() {
    let graph = graph("graph { A--B[weight=5] A--B[weight=2] B[role=goal] }");
    let geometry = GraphBoard::fit(&graph, &Layout::new(&graph, 1.8), SIZE, GraphOverlay::Edges);
    let drawn = picture(&graph, &marks(&graph, "bfs", CellNumbers::None, GraphOverlay::None));
    let is_route = |shape: &&GraphShape| matches!(shape, GraphShape::Curve { colour, .. } if *colour == Theme::Dark.palette().route);
    let Some(GraphShape::Curve { points, .. }) = drawn.shapes.iter().find(is_route) else {
        panic!()
    };
    assert_eq!(*points, geometry.lines[1].curve);
}

#[test]
fn an_undirected_graph_has_only_tree_and_back_edges() {
    let graph = graph("graph { A--B--C--A C--D }");
    let drawn = picture(&graph, &marks(&graph, "dfs", CellNumbers::None, GraphOverlay::Edges));
    let count = |kind| curves_of(&drawn, EdgeMark::Kind(kind).style(Theme::Dark.palette()).colour);
    // One of each kind is the key's sample.
    assert_eq!([EdgeKind::Tree, EdgeKind::Back, EdgeKind::Forward].map(count), [3 + 1, 1 + 1, 0]);
}

#[test]
fn two_colours_clash_only_on_a_cycle_of_odd_length() {
    for (dot, clashes) in [("graph { A--B--C--D--A }", false), ("graph { A--B--C--A }", true)] {
        let key = marks(&graph(dot), "bfs", CellNumbers::None, GraphOverlay::Sides).key;
        assert_eq!(key, GraphKey::Sides { clashes });
    }
}

#[test]
fn the_order_is_listed_unless_there_is_a_cycle() {
    let listed = |dot| {
        let graph = graph(dot);
        texts(&picture(&graph, &marks(&graph, "dfs", CellNumbers::None, GraphOverlay::Order)))[3..]
            .join(" ")
    };
    assert_eq!(listed("digraph { A->C A->B B->C }"), "Last finished first: A B C");
    assert_eq!(listed("digraph { A->B->C->A }"), "a cycle, so there is no order");
}

#[test]
fn a_melted_maze_has_a_node_for_each_open_cell_and_keeps_their_numbers() {
    let space = || SearchSpace::from_level(&level("S.#\n..H"), SearchRules::default());
    let melted = MeltedMaze::new(&space()).unwrap();
    assert_eq!(
        (melted.graph.nodes.len(), melted.graph.edges.len(), melted.graph.goal),
        (5, 10, Some(NodeId(4)))
    );
    let options = SearchViewOptions { numbers: CellNumbers::Order, ..SearchViewOptions::default() };
    let marks = GraphMarks::from_run(&finished("bfs", space()), &melted.nodes, options, &[]);
    let geometry = GraphBoard::fit(&melted.graph, &melted.layout, SIZE, GraphOverlay::None);
    let board = GraphBoard::new(&melted.graph, &geometry, &marks, Theme::Dark.palette());
    for progress in [0.0, 0.5, 1.0] {
        assert_eq!(texts(&melted.picture(&board, SIZE, progress)), ["1", "2", "3", "4", "5"]);
    }
}
