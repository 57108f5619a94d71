//! A search's pseudocode, and the lines that each kind of step runs.

use std::ops::RangeInclusive;

use super::{StopRule};

/// The pseudocode of a search, as its file in `algorithms/` defines it.
#[derive(Debug)]
pub(super) enum Pseudocode {
    /// The loop of [`worklist`](super::worklist), by the lines that differ: how it begins, what it
    /// loops on, what it takes, which neighbours join, and how. The test for a hostage goes where
    /// the search stops.
    Worklist([&'static str; 5]),
    Custom(CodeListing<&'static [&'static str]>),
}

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
    pub(super) fn listing(&self, stop: StopRule, nouns: Nouns) -> CodeListing {
        let reworded = |lines: &[&'static str]| lines.iter().map(|it| nouns.reword(it)).collect();
        match *self {
            Self::Custom(ref own) => {
                let CodeListing { lines, marking, arriving, dead_end } = own.clone();
                CodeListing { lines: reworded(lines), marking, arriving, dead_end }
            }
            Self::Worklist([begin, repeat, take, each, join]) if stop == StopRule::Marked => {
                let test = "    if hostage: follow the parents";
                let lines = reworded(&[begin, repeat, take, each, join, test, "no route"]);
                CodeListing { lines, marking: 2..=4, arriving: 4..=5, dead_end: 2..=3 }
            }
            Self::Worklist([begin, repeat, take, each, join]) => {
                let test = "  if hostage: follow the parents";
                let lines = reworded(&[begin, repeat, take, test, each, join, "no route"]);
                CodeListing { lines, marking: 2..=5, arriving: 2..=3, dead_end: 2..=4 }
            }
        }
    }
}
