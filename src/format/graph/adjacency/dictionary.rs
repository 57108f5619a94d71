//! An adjacency list as JSON or Python: a dictionary, or a list of lists.

use rustc_hash::FxHashSet;

use crate::format::graph::collector::Collector;
use crate::format::graph::error::{GraphError, Parsed};
use crate::format::graph::fields::data_lines;
use crate::format::graph::literal::{Literal, LiteralKind, LiteralParser};
use crate::format::graph::weight::{is_infinity, is_number, is_one_of};
use crate::format::lines::after;
use crate::graph::{Cost, Graph, NodeId};

/// The keys under which a JSON maze has its grid.
const GRID_KEYS: [&str; 5] = ["maze", "grid", "map", "layout", "cells"];
/// The keys under which an object such as `{"to": "B", "weight": 3}` names a neighbour.
const NEIGHBOUR_KEYS: [&str; 6] = ["to", "target", "node", "id", "neighbor", "neighbour"];

/// What follows the `{` of a text that begins with `{` or with `graph = {`.
pub(super) fn inside(text: &str) -> Option<&str> {
    value(text, '{').map(|it| &it[1..])
}

/// The text from its first bracket on, if only imports and `graph =` stand before that.
pub(super) fn value(text: &str, bracket: char) -> Option<&str> {
    let is_import = |line: &&str| {
        line.starts_with("import ") || line.starts_with("from ") && line.contains(" import ")
    };
    let (before, _) = data_lines(text).find(|line| !is_import(line))?.split_once(bracket)?;
    (before.trim().is_empty() || before.trim_end().ends_with('=')).then(|| after(text, before))
}

/// Whether every value is a collection, and some neighbour is a key too.
pub(super) fn is_certain(inside: &str) -> bool {
    let mut parser = LiteralParser::new(inside);
    let entries: Vec<_> = std::iter::from_fn(|| parser.entry().ok()?).collect();
    let keys: FxHashSet<&str> = entries.iter().filter_map(|(key, _)| key.text()).collect();
    let mut words = inside.split(['"', '\'']);
    !words.any(|word| is_one_of(word, &GRID_KEYS))
        && entries.iter().all(|(_, value)| value.text().is_none_or(is_nothing))
        && entries.iter().any(|(_, value)| mentions(value, &keys))
}

fn mentions(value: &Literal, names: &FxHashSet<&str>) -> bool {
    match &value.kind {
        LiteralKind::List(items) => items.iter().any(|item| mentions(item, names)),
        LiteralKind::Dictionary(entries) => entries.iter().any(|(key, _)| mentions(key, names)),
        _ => value.text().is_some_and(|name| names.contains(name)),
    }
}

fn is_nothing(word: &str) -> bool {
    matches!(word, "None" | "null")
}

pub(super) fn read(inside: &str) -> Parsed<'_, Graph> {
    let mut parser = LiteralParser::new(inside);
    let mut collector = Collector::default();
    let mut keys = FxHashSet::default();
    let mut node_link_keys = 0;
    while let Some((key, neighbours)) = parser.entry()? {
        let name = key.name()?;
        node_link_keys += usize::from(matches!(name, "nodes" | "vertices" | "edges" | "links"));
        if node_link_keys == 2 {
            return Err(GraphError::NodeLink.at(key.place));
        }
        let from = collector.node(name, key.place)?;
        // Python and JSON would drop the earlier entry, which its author hardly meant.
        if !keys.insert(from) {
            return Err(GraphError::RepeatedNode(name.into()).at(key.place));
        }
        add_neighbours(&mut collector, from, &neighbours)?;
    }
    parser.finish()?;
    collector.finish(true, inside)
}

/// A list of lists, which has the neighbours of node 0, then of node 1, and so on.
pub(super) fn read_array(text: &str) -> Parsed<'_, Graph> {
    let mut collector = Collector::default();
    if let LiteralKind::List(rows) = LiteralParser::parse(text)?.kind {
        for (number, neighbours) in rows.iter().enumerate() {
            let from = collector.node(&number.to_string(), neighbours.place)?;
            add_neighbours(&mut collector, from, neighbours)?;
        }
    }
    collector.finish(true, text)
}

pub(super) fn add_neighbours<'a>(
    collector: &mut Collector,
    from: NodeId,
    neighbours: &Literal<'a>,
) -> Parsed<'a> {
    match &neighbours.kind {
        LiteralKind::Word(word) if is_nothing(word) => Ok(()),
        LiteralKind::List(items) => {
            items.iter().try_for_each(|item| add_item(collector, from, item))
        }
        LiteralKind::Dictionary(entries) => {
            entries.iter().try_for_each(|(name, weight)| add(collector, from, name, Some(weight)))
        }
        _ => {
            Err(GraphError::Expected(message!("graph-file-expected-neighbours"))
                .at(neighbours.place))
        }
    }
}

fn add_item<'a>(collector: &mut Collector, from: NodeId, item: &Literal<'a>) -> Parsed<'a> {
    let is_weight = |it: &Literal| matches!(it.kind, LiteralKind::Word(word) if is_number(word));
    match &item.kind {
        LiteralKind::List(parts) => match &parts[..] {
            [name] => add(collector, from, name, None),
            // Code that fills a heap puts the weight first.
            [weight, name] if is_weight(weight) && matches!(name.kind, LiteralKind::Quoted(_)) => {
                add(collector, from, name, Some(weight))
            }
            [name, weight] => add(collector, from, name, Some(weight)),
            _ => Err(GraphError::Expected(message!("graph-file-expected-pair")).at(item.place)),
        },
        LiteralKind::Dictionary(entries) => {
            let names = |key: &Literal| key.text().is_some_and(|it| NEIGHBOUR_KEYS.contains(&it));
            match entries.iter().find(|(key, _)| names(key)) {
                Some((_, name)) => add(collector, from, name, (entries.len() > 1).then_some(item)),
                None => add_neighbours(collector, from, item),
            }
        }
        _ => add(collector, from, item, None),
    }
}

fn add<'a>(
    collector: &mut Collector,
    from: NodeId,
    name: &Literal<'a>,
    weight: Option<&Literal<'a>>,
) -> Parsed<'a> {
    let to = collector.node(name.name()?, name.place)?;
    if weight.and_then(Literal::text).is_some_and(is_infinity) {
        return Ok(());
    }
    collector.edge((from, to), weight.map_or(Ok(Cost::ONE), Literal::weight)?, name.place)
}
