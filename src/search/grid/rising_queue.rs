//! The frontier of an A* whose steps cost 1 and whose estimate changes by at most 1 in a step.
//!
//! A priority then rises by 0, 1 or 2, so a few stacks do the work of a heap. Among equals the
//! newest cell comes first, which makes the search dive for its goal.

use crate::search::CellIndex;

const STACKS: u32 = 4;

#[derive(Debug, Default)]
pub(in crate::search) struct RisingQueue {
    stacks: [Vec<CellIndex>; STACKS as usize],
    lowest: u32,
}

impl RisingQueue {
    /// Empties the queue, and adds the first cell of a search.
    pub(in crate::search) fn begin(&mut self, start: CellIndex, priority: u32) {
        self.stacks.iter_mut().for_each(Vec::clear);
        self.lowest = priority;
        self.push(start, priority);
    }

    #[inline]
    pub(in crate::search) fn push(&mut self, cell: CellIndex, priority: u32) {
        debug_assert!((self.lowest..self.lowest + STACKS).contains(&priority));
        self.stacks[(priority % STACKS) as usize].push(cell);
    }

    /// A cell with the lowest priority, and that priority.
    #[inline]
    pub(in crate::search) fn pop(&mut self) -> Option<(CellIndex, u32)> {
        for _ in 0..STACKS {
            if let Some(cell) = self.stacks[(self.lowest % STACKS) as usize].pop() {
                return Some((cell, self.lowest));
            }
            self.lowest += 1;
        }
        None
    }
}
