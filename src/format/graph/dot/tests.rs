//! Examples of DOT.

use std::path::Path;

use crate::format::graph::tests::{assert_readings, load};
use crate::format::graph::{GraphFormat::Dot, read, to_dot};
use crate::graph::{Cost, NodeId, Point};

#[test]
fn edges_are_those_that_the_picture_shows() {
    assert_readings(
        Dot,
        &[
            ("digraph { a -> b -> c; d -> {a c a} }", "a>b b>c d>a d>c"),
            (
                "GRAPH g { /* x */ Köln:p:n--1.5 // y\n# z\n a, b -- \"c\" + \"\\\"\" }",
                "Köln-1.5 a-c\" b-c\"",
            ),
            (
                "graph { a--b [label=2 weight=3] b--c [label=\" 4 \"] c--d [label=road] }",
                "a-b:3 b-c:4 c-d",
            ),
            (
                "graph { a--b [label=<<b>2</b>>][color=red;] b--c [label=-1, weight=1e-1] }",
                "a-b:2 b-c:0.1",
            ),
            ("graph { edge [weight=2] subgraph s { edge [weight=3] a--b } b--c }", "a-b:3 b-c:2"),
            ("graph { a--b [style=\"bold,invis\"] b--c }", "b-c"),
            ("strict graph { a--b [weight=2] b--c b--a [weight=5] a--b }", "a-b:5 b-c"),
            ("digraph { a->b [dir=back] b->c [dir=none] }", "b>a b>c c>b"),
            ("digraph { {a->b} -> c }", "a>b a>c b>c"),
        ],
    );
}

#[test]
fn mistakes_have_a_place() {
    assert_readings(
        Dot,
        &[
            ("graph {\na -- b [weight=-2] }", "g:2:16: `-2` is not a weight"),
            ("graph {\na -- b [label=-2] }", "g:2:15: this label"),
            ("graph { a -> b }", "g:1:11: expected `--`"),
            ("graph { a -- node }", "g:1:14: expected a node's name"),
            ("graph { a -- \"b }", "g:1:14: this is never closed"),
            ("graph { a", "g:1:1: this is never closed"),
            ("graph { a } graph { b }", "g:1:13: expected the end"),
            ("graph { a, b [role=goal] }", "g:1:9: a second node"),
            ("graph {}", "g:1:1: the graph is empty"),
        ],
    );
    assert!(load(Dot, "graph { a }", true).unwrap_err().message.contains("--directed"));
}

#[test]
fn nodes_keep_their_attributes() {
    let text = r#"graph { label="Map" a [pos="1,2!" h=3 label=<x<br/>&amp; y>] node [label="\N!"]
        subgraph { label=no b [role="start goal" pos=x] } c [label="\N"] a }"#;
    let loaded = read(Path::new("g"), text.as_bytes(), Dot, false).unwrap();
    let graph = loaded.graph;
    let labels: Vec<_> = graph.nodes.iter().map(|node| node.label.as_deref()).collect();
    assert_eq!(labels, [Some("x & y"), Some("b!"), None]);
    assert_eq!(graph.nodes[0].position, Some(Point { x: 1.0, y: -2.0 }));
    assert_eq!(graph.nodes[0].estimate, Cost::whole(3));
    assert_eq!((graph.start, graph.goal), (NodeId(1), Some(NodeId(1))));
    assert_eq!((graph.title.as_deref(), loaded.warnings.len()), (Some("Map"), 1));
}

#[test]
fn a_label_with_a_unit_is_no_weight_and_is_warned_of() {
    let warnings = |edge: &str| {
        let text = format!("graph {{ a -- b [{edge}] }}");
        read(Path::new("g"), text.as_bytes(), Dot, false).unwrap().warnings.len()
    };
    let edges = [r#"label="5 km""#, r#"label="5 km" weight=5"#, "label=5", "label=road"];
    assert_eq!(edges.map(warnings), [1, 0, 0, 0]);
}

#[test]
fn a_small_file_cannot_fill_the_memory_or_the_stack() {
    let group = (0..5_000).map(|it| it.to_string()).collect::<Vec<_>>().join(" ");
    for text in
        [format!("graph {{ {{{group}}} -- {{{group}}} }}"), format!("graph {}", "{".repeat(99_999))]
    {
        assert!(load(Dot, &text, false).unwrap_err().message.contains("the limit is"));
    }
}

#[test]
fn written_dot_is_short() {
    let graph = load(Dot, "graph { a; b; \"c d\"; a -- b [weight=2]; b -- \"c d\" }", false);
    assert_eq!(to_dot(&graph.unwrap()), "graph{\na--b[label=2]\nb--\"c d\"\n}\n");
}
