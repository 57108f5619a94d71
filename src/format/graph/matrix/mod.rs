//! A square of weights, from row to column.

mod headings;
mod table;

#[cfg(test)]
mod tests;

use super::collector::Collector;
use super::error::{GraphError, Parsed};
use super::fields::{Field, Separator};
use super::weight::{is_infinity, is_one_of, parse_cell};
use crate::graph::{Cost, Edge, Graph, NodeId};
use headings::Headings;
use table::Table;

pub(super) fn read(text: &str, must_be_directed: bool) -> Parsed<'_, Graph> {
    let Table { mut rows, separator } = Table::split(text)?;
    let headings = Headings::take(&mut rows)?;
    let mut collector = Collector::default();
    let sources = headings.add_nodes(&mut collector, rows.len(), text)?;
    let mut ordered: Vec<_> = rows.iter().collect();
    sources.iter().zip(&rows).for_each(|(from, row)| ordered[from.index()] = row);
    for (from, row) in (0..).map(NodeId).zip(ordered) {
        let cells = &row.cells;
        if cells.len() < rows.len() || cells[rows.len()..].iter().any(|it| !it.0.is_empty()) {
            return Err(
                GraphError::NotSquare { found: cells.len(), rows: rows.len() }.at(row.place)
            );
        }
        for (to, &cell) in cells.iter().enumerate() {
            if let Some(weight) = weight(cell, separator)? {
                collector.edge((from, NodeId(to as u32)), weight, cell.0)?;
            }
        }
    }
    let mut graph = collector.finish(true, text)?;
    if !must_be_directed && is_symmetric(&graph.edges) {
        // A node's edges from earlier rows come before those of its own, so column order holds.
        graph.edges.retain(|edge| edge.from <= edge.to);
        graph.is_directed = false;
    }
    Ok(graph)
}

/// `None` where there is no edge.
fn weight(cell: Field<'_>, separator: Separator) -> Parsed<'_, Option<Cost>> {
    let text = cell.bare();
    if table::is_gap(text) || is_infinity(text) || is_one_of(text, &["0", "false"]) {
        return Ok(None);
    }
    if text.eq_ignore_ascii_case("true") {
        return Ok(Some(Cost::ONE));
    }
    if text.strip_prefix(['-', '−']).is_some_and(|it| it.replace(',', ".").parse() == Ok(Cost::ONE))
    {
        return Ok(None);
    }
    Ok(Some(parse_cell(cell, separator)?).filter(|&weight| weight != Cost::ZERO))
}

/// The edges must be in the order of their rows and columns.
fn is_symmetric(edges: &[Edge]) -> bool {
    edges.iter().all(|edge| {
        let mirror = edges.binary_search_by_key(&(edge.to, edge.from), |it| (it.from, it.to));
        mirror.is_ok_and(|at| edges[at].weight == edge.weight)
    })
}
