//! Finds what stands around a matrix's weights: a title, a size, and the names of its nodes.

use super::table::{Row, is_gap};
use crate::format::graph::collector::Collector;
use crate::format::graph::error::{GraphError, Parsed};
use crate::format::graph::fields::Field;
use crate::format::graph::weight::{is_infinity, is_number, is_one_of};
use crate::format::lines::whole_number;
use crate::graph::NodeId;

pub(super) struct Headings<'a> {
    top: Option<Row<'a>>,
    left: Option<Vec<Field<'a>>>,
}

impl<'a> Headings<'a> {
    /// Leaves only the weights in `rows`.
    pub(super) fn take(rows: &mut Vec<Row<'a>>) -> Parsed<'a, Self> {
        while is_title_or_size(rows) {
            rows.remove(0);
        }
        let top = has_top(rows)?.then(|| rows.remove(0));
        let left = has_left(rows, top.as_ref())
            .then(|| rows.iter_mut().map(|row| row.cells.remove(0)).collect());
        Ok(Self { top, left })
    }

    /// Adds the nodes in the order of their columns, and gives each row's node.
    pub(super) fn add_nodes(
        &self,
        collector: &mut Collector,
        size: usize,
        text: &'a str,
    ) -> Parsed<'a, Vec<NodeId>> {
        let top = self.top.as_ref().map(|top| column_names(top, size)).transpose()?;
        let left = self.left.as_deref();
        let Some(columns) = top.or(left) else {
            return (0..size).map(|number| collector.node(&number.to_string(), text)).collect();
        };
        add_distinct(collector, columns, size)?;
        add_distinct(collector, left.unwrap_or(columns), size)
    }
}

fn add_distinct<'a>(
    collector: &mut Collector,
    names: &[Field<'a>],
    size: usize,
) -> Parsed<'a, Vec<NodeId>> {
    let mut ids = Vec::new();
    for field in names {
        let name = field.name()?;
        let name = name.strip_suffix(':').unwrap_or(&name);
        match collector.node(name, field.0)? {
            id if ids.contains(&id) => {
                return Err(GraphError::RepeatedNode(name.into()).at(field.0));
            }
            id if id.index() >= size => return Err(GraphError::UnknownRow(name.into()).at(field.0)),
            id => ids.push(id),
        }
    }
    Ok(ids)
}

/// The heading row without its corner.
fn column_names<'a, 'r>(top: &'r Row<'a>, rows: usize) -> Parsed<'a, &'r [Field<'a>]> {
    let found = filled(top).last().map_or(0, |(at, _)| at + 1);
    match found.checked_sub(rows) {
        Some(corner @ (0 | 1)) => Ok(&top.cells[corner..found]),
        _ => Err(GraphError::WrongHeading { found: filled(top).count(), rows }.at(top.place)),
    }
}

/// The cells that are not empty, with their columns.
fn filled<'a>(row: &Row<'a>) -> impl Iterator<Item = (usize, Field<'a>)> {
    row.cells.iter().copied().enumerate().filter(|(_, cell)| !cell.bare().is_empty())
}

fn is_name(cell: Field) -> bool {
    let text = cell.bare();
    !(is_gap(text) || is_number(text) || is_infinity(text) || is_one_of(text, &["true", "false"]))
}

/// Whether the first row is no part of the square below it.
fn is_title_or_size(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let Some(width) = below.last().map(|row| row.cells.len()) else { return false };
    let words: Vec<_> = filled(first).map(|(_, cell)| cell.bare()).collect();
    let is_square_below = below.len() >= width;
    // With names down the side only, the rows below are one cell wider than they are many.
    let is_alone = first.cells.len() == 1 && below.len() > 1;
    if is_name(first.cells[0]) {
        let may_be_heading = words.len() > 1 && (width - 1..=width).contains(&words.len());
        return is_alone || is_square_below && width > 1 && !may_be_heading;
    }
    let size = match words[..] {
        [size] => whole_number(size),
        [rows, columns] if rows == columns => whole_number(rows),
        _ => None,
    };
    let fits =
        |size: u64| size > 0 && [size, size.saturating_add(1)].contains(&(below.len() as u64));
    size.is_some_and(fits) && (is_square_below || is_alone)
}

/// Whether the first row names the columns.
fn has_top<'a>(rows: &[Row<'a>]) -> Parsed<'a, bool> {
    let [first, below @ ..] = rows else { return Ok(false) };
    let Some(second) = below.first() else { return Ok(false) };
    let (corner, names) = (first.cells[0], &first.cells[1..]);
    let are_names = |cells: &[Field]| {
        cells.iter().any(|&it| is_name(it))
            && cells.iter().all(|&it| is_name(it) || it.0.is_empty())
    };
    let is_repeated = |names: &[Field]| {
        names.iter().map(|it| it.bare()).eq(below.iter().map(|row| row.cells[0].bare()))
    };
    let lacks_corner = first.cells.len() < second.cells.len() && is_repeated(&first.cells);
    if are_names(names) || are_names(&first.cells) || lacks_corner {
        return Ok(true);
    }
    // What is left are numbers as names, which a symmetric matrix also repeats down its side.
    if !is_repeated(names) || names.iter().any(|it| is_gap(it.bare())) {
        return Ok(false);
    }
    if !corner.bare().is_empty() {
        return Ok(is_name(corner));
    }
    let has_diagonal = (1..).zip(below).any(|(at, row)| filled(row).any(|it| it.0 == at));
    let counts_from =
        |start: u64| (start..).zip(names).all(|(it, name)| whole_number(name.bare()) == Some(it));
    if !has_diagonal && (counts_from(0) || counts_from(1)) {
        return Err(GraphError::UnclearCorner.at(first.place));
    }
    Ok(has_diagonal)
}

/// Whether each row begins with its name.
fn has_left(rows: &[Row], top: Option<&Row>) -> bool {
    let firsts = || rows.iter().map(|row| row.cells[0]);
    if rows.iter().all(|row| row.cells.len() <= rows.len()) {
        return firsts().all(is_name);
    }
    let calls_for_names = |top: &Row| {
        let has_corner = filled(top).last().is_some_and(|(at, _)| at == rows.len());
        let is_column = |first: Field| top.cells.iter().any(|it| it.bare() == first.bare());
        has_corner || top.cells.len() == rows.len() && firsts().all(is_column)
    };
    firsts().any(is_name) || top.is_some_and(calls_for_names)
}
