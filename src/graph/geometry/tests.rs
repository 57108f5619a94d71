//! Tests of the shapes that a graph gets on a page.

use proptest::{prelude::*, sample::select};

use super::{Geometry, curve};
use crate::graph::{
    Cost, Edge, Graph, Layout, MAX_DRAWN_EDGES, MAX_DRAWN_NODES, NodeId, Point,
    layout::{
        Bounds,
        tests::{any_graph, config, graph, numbered},
    },
};

const PANE: (f32, f32) = (950.0, 480.0);

fn fitted(graph: &Graph, layout: &Layout, size: (f32, f32)) -> Geometry {
    Geometry::new(graph, layout, size, &|text| text.chars().count() as f32 * 0.6)
}

fn drawn(graph: &Graph) -> Geometry {
    fitted(graph, &Layout::new(graph, PANE.0 / PANE.1), PANE)
}

fn assert_inside(geometry: &Geometry, size: (f32, f32)) {
    let area =
        Bounds { min: Point::new(-0.01, -0.01), max: Point::new(size.0 + 0.01, size.1 + 0.01) };
    for node in &geometry.nodes {
        let half = Point::new(node.half_width, geometry.radius);
        let points = [node.centre - half, node.centre + half, node.note_at];
        assert!(points.iter().all(|&it| area.contains(it)), "{node:?}");
    }
    for line in &geometry.lines {
        let mut points = curve::samples(&line.curve, 40)
            .chain(line.head.into_iter().flatten())
            .chain([line.weight_at]);
        assert!(points.all(|it| area.contains(it)), "{line:?}");
    }
}

fn assert_apart(Geometry { nodes, radius, .. }: &Geometry) {
    for (index, a) in nodes.iter().enumerate() {
        for b in &nodes[..index] {
            let gap = (a.centre - b.centre).beyond(a.half_width + b.half_width - 2.0 * radius);
            assert!(gap.length() > 2.0 * radius, "{a:?} {b:?}");
        }
    }
}

#[test]
fn fifteen_nodes_are_large_and_two_hundred_keep_their_names() {
    let tree = |count| drawn(&numbered(false, count, (1..count).map(|it| ((it - 1) / 2, it))));
    assert!(tree(15).radius >= 24.0 && tree(15).weight_size >= 19.0);
    assert!(tree(200).name_size >= 8.0);
}

#[test]
fn the_largest_graphs_are_drawn() {
    let count = MAX_DRAWN_NODES;
    let tangle = (0..MAX_DRAWN_EDGES).map(|it| (it % count, (it * it / 7 + 1) % count));
    for graph in
        [numbered(true, count, tangle), numbered(false, count, (1..count).map(|it| (0, it)))]
    {
        let geometry = drawn(&graph);
        assert!(geometry.radius > 2.0 && geometry.name_size < 1.0);
        assert_inside(&geometry, PANE);
        assert_apart(&geometry);
    }
}

#[test]
fn opposite_edges_share_a_line_only_if_all_do() {
    let lines = |is_directed, paths| -> Vec<(Vec<usize>, usize)> {
        drawn(&graph(is_directed, paths))
            .lines
            .into_iter()
            .map(|it| (it.edges, it.head.iter().count()))
            .collect()
    };
    assert_eq!(lines(true, "a-b-a"), [(vec![0, 1], 0)]);
    assert_eq!(lines(true, "a-b-a-c"), [(vec![0], 1), (vec![1], 1), (vec![2], 1)]);
    assert_eq!(lines(true, "a-b:2 b-a:3 a-a"), [(vec![0], 1), (vec![1], 1), (vec![2], 1)]);
    assert_eq!(lines(false, "a-b-a"), [(vec![0], 0), (vec![1], 0)]);
}

#[test]
fn an_arrowhead_touches_the_rim_of_its_target() {
    let geometry = drawn(&graph(true, "a-Bucharest-c-a c-c"));
    for line in &geometry.lines {
        let [tip, left, right] = line.head.unwrap();
        assert!(geometry.nodes[line.to.index()].distance(tip, geometry.radius).abs() < 0.2);
        assert!((left.lerp(right, 0.5) - line.curve[3]).length() < 0.01);
    }
}

