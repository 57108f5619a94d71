//! Turns patches of paint into the cells that they mark.

use super::{area::Area, cuts::Cuts, ink::Ink};
use crate::maze::{Cell, Grid};

/// In a lossy picture, a patch this many times smaller than the largest is noise.
const SPECK_RATIO: usize = 6;
/// The same against a cell of average size.
const SPECKS_A_CELL: usize = 16;
/// A mark spans at most this many cells each way: a room and the walls beside it, or two rooms.
const MOST_MARK_SIDE: u16 = 4;

/// Where one ink is in a maze.
#[derive(Default)]
pub(super) struct Marks {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Whether some patch runs on like a line.
    pub is_spread: bool,
    /// The most cells that one patch fills.
    pub most_filled: usize,
}

impl Marks {
    /// A patch marks the cell at its middle, but one of hostages marks each cell that it fills.
    pub(super) fn of(
        ink: Ink,
        inks: &Grid<Ink>,
        cuts: &Cuts,
        ground: &Grid<Ink>,
        is_smooth: bool,
    ) -> Self {
        let area = cuts.area();
        let (mut patches, outside): (Vec<_>, Vec<_>) =
            patches(ink, inks, cuts).into_iter().partition(|it| area.contains(it.area.middle()));
        // A lone patch beside an opening points at it, while the letters of a caption are many.
        if patches.is_empty() && outside.len() == 1 {
            patches = outside;
            patches.retain(|it| ground[cuts.cell_at(it.area.middle())] != Ink::Wall);
        }
        if is_smooth && !cuts.is_pixels() {
            let largest = patches.iter().map(Patch::pixels).max().unwrap_or_default();
            let cell = area.size().area() / cuts.size().area();
            patches.retain(|it| {
                it.pixels() * SPECK_RATIO >= largest && it.pixels() * SPECKS_A_CELL >= cell
            });
        }
        let mut marks = Self::default();
        for patch in patches {
            let span =
                Area { first: cuts.cell_at(patch.area.first), last: cuts.cell_at(patch.area.last) };
            let is_spread = span.size().rows.max(span.size().cols) > MOST_MARK_SIDE;
            let filled = patch.filled(cuts);
            marks.is_spread |= is_spread;
            marks.most_filled = marks.most_filled.max(filled.len());
            if filled.len() > 1 && (ink == Ink::Hostage || is_spread) {
                marks.cells.extend(filled);
            } else if is_spread {
                marks.cells.extend(patch.cells);
            } else {
                marks.cells.push(cuts.cell_at(patch.area.middle()));
            }
        }
        marks.cells.sort_unstable();
        marks.cells.dedup();
        marks
    }
}

/// Pixels of one ink that touch.
struct Patch {
    area: Area,
    /// The cell of each of them, in reading order.
    cells: Vec<Cell>,
}

impl Patch {
    fn pixels(&self) -> usize {
        self.cells.len()
    }

    /// The cells that it mostly covers, without thin ones that it only spills into.
    fn filled(&self, cuts: &Cuts) -> Vec<Cell> {
        let shares = || self.cells.chunk_by(Cell::eq).map(|same| (same[0], same.len()));
        let most = shares().map(|(_, pixels)| pixels).max().unwrap_or_default();
        let is_filled = |&(cell, pixels): &(Cell, usize)| {
            5 * pixels >= 3 * cuts.area_of(cell).size().area() && 3 * pixels > most
        };
        shares().filter(is_filled).map(|(cell, _)| cell).collect()
    }
}

fn patches(ink: Ink, inks: &Grid<Ink>, cuts: &Cuts) -> Vec<Patch> {
    let (mut patches, mut seen) = (Vec::new(), None);
    for first in ink.find(inks) {
        let seen = seen.get_or_insert_with(|| Grid::filled(inks.size(), false));
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let mut patch = Patch { area: Area { first, last: first }, cells: Vec::new() };
        let mut waiting = vec![first];
        while let Some(pixel) = waiting.pop() {
            patch.area = patch.area.joined(Area { first: pixel, last: pixel });
            patch.cells.push(cuts.cell_at(pixel));
            let alike = beside(pixel).filter(|&next| inks.get(next) == Some(&ink));
            waiting.extend(alike.filter(|&next| !std::mem::replace(&mut seen[next], true)));
        }
        patch.cells.sort_unstable();
        patches.push(patch);
    }
    patches
}

/// The four neighbours, which may be outside any grid.
pub(super) fn beside(Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(row, col + 1), (row + 1, col), (row, left), (up, col)]
        .into_iter()
        .map(|(row, col)| Cell::new(row, col))
}
