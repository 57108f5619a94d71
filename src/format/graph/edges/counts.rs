//! The counts of nodes and edges that may stand above an edge list.

use super::rows;
use crate::format::graph::collector::{MAX_NODES, check_limit};
use crate::format::graph::error::{Counted, GraphError, Parsed};
use crate::format::graph::fields::data_lines;
use crate::format::lines::{after, tokens, whole_number};
use crate::graph::{Graph, Node};

/// Reads an edge list that has no heading. Two numbers on top are counts if they fit.
pub(super) fn read(text: &str, is_directed: bool) -> Parsed<'_, Graph> {
    let read = |body| rows::read(body, None, is_directed);
    let mut lines = data_lines(text);
    let first = lines.next().unwrap_or(text);
    let second = lines.clone().next().unwrap_or(first);
    let (nodes, edges, body) = match (&numbers(first)[..], &numbers(second)[..]) {
        (&[nodes], &[edges]) if lines.next().is_some() => (nodes, edges, after(text, second)),
        (&[count], _) => {
            let graph = read(after(text, first))?;
            return match graph.edges.len() {
                edges if edges == count => Ok(graph),
                _ if has_room(&graph, count) => with_unnamed_nodes(graph, count, first),
                edges => Err(GraphError::WrongCounts(edges).at(first)),
            };
        }
        (&[nodes, edges], _) => (nodes, edges, after(text, first)),
        // Judges put the start after the counts.
        (&[nodes, edges, start], _) if start <= nodes && would_fit(text, nodes, edges, 0) => {
            return Err(GraphError::UnclearCounts.at(first));
        }
        _ => return read(text),
    };
    let edges_below = lines.count();
    if edges == edges_below && edges > 0 {
        let graph = read(body)?;
        if has_room(&graph, nodes) {
            return with_unnamed_nodes(graph, nodes, first);
        }
    }
    let wrong_counts = || GraphError::WrongCounts(edges_below).at(first);
    // Judges put a question, such as the start and the goal, after the edges.
    if numbers(first).len() == 1 || would_fit(text, nodes, edges, 1) {
        return Err(wrong_counts());
    }
    let graph = read(text)?;
    if is_unlike_the_rest(&graph, nodes, second) { Err(wrong_counts()) } else { Ok(graph) }
}

/// Whether the first line's numbers are the counts of a connected graph, but for some last lines.
fn would_fit(text: &str, nodes: usize, edges: usize, extra_lines: usize) -> bool {
    let mut lines = data_lines(text);
    let body = after(text, lines.next().unwrap_or(text));
    nodes > 2
        && edges >= nodes - 1
        && lines.count().checked_sub(extra_lines) == Some(edges)
        && rows::read(body, None, false).is_ok_and(|graph| has_room(&graph, nodes))
}

/// Whether the first edge looks like counts, because the others have weights or words.
fn is_unlike_the_rest(graph: &Graph, node_count: usize, second_line: &str) -> bool {
    let has_weights = tokens(second_line).count() > 2;
    let could_count = node_count > 2 && graph.nodes.len() <= node_count.saturating_add(2);
    let mut ends = graph.edges.iter().skip(1).flat_map(|edge| [edge.from, edge.to]);
    let has_only_words =
        graph.edges.len() > 1 && ends.all(|id| number(&graph.node(id).name).is_none());
    has_weights && could_count || has_only_words
}

fn number(token: &str) -> Option<usize> {
    whole_number(token).map(|it| usize::try_from(it).unwrap_or(usize::MAX))
}

/// The first numbers of a line that has nothing else.
fn numbers(line: &str) -> Vec<usize> {
    tokens(line).take(4).map(number).collect::<Option<_>>().unwrap_or_default()
}

/// Whether a graph may have so many nodes, of which some have no edge.
fn has_room(graph: &Graph, count: usize) -> bool {
    let is_in_range = |node: &Node| number(&node.name).is_none_or(|it| it <= count);
    graph.nodes.len() == count || graph.nodes.len() < count && graph.nodes.iter().all(is_in_range)
}

/// Adds the numbered nodes that no edge names. They count from 1, unless an edge names 0.
fn with_unnamed_nodes(mut graph: Graph, count: usize, place: &str) -> Parsed<'_, Graph> {
    let named: Option<Vec<usize>> = graph.nodes.iter().map(|node| number(&node.name)).collect();
    let Some(named) = named.filter(|it| it.len() < count) else { return Ok(graph) };
    check_limit(count, MAX_NODES, Counted::Nodes, place)?;
    let mut is_named = vec![false; count + 1];
    named.iter().filter(|&&it| it <= count).for_each(|&it| is_named[it] = true);
    let first = usize::from(!is_named[0]);
    let unnamed = (first..first + count).filter(|&it| !is_named[it]);
    let unnamed = unnamed.take(count - named.len());
    graph.nodes.extend(unnamed.map(|it| Node { name: it.to_string(), ..Node::default() }));
    Ok(graph)
}