#[test]
fn a_line_bends_around_a_node_in_its_way() {
    let mut graph = graph(false, "a-b-c a-c");
    graph
        .nodes
        .iter_mut()
        .zip([0.0, 1.0, 2.0])
        .for_each(|(it, x)| it.position = Some(Point::new(x, 0.0)));
    let Geometry { nodes, lines, radius, .. } = drawn(&graph);
    assert!(lines[0].curve.iter().all(|it| (it.y - nodes[0].centre.y).abs() < 0.01));
    assert!(
        curve::samples(&lines[2].curve, 99).all(|it| nodes[1].distance(it, radius) > radius / 4.0)
    );
}

#[test]
fn a_click_finds_each_line_by_its_label_or_its_middle() {
    let geometry = drawn(&graph(true, "s-t:10 s-y:5 t-y:2 y-t:3 t-x:1 y-x:9 x-s:7 x-x:4 x-x:6"));
    for (index, line) in geometry.lines.iter().enumerate() {
        assert_eq!(geometry.line_at(line.weight_at), Some(index));
        assert_eq!(geometry.line_at(curve::at(&line.curve, 0.5)), Some(index));
        assert_eq!(geometry.node_at(line.weight_at), None);
    }
    assert_eq!(geometry.line_at(Point::default()), None);
}

#[test]
fn a_long_name_is_cut() {
    let geometry = drawn(&graph(false, "Llanfairpwllgwyngyll-Sixteen_letters!"));
    assert_eq!(geometry.nodes[0].text, "Llanfairpwllgwy…");
    assert_eq!(geometry.nodes[1].text, "Sixteen_letters!");
}

#[test]
fn an_edit_moves_no_node() {
    let mut graph = numbered(true, 30, (1..30).map(|it| (it / 3, it)));
    let layout = Layout::new(&graph, 2.0);
    let before = fitted(&graph, &layout, PANE);
    graph.edges[0] = Edge { from: NodeId(4), to: NodeId(4), weight: Cost::whole(7) };
    let after = fitted(&graph, &layout, PANE);
    assert!(
        before
            .nodes
            .iter()
            .zip(&after.nodes)
            .all(|(a, b)| (a.centre, a.half_width) == (b.centre, b.half_width))
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn nodes_are_apart_inside_the_area_and_can_be_clicked(
        graph in any_graph(),
        size in select(vec![PANE, (470.0, 400.0), (300.0, 300.0), (40.0, 900.0)]),
    ) {
        let geometry = fitted(&graph, &Layout::new(&graph, size.0 / size.1), size);
        assert_inside(&geometry, size);
        assert_apart(&geometry);
        prop_assert!(size != PANE || geometry.name_size > 10.0);
        let clicked = geometry.nodes.iter().map(|node| geometry.node_at(node.centre));
        prop_assert!(clicked.eq(graph.ids().map(Some)));
        let mut edges: Vec<usize> = geometry.lines.iter().flat_map(|it| it.edges.clone()).collect();
        edges.sort_unstable();
        prop_assert!(edges.into_iter().eq(0..graph.edges.len()));
    }

    #[test]
    fn a_drag_moves_one_node_and_resizes_none(
        graph in any_graph(),
        x in -300.0..1300.0_f32,
        y in -100.0..600.0_f32,
    ) {
        let mut layout = Layout::new(&graph, PANE.0 / PANE.1);
        let before = fitted(&graph, &layout, PANE);
        let (pointer, last) = (Point::new(x, y), before.nodes[graph.nodes.len() - 1].centre);
        for target in [pointer, last] {
            layout.move_node(NodeId(0), before.to_layout(target));
            let after = fitted(&graph, &layout, PANE);
            assert_inside(&after, PANE);
            let is_still = |id: usize| before.nodes[id].centre == after.nodes[id].centre;
            prop_assert!((1..graph.nodes.len()).all(is_still));
            prop_assert_eq!(before.radius.to_bits(), after.radius.to_bits());
            let is_well_inside =
                (250.0..700.0).contains(&target.x) && (60.0..420.0).contains(&target.y);
            prop_assert!(!is_well_inside || (after.nodes[0].centre - target).length() < 0.1);
        }
    }
}
