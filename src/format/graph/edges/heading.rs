//! Finds an edge list's heading, and the columns that it names.

use crate::format::graph::error::{GraphError, Parsed};
use crate::format::graph::fields::{Separator, data_lines};
use crate::format::graph::weight::{is_number, is_weight_word};
use crate::format::lines::{is_separator, tokens};

/// How many lines of title may stand above a heading.
const MAX_TITLE_LINES: usize = 4;
const MAX_HEADING_BYTES: usize = 10_000;
/// Each is compared without its case, its signs, and a word such as `node` or `id`.
const END_WORDS: [(&str, &str); 11] = [
    ("from", "to"),
    ("source", "target"),
    ("source", "destination"),
    ("source", "dest"),
    ("src", "dst"),
    ("src", "dest"),
    ("origin", "destination"),
    ("origin", "dest"),
    ("parent", "child"),
    ("node1", "node2"),
    ("vertex1", "vertex2"),
];
/// Columns that may hold numbers, but not weights.
const IGNORED_COLUMNS: [&str; 11] =
    ["", "id", "index", "key", "no", "edge", "name", "label", "year", "date", "timestamp"];

pub(super) struct Heading<'a> {
    pub line: &'a str,
    /// Whether it names both ends in a way that no maze's title would.
    pub is_certain: bool,
    separator: Separator,
    words: Vec<String>,
    ends: (usize, usize),
}

/// Where a line has what.
pub(super) struct Columns<'a> {
    pub heading: &'a str,
    pub separator: Separator,
    pub count: usize,
    pub ends: (usize, usize),
    pub weight: Option<usize>,
    /// Gephi writes `Directed` or `Undirected` under `Type`.
    pub kind: Option<usize>,
}

impl<'a> Heading<'a> {
    pub(super) fn find(text: &'a str) -> Parsed<'a, Option<Self>> {
        let lines = data_lines(text).take(MAX_TITLE_LINES + 1);
        for (index, line) in lines.clone().enumerate() {
            if let Some(heading) = Self::parse(line)? {
                // A title fills one cell of a sheet. Any other line above may be an edge.
                let is_gap = |c| c != '"' && is_separator(c);
                let is_title = |line: &str| {
                    let mut filled = line;
                    while let Some(rest) =
                        filled.strip_suffix(is_gap).or(filled.strip_suffix("\"\""))
                    {
                        filled = rest;
                    }
                    Separator::of(filled) < heading.separator
                };
                let is_counts = |line| tokens(line).count() <= 2 && tokens(line).all(is_number);
                let mut above = lines.take(index);
                return Ok(above.all(|line| is_title(line) || is_counts(line)).then_some(heading));
            }
        }
        Ok(None)
    }

    fn parse(line: &'a str) -> Parsed<'a, Option<Self>> {
        if line.len() > MAX_HEADING_BYTES {
            return Ok(None);
        }
        let (separator, mut fields) = (Separator::of(line), Vec::new());
        separator.split(line, &mut fields)?;
        if fields.iter().any(|field| is_number(field.bare())) {
            return Ok(None);
        }
        let words: Vec<String> = fields.iter().map(|field| key_word(field.bare())).collect();
        let column = |word: &str| words.iter().position(|it| it == word);
        let named = END_WORDS.iter().find_map(|(from, to)| column(from).zip(column(to)));
        let has_weight = matches!(&words[..], [_, _, last] if is_weight_word(last));
        let is_sentence = separator == Separator::Space
            && words.iter().filter(|it| !is_weight_word(it)).count() > 2;
        let is_certain = named.is_some() && !is_sentence;
        let ends = named.or(has_weight.then_some((0, 1)));
        Ok(ends.map(|ends| Self { line, is_certain, separator, words, ends }))
    }

    /// `body` is the text below, whose first line shows which columns hold numbers.
    pub(super) fn columns(&self, body: &'a str) -> Parsed<'a, Columns<'a>> {
        let mut fields = Vec::new();
        if let Some(first) = data_lines(body).next() {
            self.separator.split(first, &mut fields)?;
        }
        let (from, to) = self.ends;
        let others = || self.words.iter().enumerate().filter(|&(at, _)| at != from && at != to);
        let holds_number = |at: usize| fields.get(at).is_some_and(|it| is_number(it.bare()));
        let tests: [&dyn Fn(usize, &str) -> bool; 3] =
            [&|_, word| word == "weight", &|_, word| is_weight_word(word), &|at, word| {
                holds_number(at) && !IGNORED_COLUMNS.contains(&word)
            }];
        let mut candidates = tests.iter().map(|test| {
            others().filter(|(at, word)| test(*at, word)).map(|it| it.0).collect::<Vec<_>>()
        });
        let (weight, count) = match candidates.find(|it| !it.is_empty()).as_deref() {
            // `source target` may stand above lines that have a weight too.
            None if self.words.len() == 2 => (Some(2), 3),
            None => (None, self.words.len()),
            Some(&[only]) => (Some(only), self.words.len()),
            Some(_) => return Err(GraphError::UnclearWeightColumn.at(self.line)),
        };
        Ok(Columns {
            heading: self.line,
            separator: self.separator,
            count,
            ends: self.ends,
            weight,
            kind: self.words.iter().position(|word| word == "type"),
        })
    }
}

/// `from` for `From_Node`, and `distance` for `Distance (km)`.
fn key_word(title: &str) -> String {
    let title = title.split(['(', '[']).next().unwrap_or_default().to_ascii_lowercase();
    let mut word: String = title.chars().filter(|c| c.is_alphanumeric()).collect();
    for suffix in ["id", "node", "vertex", "city"] {
        if word.len() > suffix.len() && word.ends_with(suffix) {
            word.truncate(word.len() - suffix.len());
        }
    }
    word
}
