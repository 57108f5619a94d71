//! Where steps lead on a bitboard: to the four neighbours, or by the rules of a level's own tiles.

use std::fmt::Debug;

use super::BitBoard;
use crate::maze::{Cell, Direction, DirectionSet, other_end};

pub(crate) trait BitBoardSteps: Copy + Debug + Default + PartialEq {
    /// These cells, and all from which one step leads to them.
    fn with_cells_before(&self, cells: BitBoard) -> BitBoard;

    /// Where a step onto a neighbour ends, if it can be taken. The neighbour may be off the board.
    fn landing(&self, way: Direction, onto: Cell) -> Option<Cell>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlainSteps;

impl BitBoardSteps for PlainSteps {
    #[inline]
    fn with_cells_before(&self, cells: BitBoard) -> BitBoard {
        cells.with_neighbours()
    }

    #[inline]
    fn landing(&self, _: Direction, onto: Cell) -> Option<Cell> {
        Some(onto)
    }
}

/// [`Terrain`](super::Terrain)'s passages as bits. A step from one end of a portal into the other
/// needs no rule here: it would end where it began, so no shortest route has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitBoardPassages {
    /// For each direction, the cells that a step that way cannot enter.
    refusing: [BitBoard; 4],
    portals: [Option<[Cell; 2]>; Self::MAX_PORTALS],
}

impl BitBoardPassages {
    const MAX_PORTALS: usize = 4;

    /// `None` if there are too many portals.
    pub(crate) fn with_portals(portals: &[[Cell; 2]]) -> Option<Self> {
        let fits = portals.len() <= Self::MAX_PORTALS;
        let portals = std::array::from_fn(|place| portals.get(place).copied());
        fits.then(|| Self { portals, ..Self::default() })
    }

    pub(crate) fn set_entries(&mut self, cell: Cell, entries: DirectionSet) {
        for (way, refusing) in Direction::ALL.into_iter().zip(&mut self.refusing) {
            if refusing.has(cell) == entries.has(way) {
                refusing.toggle(cell);
            }
        }
    }

    /// Both ends of the portal on a cell, or none.
    pub(crate) fn portal_at(&self, cell: Cell) -> BitBoard {
        self.portals
            .iter()
            .flatten()
            .filter(|ends| ends.contains(&cell))
            .flatten()
            .copied()
            .collect()
    }
}

impl BitBoardSteps for BitBoardPassages {
    #[inline]
    fn with_cells_before(&self, cells: BitBoard) -> BitBoard {
        let mut entrances = cells;
        for &[one, other] in self.portals.iter().flatten() {
            if cells.has(one) != cells.has(other) {
                entrances.toggle(one);
                entrances.toggle(other);
            }
        }
        let before =
            |way: Direction| (entrances & !self.refusing[way as usize]).moved(way.opposite());
        Direction::ALL.into_iter().fold(cells, |all, way| all | before(way))
    }

    #[inline]
    fn landing(&self, way: Direction, onto: Cell) -> Option<Cell> {
        let end = other_end(self.portals.iter().flatten(), onto).unwrap_or(onto);
        (!self.refusing[way as usize].has(onto)).then_some(end)
    }
}
