//! What a level's own tiles do to the rescuer's steps: one-way cells, fences and portals.

use super::CellIndex;
use crate::maze::{Direction, DirectionSet};

/// It is empty in a maze with no own tiles, which therefore pays nothing for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Passages {
    /// For each cell, the steps that enter it.
    entries: Vec<DirectionSet>,
    /// Each end of each portal, with its other end.
    portals: Vec<(CellIndex, CellIndex)>,
}

impl Passages {
    pub(super) fn new(cell_count: usize, portals: &[[CellIndex; 2]]) -> Self {
        let portals = portals.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
        let mut portals: Vec<_> = portals.collect();
        portals.sort_unstable();
        Self { entries: vec![DirectionSet::ALL; cell_count], portals }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn set_entries(&mut self, cell: CellIndex, entries: DirectionSet) {
        if let Some(slot) = self.entries.get_mut(cell as usize) {
            *slot = entries;
        }
    }

    pub(super) fn portals(&self) -> &[(CellIndex, CellIndex)] {
        &self.portals
    }

    #[inline]
    pub(super) fn other_end(&self, cell: CellIndex) -> Option<CellIndex> {
        let place = self.portals.binary_search_by_key(&cell, |portal| portal.0).ok()?;
        Some(self.portals[place].1)
    }

    /// Where a step from `from` onto its neighbour `onto` ends, if it can be taken.
    #[inline]
    pub(super) fn landing(
        &self,
        from: CellIndex,
        way: Direction,
        onto: CellIndex,
    ) -> Option<CellIndex> {
        if self.is_empty() {
            return Some(onto);
        }
        let end = self.other_end(onto).unwrap_or(onto);
        (self.entries[onto as usize].has(way) && end != from).then_some(end)
    }
}
