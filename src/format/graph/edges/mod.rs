//! Edge lists: a line for each edge, perhaps under a heading or under counts.

mod counts;
mod heading;
mod rows;

#[cfg(test)]
mod tests;

use super::error::{GraphError, Parsed};
use super::fields::data_lines;
use super::weight::is_one_of;
use crate::format::lines::{after, tokens};
use crate::graph::Graph;
use heading::Heading;

pub(super) fn has_heading(text: &str) -> bool {
    Heading::find(text).is_ok_and(|found| found.is_some_and(|heading| heading.is_certain))
}

pub(super) fn read(text: &str, is_directed: bool) -> Parsed<'_, Graph> {
    if text.starts_with("%%MatrixMarket") {
        return Err(GraphError::MatrixMarket.at(text));
    }
    if let Some(heading) = Heading::find(text)? {
        let body = after(text, heading.line);
        return rows::read(body, Some(&heading.columns(body)?), is_directed);
    }
    let graph = counts::read(text, is_directed)?;
    match data_lines(text).next() {
        Some(first) if may_be_heading(first, &graph) => Err(GraphError::UnclearHeading.at(first)),
        _ => Ok(graph),
    }
}

/// `u v` and `start end` are headings as often as edges. An edge's nodes are likely named again.
fn may_be_heading(line: &str, graph: &Graph) -> bool {
    let words: Vec<_> = tokens(line).take(3).collect();
    matches!(words[..], [from, to] if is_one_of(from, &["u", "start"]) && is_one_of(to, &["v", "end"]))
        && graph.edges.len() > 1
        && graph.edges[1..].iter().all(|edge| edge.from.min(edge.to).index() > 1)
}
