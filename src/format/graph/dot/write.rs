//! Writes a graph as DOT. Links carry this text, so it has nothing to spare.

use super::lexer::KEYWORDS;
use crate::format::graph::weight::is_one_of;
use crate::graph::{Cost, Graph, NodeId};

/// DOT that is read back as an equal graph.
pub fn to_dot(graph: &Graph) -> String {
    let (opening, arrow) = if graph.is_directed { ("digraph{", "->") } else { ("graph{", "--") };
    let names: Vec<String> = graph.nodes.iter().map(|node| name(&node.name)).collect();
    let attributes: Vec<String> = graph.ids().map(|id| node_attributes(graph, id)).collect();
    let described = attributes.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
    let declared = if edges_name_the_rest(graph, described) { described } else { names.len() };

    let mut lines = vec![opening.to_owned()];
    lines.extend(graph.title.iter().map(|title| format!("label={}", label(title))));
    lines.extend(graph.hint.iter().map(|hint| format!("hint={}", label(hint))));
    lines.extend(
        names.iter().zip(&attributes).take(declared).map(|(name, it)| format!("{name}{it}")),
    );
    lines.extend(graph.edges.iter().map(|edge| {
        // Graphviz shows a label, and refuses a `weight` that has decimals.
        let weight = (edge.weight != Cost::ONE).then(|| format!("[label={}]", edge.weight));
        let (from, to) = (&names[edge.from.index()], &names[edge.to.index()]);
        format!("{from}{arrow}{to}{}", weight.unwrap_or_default())
    }));
    lines.join("\n") + "\n}\n"
}

/// Whether the edges name, in their order, all the nodes after the first `declared`.
fn edges_name_the_rest(graph: &Graph, declared: usize) -> bool {
    let mut ends = graph.edges.iter().flat_map(|edge| [edge.from.index(), edge.to.index()]);
    let named = ends.try_fold(declared, |named, end| (end <= named).then(|| named.max(end + 1)));
    named == Some(graph.nodes.len())
}

fn node_attributes(graph: &Graph, id: NodeId) -> String {
    let node = graph.node(id);
    let role = match (id == graph.start && id.index() > 0, graph.goal == Some(id)) {
        (true, true) => Some("role=\"start goal\""),
        (true, false) => Some("role=start"),
        (false, true) => Some("role=goal"),
        (false, false) => None,
    };
    let attributes = [
        node.label.as_ref().map(|text| format!("label={}", label(text))),
        (node.estimate != Cost::ZERO).then(|| format!("h={}", node.estimate)),
        node.position.map(|at| format!("pos=\"{},{}\"", at.x, 0.0 - at.y)),
        role.map(String::from),
    ];
    let list = attributes.into_iter().flatten().collect::<Vec<_>>().join(" ");
    if list.is_empty() { list } else { format!("[{list}]") }
}

fn name(text: &str) -> String {
    // A line continuation parts the two, which would else be read as one line end.
    quote(text).replace("\r\n", "\r\\\n\n")
}

fn label(text: &str) -> String {
    quote(text).replace('\n', "\\n")
}

/// Adds quotes where Graphviz needs them.
fn quote(text: &str) -> String {
    let is_bare = if text.starts_with(|c: char| c.is_ascii_digit()) {
        text.bytes().all(|byte| byte.is_ascii_digit())
    } else {
        text.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    if is_bare && !text.is_empty() && !is_one_of(text, &KEYWORDS) {
        return text.to_owned();
    }
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
