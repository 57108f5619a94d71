//! Stores each board once and numbers it, because many of the solver's states share one board.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{changes::BoardChanges, hash_index::HashIndex, trail::DogTrail};

/// A state without its figures.
#[derive(Debug)]
pub(super) struct BoardState {
    pub changes: BoardChanges,
    pub trail: DogTrail,
}

#[derive(Debug, Default)]
pub(super) struct BoardStore {
    packed: PackedBoards,
    index: HashIndex,
}

/// The packed words of all the boards, end to end.
#[derive(Debug, Default)]
struct PackedBoards {
    words: Vec<u64>,
    ends: Vec<u32>,
}

impl PackedBoards {
    fn get(&self, number: usize) -> &[u64] {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.words[start as usize..self.ends[number] as usize]
    }
}

impl BoardStore {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.packed.words[..])
    }

    /// As [`HashIndex::make_ready`].
    pub(super) fn make_ready(&mut self) -> bool {
        let Self { packed, index } = self;
        index.make_ready(packed.ends.len(), |number| FxBuildHasher.hash_one(packed.get(number)))
    }

    /// The number of a board. A new board is stored under the next number.
    pub(super) fn number(&mut self, board: &BoardState) -> u32 {
        let Self { packed, index } = self;
        let start = packed.words.len();
        board.changes.pack(&mut packed.words);
        board.trail.pack(&mut packed.words);
        let new = &packed.words[start..];
        let hash = FxBuildHasher.hash_one(new);
        if let Some(known) = index.find_or_insert(hash, |number| packed.get(number) == new) {
            packed.words.truncate(start);
            return known as u32;
        }
        packed.ends.push(packed.words.len() as u32);
        packed.ends.len() as u32 - 1
    }

    pub(super) fn get(&self, number: u32) -> BoardState {
        let mut words = self.packed.get(number as usize).iter().copied();
        BoardState { changes: BoardChanges::unpack(&mut words), trail: DogTrail::unpack(words) }
    }
}
