//! Stores each board once and numbers it, because many of the solver's states share one board.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{changes::Changes, index::Index, trail::Trail};

/// A state without its figures.
#[derive(Debug)]
pub(super) struct Setting {
    pub changes: Changes,
    pub trail: Trail,
}

#[derive(Debug, Default)]
pub(super) struct Settings {
    runs: Runs,
    index: Index,
}

/// The packed words of all the boards, end to end.
#[derive(Debug, Default)]
struct Runs {
    words: Vec<u64>,
    ends: Vec<u32>,
}

impl Runs {
    fn get(&self, number: usize) -> &[u64] {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.words[start as usize..self.ends[number] as usize]
    }
}

impl Settings {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.runs.words[..])
    }

    /// As [`Index::make_ready`].
    pub(super) fn make_ready(&mut self) -> bool {
        let Self { runs, index } = self;
        index.make_ready(runs.ends.len(), |number| FxBuildHasher.hash_one(runs.get(number)))
    }

    /// The number of a board. A new board is stored under the next number.
    pub(super) fn number(&mut self, setting: &Setting) -> u32 {
        let Self { runs, index } = self;
        let start = runs.words.len();
        setting.changes.pack(&mut runs.words);
        setting.trail.pack(&mut runs.words);
        let new = &runs.words[start..];
        let hash = FxBuildHasher.hash_one(new);
        if let Some(known) = index.find_or_file(hash, |number| runs.get(number) == new) {
            runs.words.truncate(start);
            return known as u32;
        }
        runs.ends.push(runs.words.len() as u32);
        runs.ends.len() as u32 - 1
    }

    pub(super) fn get(&self, number: u32) -> Setting {
        let mut words = self.runs.get(number as usize).iter().copied();
        Setting { changes: Changes::unpack(&mut words), trail: Trail::unpack(words) }
    }
}
