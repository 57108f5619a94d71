//! Tests of what the formats share, and helpers for each format's own.

use std::path::Path;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use strum::VariantArray;

use super::GraphFormat::{Adjacency, Dot, Edges, Matrix};
use super::{GraphFormat, detect, read, to_dot};
use crate::format::Diagnostic;
use crate::graph::{Cost, Edge, Graph, GraphBuilder, NodeId, Point};

pub(super) fn load(format: GraphFormat, text: &str, directed: bool) -> Result<Graph, Diagnostic> {
    read(Path::new("g"), text.as_bytes(), format, directed).map(|it| it.graph)
}

/// The edges, as `A-B:3` or `A>B`.
fn summary(graph: &Graph) -> String {
    let link = if graph.is_directed { '>' } else { '-' };
    let edges = graph.edges.iter().map(|edge| {
        let weight = (edge.weight != Cost::ONE).then(|| format!(":{}", edge.weight));
        let (from, to) = (&graph.node(edge.from).name, &graph.node(edge.to).name);
        format!("{from}{link}{to}{}", weight.unwrap_or_default())
    });
    edges.collect::<Vec<_>>().join(" ")
}

/// Each text gives its edges, or an error that begins as given, such as `g:2:5: expected`.
pub(super) fn assert_readings(format: GraphFormat, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let found = load(format, text, false).map_or_else(|it| it.headline(), |it| summary(&it));
        let is_right =
            found == expected || expected.starts_with("g:") && found.starts_with(expected);
        (!is_right).then(|| format!("{text:?} gives {found}, not {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const SAMPLES: [(GraphFormat, &str); 8] = [
    (Dot, "strict digraph {\nnode [label=<<b>x</b>>]\nKöln:n -> {b \"c\" + \"d\"} [weight=2]\n}\n"),
    (Edges, "from;to;weight\n\"Köln\";b;1,5\nb;c;2\n"),
    (Edges, "3 2\n1 2 {'weight': 2}\n2 3 {}\n"),
    (Edges, "a -> b: 2\nb -> ö 3 # far\n"),
    (Adjacency, "a: Köln (2) b:3\nb -> (a, 1), (c, 2)\n"),
    (Adjacency, "g = {\n'a': [('b', 2)], # one\n\"b\": {'\\u00f6': {'weight': 1}},\n}\n"),
    (Matrix, "2\n,a,ö\na,0,2\nö,inf,\n"),
    (Matrix, "m = [[0, 1],\n[-1, 0]]\n"),
];

#[test]
fn line_ends_and_encodings_give_the_same_graph() {
    for (format, text) in SAMPLES {
        let graph = load(format, text, false).unwrap();
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            format!("\n{}", text.replace('\n', "\n\n")),
            text.replace('\n', " \n"),
            text.trim_end().into(),
        ];
        for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
            let loaded = read(Path::new("g"), &bytes, format, false);
            assert_eq!(loaded.unwrap().graph, graph, "{text}");
        }
    }
}

#[test]
fn damaged_files_give_a_place_or_a_graph_that_can_be_written() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let signs: Vec<char> = "\"'\\{}[]()<>-:;,=#\n\r\t \u{a0}01eö→".chars().collect();
    for (_, text) in SAMPLES.iter().cycle().take(3_000) {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..chars.len());
            let end = (at + rng.random_range(0..4)).min(chars.len());
            chars.splice(at..end, [signs[rng.random_range(0..signs.len())]]);
        }
        let text: String = chars.into_iter().collect();
        detect(Path::new("g"), &text);
        for &format in GraphFormat::VARIANTS {
            match load(format, &text, false) {
                Ok(graph) => assert_eq!(load(Dot, &to_dot(&graph), false), Ok(graph), "{text}"),
                Err(error) => assert!(error.position.is_some(), "{text}"),
            }
        }
    }
}

#[test]
fn only_a_certain_graph_is_detected() {
    for (name, text, format) in [
        ("a.GV", "", Some(Dot)),
        ("a.edgelist", "0 1", Some(Edges)),
        ("a", "/* map */ strict Graph \"a b\" {", Some(Dot)),
        ("a.csv", "Roads,,\nTarget,Source,Weight\n", Some(Edges)),
        ("a", "source target\n0 1\n", Some(Edges)),
        ("a", "A: B C\nB: C\n", Some(Adjacency)),
        ("a", "graph = {\n 'A': ['B'],\n 'B': [],\n}", Some(Adjacency)),
        ("a.json", "{\"1\": {\"2\": -4}, \"2\": {}}", Some(Adjacency)),
        ("a", "0 1\n1 0\n", None),
        ("a", "graph\n0 1\n0 0\n", None),
        ("a", "From start to goal\n0 1\n0 0\n", None),
        ("a", "title: hint\nhint: title\n---\nS.H\n", None),
        ("a", "0: 0 1\n1: 0 0\n", None),
        ("a", "{\"maze\": [[0, 0]], \"start\": [0, 0], \"0\": []}", None),
        ("a.csv", "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n", None),
    ] {
        assert_eq!(detect(Path::new(name), text), format, "{text}");
    }
}

