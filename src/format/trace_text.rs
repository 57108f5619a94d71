//! A trace as a student's program prints it: a line for each cell or node that its search takes.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::lines::{filled_lines, lines};
use super::{Diagnostic, ReadResult, decode_lossy};
use crate::graph::{Graph, NodeId};
use crate::search::{ListedNode, SearchSpace};
use crate::{maze::edit::SignedCell, words::quoted};

/// It stays text, since what a line means depends on the maze or graph, which may yet change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TraceText {
    /// What messages call it.
    name: String,
    text: Arc<str>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ListedNodes {
    /// In the order that they are listed.
    pub nodes: Vec<ListedNode>,
    /// The line that each is on, counted from 1.
    pub lines: Vec<u32>,
}

impl TraceText {
    pub(crate) fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, text: (*decode_lossy(bytes)).into() }
    }

    /// Passes over every line that is no cell, or in a graph no node's name.
    pub(crate) fn scan(&self, space: &SearchSpace) -> ListedNodes {
        let names = space.graph().map(|graph| names(graph));
        let listed = |line| match &names {
            Some(names) => node(line, names).map(ListedNode::Node),
            None => Some(ListedNode::from_cell(space, cell(line)?)),
        };
        let found = lines(&self.text).zip(1..).filter_map(|(line, at)| Some((listed(line)?, at)));
        let (nodes, lines) = found.unzip();
        ListedNodes { nodes, lines }
    }

    /// Fails if no line is a cell, or a node of this graph. The message shows how to write one.
    pub(crate) fn require_nodes(&self, graph: Option<&Graph>) -> ReadResult {
        let names = graph.map(names);
        let counts =
            |line| names.as_ref().map_or(cell(line).is_some(), |it| node(line, it).is_some());
        if lines(&self.text).any(counts) {
            return Ok(());
        }
        let found =
            filled_lines(&self.text).next().map(|it| format!("but lines such as {}", quoted(it)));
        let found = found.unwrap_or("and nothing else".into());
        let (noun, form) = match graph {
            Some(graph) => {
                ("node", format!("its name: {}", quoted(&graph.node(graph.start).one_word_name())))
            }
            None => ("cell", "its row and column: `1 2`, `1,2`, `(1, 2)` or `[1, 2]`".into()),
        };
        let message = format!(
            "found no {noun}, {found}; expected a line for each {noun} that the search takes, with just {form}"
        );
        Err(Diagnostic::new(&self.name, message))
    }
}

/// A node goes by its own name, by the one that a graded program is given, or by its label.
fn names(graph: &Graph) -> FxHashMap<String, NodeId> {
    let labels = graph.ids().filter_map(|id| Some((graph.node(id).label.clone()?, id)));
    let given = graph.ids().map(|id| (graph.node(id).one_word_name(), id));
    labels.chain(given).chain(graph.ids().map(|id| (graph.node(id).name.clone(), id))).collect()
}

fn node(line: &str, names: &FxHashMap<String, NodeId>) -> Option<NodeId> {
    let line: String = line.trim().nfc().collect();
    names.get(&line).or_else(|| names.get(line.trim_matches(['"', '\'']))).copied()
}

fn cell(line: &str) -> Option<SignedCell> {
    let line = line.trim();
    let inside = |(open, close)| line.strip_prefix(open)?.strip_suffix(close);
    let pair = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(line).trim();
    let (row, col) = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace))?;
    Some(SignedCell { row: number(row)?, col: number(col)? })
}

/// A number that is too long to hold is outside every maze, so it saturates.
fn number(text: &str) -> Option<i32> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
    text.parse::<f64>().ok().filter(|_| is_whole).map(|number| number as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::SearchRules;

    #[test]
    fn a_cell_is_two_whole_numbers_in_any_of_the_forms() {
        for line in ["1 2", "1,2", "(1, 2)", "[1, 2]", " 1\t2 ", "[ 1 , 2 ]", "(1 2)", "01 02"] {
            assert_eq!(cell(line), Some(SignedCell { row: 1, col: 2 }), "{line}");
        }
        assert_eq!(cell("-1,-99999999999999999999"), Some(SignedCell { row: -1, col: i32::MIN }));
        for line in
            ["", "7", "1 2 3", "1,2,3", "at 1 2", "1.5 2", "(1, 2]", "1 2 steps", "1 99999999999 x"]
        {
            assert_eq!(cell(line), None, "{line}");
        }
    }

    #[test]
    fn a_shell_may_save_it_in_utf_16() {
        let text = "\u{feff}searching\r\n0 0\r\n\r\n0 1";
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let space =
            SearchSpace::from_level(&crate::format::tests::level("S.H"), SearchRules::default());
        let scan = |bytes: &[u8]| TraceText::new(String::new(), bytes).scan(&space);
        assert_eq!(scan(&wide), scan(text.as_bytes()));
        assert_eq!(scan(&wide).lines, [2, 4]);
    }
}
