//! A search's pseudocode, and the lines that each kind of step runs.

use std::ops::RangeInclusive;

use super::StopRule;

/// The pseudocode of a search, as its file in `algorithms/` defines it. Each function is given
/// [`SearchSpace::subject_kind`](super::SearchSpace::subject_kind).
#[derive(Debug)]
pub(super) enum Pseudocode {
    /// The loop of [`worklist`](super::worklist), by the lines that differ: how it begins, what it
    /// loops on, what it takes, which neighbours join, and how. The test for a hostage goes where
    /// the search stops.
    Worklist(fn(&str) -> [String; 5]),
    Custom(CodeListing<fn(&str) -> [Line; 8]>),
}

/// How many levels it is indented, and its words.
type Line = (usize, String);

/// The lines to show. To fit the panel, there are at most 8, of at most 34 characters. The first
/// line is for the start, and the last is for a search that has nothing left to try.
#[derive(Clone, Debug)]
pub(crate) struct CodeListing<Lines = Vec<String>> {
    pub lines: Lines,
    /// Run by a step that marks a cell, and does not end at a hostage.
    pub(super) marking: RangeInclusive<usize>,
    /// Run by a step that ends at a hostage.
    pub(super) arriving: RangeInclusive<usize>,
    /// Run by a step that marks nothing.
    pub(super) dead_end: RangeInclusive<usize>,
}

impl Pseudocode {
    pub(super) fn listing(&self, stop: StopRule, subject: &str) -> CodeListing {
        match self {
            Self::Custom(own) => {
                let CodeListing { lines, marking, arriving, dead_end } = own.clone();
                CodeListing { lines: indented(lines(subject)), marking, arriving, dead_end }
            }
            Self::Worklist(lines) => {
                let [begin, repeat, take, each, join] = lines(subject);
                let mut lines = vec![(0, begin), (0, repeat), (1, take), (1, each), (2, join)];
                lines.push((0, t!("no-route")));
                let test = t!("search-code-follow-parents", subject = subject);
                let (marking, arriving, dead_end) = if stop == StopRule::Marked {
                    lines.insert(5, (2, test));
                    (2..=4, 4..=5, 2..=3)
                } else {
                    lines.insert(3, (1, test));
                    (2..=5, 2..=3, 2..=4)
                };
                CodeListing { lines: indented(lines), marking, arriving, dead_end }
            }
        }
    }
}

fn indented(lines: impl IntoIterator<Item = Line>) -> Vec<String> {
    lines.into_iter().map(|(level, words)| "  ".repeat(level) + &words).collect()
}