/// Node `n` has an edge to `n + 1` first, so that every format names the nodes in one order.
fn random_graph(rng: &mut ChaCha8Rng) -> Graph {
    let mut builder = GraphBuilder::default();
    let names = ["A", "Köln", "New York", "北京", "node", "x,y"];
    let ids: Vec<_> = names[..rng.random_range(2..=6)].iter().map(|it| builder.node(it)).collect();
    for &from in &ids {
        for &to in ids.iter().take(from.index() + 2) {
            if to > from || rng.random_bool(0.4) {
                builder.edge(from, to, format!("{}e-2", rng.random_range(1..999)).parse().unwrap());
            }
        }
    }
    builder.finish(true).unwrap()
}

#[test]
fn every_format_holds_a_random_graph() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..200 {
        let graph = random_graph(&mut rng);
        let name = |id| format!("\"{}\"", graph.node(id).name);
        let each_node = |text: &dyn Fn(NodeId) -> String, between| {
            graph.ids().map(text).collect::<Vec<_>>().join(between)
        };
        let each_edge = |from, text: &dyn Fn(&Edge) -> String, between| {
            graph
                .edges
                .iter()
                .filter(|it| it.from == from)
                .map(text)
                .collect::<Vec<_>>()
                .join(between)
        };
        let line = |it: &Edge| format!("{} {} {}", name(it.from), name(it.to), it.weight);
        let entry = |it: &Edge| format!("{}: {}", name(it.to), it.weight);
        let cell = |from, to| {
            each_edge(
                from,
                &|it| if it.to == to { it.weight.to_string() } else { String::new() },
                "",
            )
        };
        let row = |from| format!("{},{}", name(from), each_node(&|to| cell(from, to), ","));
        let neighbours = |from| each_edge(from, &entry, ", ");
        for (format, text) in [
            (Dot, to_dot(&graph)),
            (Edges, each_node(&|from| each_edge(from, &line, "\n"), "\n")),
            (Adjacency, each_node(&|it| format!("{} -> {}", name(it), neighbours(it)), "\n")),
            (
                Adjacency,
                format!(
                    "{{{}}}",
                    each_node(&|it| format!("{}: {{{}}}", name(it), neighbours(it)), ",")
                ),
            ),
            (Matrix, format!(",{}\n{}", each_node(&name, ","), each_node(&row, "\n"))),
        ] {
            assert_eq!(load(format, &text, true).as_ref(), Ok(&graph), "{text}");
        }
    }
}

#[test]
fn dot_holds_everything_in_a_graph() {
    fn text(rng: &mut ChaCha8Rng) -> String {
        let parts = ["\\", "\"", "\n", "\r", "N", "l", "1", "-", " ", "é", "<", "edge", "\0"];
        (0..rng.random_range(0..5)).map(|_| parts[rng.random_range(0..parts.len())]).collect()
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for _ in 0..500 {
        let mut builder = GraphBuilder::default();
        let ids: Vec<_> = (0..4).map(|_| builder.node(&text(rng))).collect();
        let any = |rng: &mut ChaCha8Rng| ids[rng.random_range(0..4)];
        for _ in 0..rng.random_range(0..6) {
            builder.edge(any(rng), any(rng), Cost::whole(rng.random_range(0..3)));
        }
        builder.node_mut(any(rng)).label = rng.random_bool(0.5).then(|| text(rng));
        builder.node_mut(any(rng)).estimate = Cost::whole(rng.random_range(0..2));
        let position = Point { x: rng.random(), y: rng.random_range(-1e9..1e9) };
        builder.node_mut(any(rng)).position = rng.random_bool(0.5).then_some(position);
        let graph = Graph {
            start: any(rng),
            goal: rng.random_bool(0.5).then(|| any(rng)),
            title: Some(text(rng)).filter(|it| !it.is_empty()),
            ..builder.finish(rng.random()).unwrap()
        };
        assert_eq!(load(Dot, &to_dot(&graph), false), Ok(graph));
    }
}
