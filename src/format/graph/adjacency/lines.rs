//! An adjacency list with a line for each node: `A: B C`, `A -> B(3), C(4)`, or just `A B C`.

use rustc_hash::FxHashSet;

use super::dictionary::add_neighbours;
use super::neighbours::{Keys, name_and_weight};
use crate::format::graph::collector::{Collector, MAX_NODES, check_limit};
use crate::format::graph::error::{Counted, GraphError, Parsed};
use crate::format::graph::fields::{Field, Separator, cut, data_lines};
use crate::format::graph::literal::{Literal, LiteralKind, LiteralParser};
use crate::format::graph::weight::parse_weight;
use crate::format::lines::{after, end_of, tokens, whole_number};
use crate::graph::{Cost, Graph};
use crate::words::Message;

/// What may part a node from its neighbours.
const MARKS: [&str; 5] = [":", "->", "-->", "→", "=>"];
const ARROWS: &[&str] = MARKS.split_at(1).1;
const LINE: Message = message!("graph-file-expected-line");

/// A line's node and its neighbours, if a colon or an arrow parts them.
fn parts(line: &str) -> Option<(Field<'_>, &str)> {
    let [key, _, neighbours] = cut(line, &MARKS)?;
    Some((Field(key.trim()), neighbours.trim().trim_end_matches([',', ';'])))
}

/// Whether every line has a node and its neighbours, and some neighbour has a line too.
pub(super) fn is_certain(text: &str) -> bool {
    let mut rows: Vec<_> = data_lines(text).map(parts).collect();
    // A sample may end in the middle of a line.
    rows.pop_if(|last| last.is_none() && text.len() > 1 << 14);
    let Some(rows) = rows.into_iter().collect::<Option<Vec<_>>>() else { return false };
    let keys: FxHashSet<&str> = rows.iter().map(|(key, _)| key.bare()).collect();
    let words = || {
        rows.iter().flat_map(|(_, rest)| {
            rest.split([',', ';'])
                .map(str::trim)
                .chain(rest.split(|c: char| !c.is_alphanumeric() && c != '_'))
        })
    };
    let width = rows.first().map_or(0, |(_, rest)| tokens(rest).count());
    let is_numbered_grid = rows.iter().all(|(_, rest)| {
        tokens(rest).count() == width && tokens(rest).all(|it| matches!(it, "0" | "1" | "2"))
    });
    keys.len() > 1
        && keys.iter().all(|key| key.starts_with(char::is_alphanumeric))
        && words().any(|word| keys.contains(word))
        && !is_numbered_grid
}

pub(super) fn read(text: &str) -> Parsed<'_, Graph> {
    let keys = Keys::collect(data_lines(text).filter_map(parts))?;
    let mut collector = Collector::default();
    let (mut items, mut names) = (Vec::new(), Vec::new());
    for line in data_lines(without_count(text, &keys)?) {
        let (key, rest) = match parts(line) {
            Some(parts) => parts,
            None => without_mark(line, !keys.is_empty())?,
        };
        if key.0.starts_with(['[', '{', '(']) {
            return Err(GraphError::Expected(LINE).at(key.0));
        }
        let from = collector.node(&key.name()?, key.0)?;
        if let Some([_, arrow, _]) = cut(rest, ARROWS) {
            return Err(GraphError::UnclearChain.at(arrow));
        }
        if rest.starts_with(['[', '{', '(']) {
            add_neighbours(&mut collector, from, &bracketed(rest)?)?;
            continue;
        }
        keys.split(rest, &mut items, &mut names)?;
        for &item in names.iter().filter(|item| !matches!(item.0, "" | "-" | "∅")) {
            let (name, weight) = if keys.has(item) { (item, None) } else { name_and_weight(item) };
            let weight = weight.map_or(Ok(Cost::ONE), |it| parse_weight(it, it))?;
            let to = collector.node(&name.name()?, name.0)?;
            collector.edge((from, to), weight, name.0)?;
        }
    }
    collector.finish(true, text)
}

/// Passes over a count of the nodes. Any other unmarked line on top may be a title, not the start.
fn without_count<'a>(text: &'a str, keys: &Keys) -> Parsed<'a, &'a str> {
    let mut lines = data_lines(text);
    match lines.next().filter(|first| !keys.is_empty() && parts(first).is_none()) {
        None => Ok(text),
        Some(first) if whole_number(first.trim()) == Some(lines.count() as u64) => {
            Ok(after(text, first))
        }
        Some(first) => Err(GraphError::Expected(LINE).at(first)),
    }
}

/// `A B C`, as networkx writes it. Among lines that have a mark, only a lone name may lack one.
fn without_mark(line: &str, others_have_marks: bool) -> Parsed<'_, (Field<'_>, &str)> {
    let mut fields = Vec::new();
    Separator::of(line).split(line, &mut fields)?;
    match fields[..] {
        // This is a program, as in `roads = Graph(`.
        [_, Field("="), ..] => Err(GraphError::Expected(LINE).at(line)),
        [key] => Ok((key, end_of(line))),
        [key, ..] if !others_have_marks => {
            Ok((key, after(line, key.0).trim_matches([' ', '\t', ',', ';'])))
        }
        _ => Err(GraphError::Expected(LINE).at(line)),
    }
}

/// `[B, C]`, `{B: 3}` or `(B, 3), (C, 4)`.
fn bracketed(rest: &str) -> Parsed<'_, Literal<'_>> {
    if !rest.starts_with('(') {
        return LiteralParser::parse(rest);
    }
    let pairs = rest.split_inclusive(')').take(MAX_NODES + 1);
    let pairs = pairs.map(|pair| LiteralParser::parse(pair.trim_start_matches([',', ';', ' '])));
    let pairs = pairs.collect::<Parsed<Vec<_>>>()?;
    check_limit(pairs.len(), MAX_NODES, Counted::Values, rest)?;
    Ok(Literal { place: rest, kind: LiteralKind::List(pairs) })
}
