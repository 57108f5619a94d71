//! A search's notes on the maze: one byte a cell says what is there, or which step marked it.

use std::hint::select_unpredictable;

use super::{Answer, Ground, Problem, Route, terrain::CellIndex};
use crate::maze::Cell;

const GOAL: u8 = Ground::Goal as u8;
const START: u8 = Ground::Blocked as u8 + 1;
/// A marked cell holds this plus the place, in the order, of the step that led to it.
const MARKED: u8 = START + 1;

/// A step to a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub to: CellIndex,
    /// Its place in the order.
    way: u8,
}

/// What a step found, before it marked anything.
pub(super) struct Found {
    pub is_free: bool,
    pub is_hostage: bool,
}

#[derive(Debug, Default)]
pub(super) struct Marks {
    bytes: Vec<u8>,
    offsets: [i32; 4],
}

impl Marks {
    /// Only the start is marked.
    pub(crate) fn new(problem: &Problem) -> Self {
        let mut marks = Self::default();
        marks.reset(problem);
        marks
    }

    /// As [`Self::new`], in the memory that these marks have.
    pub(crate) fn reset(&mut self, problem: &Problem) {
        self.bytes.clear();
        self.bytes.extend(problem.terrain.ground.iter().map(|&ground| ground as u8));
        self.bytes[problem.start_index() as usize] = START;
        self.offsets = problem.order.directions().map(|way| problem.terrain.offset(way));
    }

    pub(crate) fn ignore_hostages(&mut self) {
        for byte in &mut self.bytes {
            *byte = if *byte == GOAL { Ground::Open as u8 } else { *byte };
        }
    }

    /// Marks a cell that has no parent, as the start is.
    pub(crate) fn mark_root(&mut self, index: CellIndex) {
        self.bytes[index as usize] = START;
    }

    /// The four steps from a cell, in the problem's order.
    #[inline]
    pub(crate) fn steps(&self, from: CellIndex) -> [Step; 4] {
        [0, 1, 2, 3]
            .map(|way| Step { to: from.wrapping_add_signed(self.offsets[usize::from(way)]), way })
    }

    /// Whether a step leads to a cell that is neither blocked nor marked.
    #[inline]
    pub(crate) fn is_free(&self, step: Step) -> bool {
        self.bytes[step.to as usize] <= GOAL
    }

    /// Marks the cell that a step leads to, notes its parent, and says whether it has a hostage.
    #[inline]
    pub(crate) fn mark(&mut self, step: Step) -> bool {
        std::mem::replace(&mut self.bytes[step.to as usize], MARKED + step.way) == GOAL
    }

    /// Marks the cell that a step leads to, if it is free, without a branch.
    #[inline]
    pub(crate) fn mark_if_free(&mut self, step: Step) -> Found {
        let byte = &mut self.bytes[step.to as usize];
        let found = Found { is_free: *byte <= GOAL, is_hostage: *byte == GOAL };
        *byte = select_unpredictable(found.is_free, MARKED + step.way, *byte);
        found
    }

    /// The answer of a search that ends now, at a hostage or at none.
    pub(crate) fn answer(
        &self,
        problem: &Problem,
        hostage: Option<CellIndex>,
        expanded: u64,
    ) -> Answer {
        let route = hostage.map(|hostage| Route::new(self.way_to(problem, hostage)));
        Answer::new(route, self.count(), expanded)
    }

    /// Counting at the end, many bytes at a time, costs less than counting each mark.
    pub(crate) fn count(&self) -> usize {
        let marked = |bytes: &[u8]| bytes.iter().map(|&byte| u8::from(byte >= START)).sum::<u8>();
        self.bytes.chunks(128).map(|bytes| usize::from(marked(bytes))).sum()
    }

    /// To a marked cell through its parents, from the one that has none.
    pub(crate) fn way_to(&self, problem: &Problem, end: CellIndex) -> Vec<Cell> {
        let parent = |&index: &CellIndex| {
            let way = self.bytes[index as usize].checked_sub(MARKED)?;
            Some(index.wrapping_add_signed(-self.offsets[usize::from(way)]))
        };
        let way_back = std::iter::successors(Some(end), parent);
        let mut cells: Vec<_> = way_back.map(|index| problem.terrain.cell(index)).collect();
        cells.reverse();
        cells
    }
}
