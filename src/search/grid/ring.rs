//! The cells at one distance from the start, collected without a branch.
//!
//! In corridors the processor cannot predict whether a cell is free. So every neighbour is written
//! to the list, and if it was not free, the next neighbour overwrites it.

use crate::search::CellIndex;

#[derive(Debug, Default)]
pub(in crate::search) struct BfsRing {
    slots: Vec<CellIndex>,
    length: usize,
}

/// Appends to a ring. The new cells count as part of the ring only after [`Self::close`].
pub(in crate::search) struct RingWriter<'a> {
    slots: &'a mut [CellIndex],
    added: usize,
    length: &'a mut usize,
}

impl BfsRing {
    pub(in crate::search) fn cells(&self) -> &[CellIndex] {
        &self.slots[..self.length]
    }

    pub(in crate::search) fn clear(&mut self) {
        self.length = 0;
    }

    pub(in crate::search) fn fill(&mut self, cells: impl Iterator<Item = CellIndex>) {
        self.slots.clear();
        self.slots.extend(cells);
        self.length = self.slots.len();
    }

    /// A writer with room for the neighbours of every cell in `other`.
    #[inline]
    pub(in crate::search) fn writer_for(&mut self, other: &Self) -> RingWriter<'_> {
        let wanted = self.length + 4 * other.length;
        if self.slots.len() < wanted {
            self.slots = grown(std::mem::take(&mut self.slots), 2 * wanted);
        }
        RingWriter { slots: &mut self.slots[self.length..], added: 0, length: &mut self.length }
    }
}

impl RingWriter<'_> {
    #[inline]
    pub(in crate::search) fn push_if(&mut self, index: CellIndex, joins: bool) {
        self.slots[self.added] = index;
        self.added += usize::from(joins);
    }

    /// Says how many cells have joined.
    #[inline]
    pub(in crate::search) fn close(self) -> usize {
        *self.length += self.added;
        self.added
    }
}

/// Takes the vector by value, so that the compiler can keep the caller's ring in registers.
#[cold]
fn grown(mut slots: Vec<CellIndex>, length: usize) -> Vec<CellIndex> {
    slots.resize(length, 0);
    slots
}
