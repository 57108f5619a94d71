//! Tests of where nodes go, and the graphs that the geometry's tests share.

use std::fmt::Write;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::Layout;
use crate::graph::{Cost, Graph, GraphBuilder, NodeId, Point};

/// Paths such as `a-b-c`, with spaces between them. `a-b:3` has a weight.
pub(in crate::graph) fn graph(is_directed: bool, paths: &str) -> Graph {
    let mut builder = GraphBuilder::default();
    for path in paths.split_whitespace() {
        let (names, weight) = path.split_once(':').unwrap_or((path, "1"));
        let ids: Vec<NodeId> = names.split('-').map(|name| builder.node(name)).collect();
        ids.windows(2).for_each(|it| builder.edge(it[0], it[1], weight.parse().unwrap()));
    }
    builder.finish(is_directed).unwrap()
}

pub(in crate::graph) fn numbered(
    is_directed: bool,
    count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Graph {
    let mut paths = String::new();
    (0..count).for_each(|node| write!(paths, "{node} ").unwrap());
    edges.into_iter().for_each(|(from, to)| write!(paths, "{from}-{to} ").unwrap());
    graph(is_directed, &paths)
}

/// It may have loops, parallel edges, several parts, weights and long names.
pub(in crate::graph) fn any_graph() -> impl Strategy<Value = Graph> {
    let edges = vec((0..99_usize, 0..99_usize), 0..30);
    (1..18_usize, edges, any::<[bool; 3]>()).prop_map(|(count, edges, flags)| {
        let [is_directed, is_weighted, has_long_names] = flags;
        let mut graph =
            numbered(is_directed, count, edges.iter().map(|it| (it.0 % count, it.1 % count)));
        if is_weighted {
            graph
                .edges
                .iter_mut()
                .zip(edges)
                .for_each(|(edge, it)| edge.weight = Cost::whole(it.0 as u64));
        }
        if has_long_names {
            graph
                .nodes
                .iter_mut()
                .enumerate()
                .for_each(|(index, node)| node.label = Some("mi".repeat(index)));
        }
        graph
    })
}

pub(in crate::graph) fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn positions(graph: &Graph) -> Vec<Point> {
    let layout = Layout::new(graph, 2.0);
    graph.ids().map(|id| layout.position(id)).collect()
}

fn is_near(a: f32, b: f32) -> bool {
    (a - b).abs() < 1e-3
}

#[test]
fn a_tree_hangs_from_the_start_with_its_children_in_edge_order() {
    let mut tree = graph(false, "a b c d e b-d b-a b-c a-e");
    tree.start = NodeId(1);
    let [first, root, last, leaf, grandchild] = positions(&tree)[..] else { panic!() };
    assert!(root.y < first.y && first.y < grandchild.y);
    assert!(is_near(leaf.y, first.y) && is_near(first.y, last.y));
    assert!(leaf.x < first.x && first.x < last.x);
    assert!(is_near(root.x, f32::midpoint(leaf.x, last.x)));
}

#[test]
fn edges_that_all_have_opposites_are_laid_out_as_undirected() {
    assert_eq!(
        positions(&graph(true, "a-b-a a-c-a c-d-c")),
        positions(&graph(false, "a-b a-c c-d"))
    );
}

#[test]
fn a_grid_is_square_and_in_reading_order() {
    for (columns, rows, is_directed) in
        [(4, 4, false), (5, 3, true), (6, 2, false), (20, 10, false)]
    {
        let count = columns * rows;
        let across = (1..count).filter(|node| node % columns > 0).map(|node| (node - 1, node));
        let down = (columns..count).map(|node| (node - columns, node));
        let points = positions(&numbered(is_directed, count, across.chain(down)));
        let step = points[1].x - points[0].x;
        assert!(step > 0.0);
        for (node, &point) in points.iter().enumerate() {
            let cell = Point::new((node % columns) as f32, (node / columns) as f32);
            assert!((point - points[0] - cell * step).length() < 1e-3, "{columns}×{rows}: {node}");
        }
    }
}

#[test]
fn petersens_graph_is_two_rings() {
    let points = positions(&graph(false, "0-1-2-3-4-0 0-5 1-6 2-7 3-8 4-9 5-7-9-6-8-5"));
    let centre = points.iter().fold(Point::default(), |sum, &it| sum + it * 0.1);
    let radii: Vec<f32> = points.iter().map(|&it| (it - centre).length()).collect();
    assert!(
        (0..5).all(|it| is_near(radii[it], radii[0]) && is_near(radii[it + 5], radii[0] / 2.0))
    );
}

#[test]
fn a_long_path_is_folded_to_fit() {
    let points = positions(&numbered(true, 30, (1..30).map(|node| (node - 1, node))));
    let size = super::Bounds::of(&points).size();
    assert!((1.0..4.0).contains(&(size.x / size.y)), "{size:?}");
}

#[test]
fn a_small_planar_graph_has_no_crossing() {
    let graph = graph(false, "a-b-c-d-e-f-g-h-a b-h c-i-g c-f d-f h-i");
    let points = positions(&graph);
    let lines: Vec<_> =
        graph.edges.iter().map(|it| [points[it.from.index()], points[it.to.index()]]).collect();
    let side =
        |line: [Point; 2], it: Point| (it - line[0]).dot((line[1] - line[0]).perpendicular());
    let parts = |line, ends: [Point; 2]| side(line, ends[0]) * side(line, ends[1]) < -1e-3;
    assert!(lines.iter().all(|&a| lines.iter().all(|&b| !(parts(a, b) && parts(b, a)))));
}

#[test]
fn equal_and_huge_positions_leave_nodes_apart() {
    for xs in [[1.0; 3], [0.0, 0.0, 1e-40], [f32::MIN, f32::MAX, f32::MAX]] {
        let mut graph = graph(false, "a-b-c");
        graph.nodes.iter_mut().zip(xs).for_each(|(node, x)| node.position = Some(Point::new(x, x)));
        let points = positions(&graph);
        assert!(
            (0..3).all(|it| (2.0..99.0).contains(&(points[it] - points[(it + 1) % 3]).length())),
            "{points:?}"
        );
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_graph_gets_the_same_layout_each_time(graph in any_graph()) {
        prop_assert_eq!(Layout::new(&graph, 1.5), Layout::new(&graph, 1.5));
    }

    #[test]
    fn the_edges_of_an_acyclic_graph_all_go_one_way(
        parents in vec(0..99_usize, 4..14),
        more in vec((0..4_usize, 0..99_usize), 0..12),
    ) {
        let count = parents.len() + 1;
        let tree = parents.iter().enumerate().map(|(index, it)| (it % (index + 1), index + 1));
        let more = more.iter().map(|&(from, to)| (from, from + 1 + to % (count - from - 1)));
        let graph = numbered(true, count, tree.chain(more));
        let points = positions(&graph);
        let steps = || graph.edges.iter().map(|it| points[it.to.index()] - points[it.from.index()]);
        prop_assert!(steps().all(|it| it.y > 1.0) || steps().all(|it| it.x > 1.0));
    }

    #[test]
    fn given_positions_keep_their_proportions(
        mut graph in any_graph(),
        heights in vec(-500.0..500.0_f32, 2..20),
    ) {
        let given: Vec<Point> =
            heights.iter().zip(0..).map(|(&y, x)| Point::new(x as f32 * 70.0, y)).collect();
        graph.nodes.iter_mut().zip(&given).for_each(|(node, &it)| node.position = Some(it));
        let points = positions(&graph);
        prop_assume!(points.len() > 1);
        let scale = 70.0 / (points[1].x - points[0].x);
        prop_assert!(scale > 0.0);
        for (&point, &wanted) in points.iter().zip(&given) {
            prop_assert!(((point - points[0]) * scale + given[0] - wanted).length() < 0.5);
        }
    }
}
