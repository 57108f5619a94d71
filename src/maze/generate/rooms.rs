//! A floor plan: the lattice is divided until its parts are the size of rooms.

use super::{SeededRng, lattice::WallLattice};
use crate::maze::Cell;

/// The shortest side of a room, in nodes.
const MIN_ROOM_SIDE: u16 = 2;
/// A dividing wall has a door, and one more for every so many nodes of its length.
const NODES_PER_DOOR: u16 = 5;

pub(crate) fn rooms(lattice: &mut WallLattice, dice: &mut SeededRng) {
    let nodes = lattice.nodes();
    let mut parts = vec![(Cell::new(0, 0), Cell::new(nodes.rows - 1, nodes.cols - 1))];
    while let Some((first, last)) = parts.pop() {
        // The longer side is cut. Swapping rows and columns lets one piece of code cut either.
        let is_wide = last.col - first.col > last.row - first.row;
        let swap = |cell: Cell| if is_wide { Cell::new(cell.col, cell.row) } else { cell };
        let (top, bottom) = (swap(first), swap(last));
        let (length, width) = (bottom.row - top.row + 1, bottom.col - top.col + 1);
        let mut below = |limit: u16| dice.below(limit.into()) as u16;
        if length < 2 * MIN_ROOM_SIDE + below(2) {
            lattice.open(first, last);
            continue;
        }
        let row = top.row + MIN_ROOM_SIDE + below(length - 2 * MIN_ROOM_SIDE + 1);
        let doors = 1 + width / NODES_PER_DOOR;
        for door in 0..doors {
            let col = top.col + door * (width / doors) + below(width / doors);
            lattice.open(swap(Cell::new(row - 1, col)), swap(Cell::new(row, col)));
        }
        parts.push((first, swap(Cell::new(row - 1, bottom.col))));
        parts.push((swap(Cell::new(row, top.col)), last));
    }
}
