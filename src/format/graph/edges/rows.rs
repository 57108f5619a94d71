//! Reads the lines of an edge list that are edges.

use super::heading::Columns;
use crate::format::graph::collector::Collector;
use crate::format::graph::error::{GraphError, Parsed};
use crate::format::graph::fields::{Field, Separator, cut, data_lines};
use crate::format::graph::literal::LiteralParser;
use crate::format::graph::weight::{is_number, parse_cell};
use crate::format::lines::{end_of, is_separator, tokens};
use crate::graph::{Cost, Graph};
use crate::words::Message;

const EDGE: Message = message!("graph-file-expected-edge");
const END: Message = message!("graph-file-expected-end-of-edge");

pub(super) fn read<'a>(
    body: &'a str,
    columns: Option<&Columns<'a>>,
    is_directed: bool,
) -> Parsed<'a, Graph> {
    let mut collector = Collector::default();
    let mut row = Row { fields: Vec::new(), separator: Separator::Space, has_arrow: false };
    let mut spaces = SpaceUses::default();
    let mut are_one_way = None;
    let mut are_all_dashed = columns.is_none();
    let (ends, weight_column, count) =
        columns.map_or(((0, 1), Some(2), 3), |it| (it.ends, it.weight, it.count));
    // Under a heading with commas, a space never separates.
    let fixed = columns.map(|it| it.separator).filter(|&it| it != Separator::Space);
    for line in data_lines(body).filter(|&line| columns.is_none_or(|it| it.heading != line)) {
        let (line, attributes) = without_attributes(line);
        row.split(line, fixed)?;
        let kind = columns.and_then(|it| row.fields.get(it.kind?));
        let is_one_way =
            row.has_arrow || kind.is_some_and(|it| it.bare().eq_ignore_ascii_case("directed"));
        if *are_one_way.get_or_insert(is_one_way) != is_one_way {
            return Err(GraphError::MixedArrows.at(line));
        }
        let (Some(&from), Some(&to)) = (row.fields.get(ends.0), row.fields.get(ends.1)) else {
            return Err(GraphError::Expected(EDGE).at(end_of(line)));
        };
        let count = if attributes.is_some() { 2 } else { count };
        if let Some(extra) = row.fields.iter().skip(count).find(|it| !it.bare().is_empty()) {
            return Err(GraphError::Expected(END).at(extra.0));
        }
        let cell =
            weight_column.and_then(|at| row.fields.get(at)).filter(|it| !it.bare().is_empty());
        let weight = match (attributes, cell) {
            (Some(attributes), _) => LiteralParser::parse(attributes)?.weight()?,
            (None, Some(&cell)) => parse_cell(cell, row.separator)?,
            (None, None) => Cost::ONE,
        };
        if from.0.starts_with(['(', '[']) && !from.0.contains([')', ']']) {
            return Err(GraphError::Expected(message!("graph-file-expected-bare-edge")).at(from.0));
        }
        are_all_dashed = are_all_dashed && row.may_be_dashed_edge();
        if fixed.is_none() {
            spaces.note(&row, line, [from, to]);
        }
        let ends = (collector.node(&from.name()?, from.0)?, collector.node(&to.name()?, to.0)?);
        collector.edge(ends, weight, line)?;
    }
    spaces.check()?;
    if let Some(first) = data_lines(body).next().filter(|_| are_all_dashed) {
        return Err(GraphError::UnclearDash.at(first));
    }
    collector.finish(is_directed || are_one_way == Some(true), body)
}

/// Takes off what networkx writes after the names: `{'weight': 3}`.
fn without_attributes(line: &str) -> (&str, Option<&str>) {
    let opening = line.trim_end().ends_with('}').then(|| cut(line, &[" {", "\t{", ",{", ";{"]));
    opening.flatten().map_or((line, None), |[names, ..]| (names, Some(&line[names.len() + 1..])))
}

/// One line's fields. Every line uses the same one, so that none allocates.
struct Row<'a> {
    fields: Vec<Field<'a>>,
    separator: Separator,
    has_arrow: bool,
}

impl<'a> Row<'a> {
    /// `A-B 3` may be an edge from `A` to `B`, or from `A-B` to `3`.
    fn may_be_dashed_edge(&self) -> bool {
        matches!(self.fields[..], [from, to]
            if !from.is_quoted() && from.0.trim_matches('-').contains('-') && is_number(to.0))
    }

    fn split(&mut self, line: &'a str, fixed: Option<Separator>) -> Parsed<'a> {
        self.fields.clear();
        if let Some(separator) = fixed {
            self.separator = separator;
            return separator.split(line, &mut self.fields);
        }
        let line = line.trim_matches(|c| c != '"' && c != ',' && is_separator(c));
        let mut rest = line.trim_end_matches(',');
        self.has_arrow = false;
        if line.contains(['-', '→'])
            && let Some([from, link, to]) = cut(rest, &["<-", "->", "-->", "→", " -- ", " - "])
            && Separator::of(from.trim_end()) == Separator::Space
            // `Baden - Baden,Bonn,3` has a dash in a name.
            && (link != " - " || Separator::of(to) == Separator::Space)
        {
            if link == "<-" {
                return Err(GraphError::Expected(message!("graph-file-expected-link")).at(link));
            }
            self.has_arrow = !link.starts_with(' ');
            self.fields.push(Field(from.trim()));
            rest = to.trim_start();
            if let Some([to, _, weight]) = cut(rest, &[": "]) {
                self.fields.push(Field(to.trim()));
                rest = weight;
            }
        }
        self.separator = Separator::of(rest);
        self.separator.split(rest, &mut self.fields)?;
        if self.separator == Separator::Tab {
            // Several tabs in a row only align the columns.
            self.fields.retain(|field| !field.0.is_empty());
        }
        Ok(())
    }
}

/// What spaces do in a file. They may separate fields or be in names, but not both.
#[derive(Default)]
struct SpaceUses<'a> {
    separates: bool,
    /// The first name that has one.
    spaced_name: Option<&'a str>,
    /// Whether some line makes no sense if its spaces separate, as `New York,Boston` does not.
    is_surely_in_name: bool,
}

impl<'a> SpaceUses<'a> {
    fn note(&mut self, row: &Row, line: &str, names: [Field<'a>; 2]) {
        self.separates |=
            row.separator == Separator::Space && row.fields.len() > usize::from(row.has_arrow) + 1;
        if let Some(name) = names.iter().find(|name| name.has_loose_space()) {
            self.spaced_name.get_or_insert(name.0);
            let is_edge = |words: &mut dyn Iterator<Item = &str>| {
                words.nth(2).is_some_and(is_number) && words.next().is_none()
            };
            self.is_surely_in_name |=
                !is_edge(&mut tokens(line)) && !is_edge(&mut line.split_whitespace());
        }
    }

    fn check(&self) -> Parsed<'a> {
        let unclear = self.spaced_name.filter(|_| self.separates || !self.is_surely_in_name);
        unclear.map_or(Ok(()), |name| Err(GraphError::UnclearSpace.at(name)))
    }
}
