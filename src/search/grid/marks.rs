//! The cells that a search has visited. For speed, one byte holds all that is known of a cell: its
//! terrain if it is unmarked, or else the direction from its parent.

use std::hint::select_unpredictable;

use crate::maze::Cell;
use crate::search::{CellIndex, Route, SearchProblem, SearchResult, TerrainCell};

const OPEN: u8 = TerrainCell::Open as u8;
const GOAL: u8 = TerrainCell::Goal as u8;
const START: u8 = TerrainCell::Blocked as u8 + 1;
/// A marked cell holds this plus the place, in the order, of the step that led to it.
const MARKED: u8 = START + 1;
/// This is added to a mark that a two-way search makes from the hostages' side.
const FAR: u8 = 8;

/// Wiping a mark by following it costs about as much as copying and counting this many cells.
const CELLS_PER_WIPE: usize = 128;

/// Which end of a two-way search a cell was reached from. Any other search has only the start's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchSide {
    Start = 0,
    Hostages = FAR as isize,
}

/// A step to a neighbour.
#[derive(Clone, Copy)]
pub(super) struct NeighbourStep {
    pub to: CellIndex,
    /// The index of its direction in the neighbour order.
    way: u8,
}

/// What was on a neighbour before the step marked it.
pub(super) struct NeighbourStatus {
    pub is_free: bool,
    pub is_hostage: bool,
    /// The other side has marked it.
    pub is_other_side: bool,
}

#[derive(Debug, Default)]
pub(super) struct VisitMarks {
    bytes: Vec<u8>,
    offsets: [i32; 4],
    /// The [`WallsVersion`] of the walls in `bytes`, if `bytes` holds nothing else.
    bare: Option<[u64; 2]>,
    /// The marks that are being wiped.
    wiped: Vec<CellIndex>,
}

impl VisitMarks {
    /// Forgets the last search, so that only the start is marked. The memory is used again.
    pub(crate) fn reset(&mut self, problem: &SearchProblem) {
        let terrain = problem.terrain;
        if self.bare.take() == Some(terrain.walls_version.key()) {
            terrain.goals().for_each(|goal| self.bytes[goal as usize] = GOAL);
        } else {
            self.bytes.clear();
            self.bytes.extend(terrain.ground.iter().map(|&ground| ground as u8));
        }
        self.bytes[problem.start_index() as usize] = START;
        self.offsets = problem.order.directions().map(|way| problem.terrain.offset(way));
    }

    pub(crate) fn ignore_hostages(&mut self) {
        for byte in &mut self.bytes {
            *byte = if *byte == GOAL { OPEN } else { *byte };
        }
    }

    /// Marks a hostage as a start of the other side.
    pub(crate) fn mark_root(&mut self, index: CellIndex) {
        self.bytes[index as usize] = START + FAR;
    }

    /// The four steps from a cell, in the problem's order.
    #[inline]
    pub(crate) fn steps(&self, from: CellIndex) -> [NeighbourStep; 4] {
        let to = |way: u8| from.wrapping_add_signed(self.offsets[usize::from(way)]);
        [0, 1, 2, 3].map(|way| NeighbourStep { to: to(way), way })
    }

    /// Whether a step leads to a cell that is neither blocked nor marked.
    #[inline]
    pub(crate) fn is_free(&self, step: NeighbourStep) -> bool {
        self.bytes[step.to as usize] <= GOAL
    }

    /// Whether it leads to a cell that has a parent.
    #[inline]
    pub(crate) fn is_marked(&self, step: NeighbourStep) -> bool {
        self.bytes[step.to as usize] >= MARKED
    }

    /// Marks the cell that a step leads to, notes its parent, and says whether it has a hostage.
    #[inline]
    pub(crate) fn mark(&mut self, step: NeighbourStep) -> bool {
        std::mem::replace(&mut self.bytes[step.to as usize], MARKED + step.way) == GOAL
    }

    /// Marks the cell that a step leads to, if it is free, without a branch.
    #[inline]
    pub(crate) fn mark_if_free(
        &mut self,
        step: NeighbourStep,
        side: SearchSide,
    ) -> NeighbourStatus {
        let byte = &mut self.bytes[step.to as usize];
        let is_other_side = byte.wrapping_sub(START + FAR - side as u8) < FAR;
        let found =
            NeighbourStatus { is_free: *byte <= GOAL, is_hostage: *byte == GOAL, is_other_side };
        *byte = select_unpredictable(found.is_free, MARKED + side as u8 + step.way, *byte);
        found
    }

    /// The answer of a search that ends now, at a hostage or at none.
    pub(crate) fn answer(
        &mut self,
        problem: &SearchProblem,
        hostage: Option<CellIndex>,
        expanded: u64,
    ) -> SearchResult {
        let route = hostage.map(|hostage| Route::new(self.way_to(problem, hostage)));
        self.finish(problem, route, expanded)
    }

    /// Counts the marks. If they are few it wipes them too, which spares the next search a copy.
    pub(crate) fn finish(
        &mut self,
        problem: &SearchProblem,
        route: Option<Route>,
        expanded: u64,
    ) -> SearchResult {
        let work = expanded as usize + route.as_ref().map_or(0, Route::steps) + 1;
        let is_few = work < self.bytes.len() / CELLS_PER_WIPE;
        SearchResult::new(route, if is_few { self.wipe(problem) } else { self.count() }, expanded)
    }

    /// Clears and counts the marks. Each is connected to the start or a hostage, so a flood finds
    /// them all.
    fn wipe(&mut self, problem: &SearchProblem) -> usize {
        let Self { bytes, offsets, wiped, .. } = self;
        wiped.clear();
        for root in problem.terrain.goals().chain([problem.start_index()]) {
            let was_marked = std::mem::replace(&mut bytes[root as usize], OPEN) >= START;
            wiped.extend(was_marked.then_some(root));
        }
        let mut count = 0;
        while let Some(&here) = wiped.get(count) {
            count += 1;
            for next in offsets.map(|offset| here.wrapping_add_signed(offset)) {
                if bytes[next as usize] >= START {
                    bytes[next as usize] = OPEN;
                    wiped.push(next);
                }
            }
        }
        self.bare = Some(problem.terrain.walls_version.key());
        count
    }

    /// Counting at the end, many bytes at a time, costs less than counting each mark.
    fn count(&self) -> usize {
        let marked = |bytes: &[u8]| bytes.iter().map(|&byte| u8::from(byte >= START)).sum::<u8>();
        self.bytes.chunks(128).map(|bytes| usize::from(marked(bytes))).sum()
    }

    /// The path to a marked cell through its parents, from the cell that has no parent.
    pub(crate) fn way_to(&self, problem: &SearchProblem, end: CellIndex) -> Vec<Cell> {
        let parent = |&index: &CellIndex| {
            let way = (self.bytes[index as usize] & !FAR).checked_sub(MARKED)?;
            Some(index.wrapping_add_signed(-self.offsets[usize::from(way)]))
        };
        let way_back = std::iter::successors(Some(end), parent);
        let mut cells: Vec<_> = way_back.map(|index| problem.terrain.cell(index)).collect();
        cells.reverse();
        cells
    }
}
