//! What a student's program prints: a line for each cell or node that its search takes, and answers.

mod answer;
mod places;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, sync::Arc};

pub(crate) use answer::Answer;
use places::PlaceReader;

use super::lines::lines;
use super::{Diagnostic, ReadResult, decode_lossy};
use crate::graph::NodeId;
use crate::search::{ListedNode, SearchSpace};
use crate::words::{clauses, quoted};

/// It stays text, since what a line means depends on the maze or graph, which may yet change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TraceText {
    /// What messages call it.
    name: String,
    text: Arc<str>,
}

/// Lines count from 1.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct ScannedTrace {
    /// In the order that they are listed.
    pub nodes: Vec<ListedNode>,
    /// The line that each is on.
    pub lines: Vec<u32>,
    /// Each with its line.
    pub answers: Vec<(u32, Answer)>,
}

/// A line that is passed over, though it looks as if it was meant to count.
#[derive(Debug, PartialEq)]
pub(crate) struct UnreadLine {
    pub line: u32,
    pub text: String,
    /// The node that it seems to mean.
    pub meant: Option<ListedNode>,
}

impl TraceText {
    pub(crate) fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, text: (*decode_lossy(bytes)).into() }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// Passes over every line that is neither a node nor an answer.
    pub(crate) fn scan(&self, space: &SearchSpace) -> ScannedTrace {
        let (places, mut trace) = (PlaceReader::new(space), ScannedTrace::default());
        let start = ListedNode::Node(space.start());
        // A prompt has no line break, so what the program prints next shares its line.
        let mut prompted: Option<(ListedNode, u32)> = None;
        for (number, line) in self.lines() {
            // What follows the last colon or, since an answer may have one, the last but one.
            let colons = line.rmatch_indices(':').take(if trace.nodes.is_empty() { 2 } else { 0 });
            let mut after_prompt = colons.map(|(at, _)| &line[at + 1..]);
            if let Some(node) = places.node(&line) {
                // `Size: 6 8` before the start is a remark, and no prompt.
                if let Some((first, line)) = prompted.take().filter(|_| node != start) {
                    trace.push(first, line);
                }
                trace.push(node, number);
            } else if let Some(answer) = [&*line]
                .into_iter()
                .chain(after_prompt.clone())
                .find_map(|it| Answer::read(it, &places))
            {
                trace.answers.push((number, answer));
            } else if let Some(node) = after_prompt.next().and_then(|it| places.node(it))
                && prompted.is_none_or(|(first, _)| first != start && node == start)
            {
                prompted = Some((node, number));
            }
        }
        if let Some((first, line)) = prompted {
            trace.push(first, line);
        }
        trace
    }

    /// The lines that `trace`, a scan of this text, left out though they look like a node.
    pub(crate) fn unread_nodes<'a>(
        &'a self,
        space: &'a SearchSpace,
        trace: &'a ScannedTrace,
    ) -> impl Iterator<Item = UnreadLine> + 'a {
        let places = PlaceReader::new(space);
        self.unread_lines(trace).filter_map(move |(line, text)| {
            let meant = places.guess(&text);
            (meant.is_some() || places.is_unknown_name(&text)).then(|| UnreadLine {
                line,
                text: text.trim().into(),
                meant,
            })
        })
    }

    /// The last line that `trace` left out though it looks like an answer.
    pub(crate) fn unread_answer(&self, trace: &ScannedTrace) -> Option<UnreadLine> {
        let (line, text) = self.unread_lines(trace).filter(|it| Answer::resembles(&it.1)).last()?;
        Some(UnreadLine { line, text: text.trim().into(), meant: None })
    }

    /// Fails if no line is a node. The message shows how to write one.
    pub(crate) fn require_nodes(&self, space: &SearchSpace) -> ReadResult {
        let places = PlaceReader::new(space);
        // A trace may have millions of lines, so it is scanned whole only if none is plainly a node.
        if !self.lines().any(|(_, line)| places.node(&line).is_some())
            && self.scan(space).nodes.is_empty()
        {
            return Err(Diagnostic::new(
                &self.name,
                t!("trace-file-found", lack = self.lack_of_nodes(space)),
            ));
        }
        Ok(())
    }

    /// "no cell, but lines such as…", and what was expected.
    pub(crate) fn lack_of_nodes(&self, space: &SearchSpace) -> String {
        let likeliest = self.unread_nodes(space, &ScannedTrace::default()).next().map(|it| it.text);
        let first = || self.lines().map(|it| it.1.trim().to_owned()).find(|it| !it.is_empty());
        let (subject, form) = (space.subject_kind(), Self::node_form(space));
        let found = match likeliest.or_else(first) {
            Some(line) => t!("trace-file-other-lines", subject = subject, line = quoted(&line)),
            None => t!("trace-file-empty", subject = subject),
        };
        clauses([found, t!("trace-file-expected", subject = subject, form = form)])
    }

    /// What a node's line holds, with examples.
    pub(crate) fn node_form(space: &SearchSpace) -> String {
        match space.graph() {
            Some(graph) => {
                t!("trace-file-name", example = quoted(&graph.node(graph.start).one_word_name()))
            }
            None => t!("trace-file-row-and-column"),
        }
    }

    /// With their numbers, and without colour codes.
    fn lines(&self) -> impl Iterator<Item = (u32, Cow<'_, str>)> {
        fn plain(line: &str) -> Cow<'_, str> {
            let stripped = || anstream::adapter::strip_str(line).collect::<String>();
            if line.contains('\u{1b}') { stripped().into() } else { line.into() }
        }
        (1..).zip(lines(&self.text).map(plain))
    }

    fn unread_lines<'a>(
        &'a self,
        trace: &'a ScannedTrace,
    ) -> impl Iterator<Item = (u32, Cow<'a, str>)> {
        self.lines().filter(|(number, _)| {
            trace.lines.binary_search(number).is_err()
                && trace.answers.binary_search_by_key(number, |it| it.0).is_err()
        })
    }
}

impl UnreadLine {
    /// Whether it seems to mean one of these nodes.
    pub(crate) fn is_among(&self, nodes: &[NodeId]) -> bool {
        self.meant.and_then(ListedNode::node).is_some_and(|it| nodes.contains(&it))
    }
}

impl ScannedTrace {
    fn push(&mut self, node: ListedNode, line: u32) {
        self.nodes.push(node);
        self.lines.push(line);
    }
}
