//! A grid of nodes with a wall between every two, which the classic generators open.

use super::SeededRng;
use crate::maze::{Cell, Grid, Size, Tile};

/// A maze that is being carved. The node at `row,col` is the tile at `2·row,2·col`.
pub(crate) struct WallLattice {
    nodes: Size,
    tiles: Grid<Tile>,
}

/// Runs a generator on the largest lattice that fits `size`.
///
/// A lattice has an odd number of tiles a side. For an even side, a line of walls near the middle
/// is drawn twice: that lengthens a few corridors, adds no loop and keeps the border even.
pub(crate) fn carve(
    size: Size,
    dice: &mut SeededRng,
    generator: fn(&mut WallLattice, &mut SeededRng),
) -> Grid<Tile> {
    let nodes = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2));
    let tiles = Grid::filled(Size::new(nodes.rows * 2 - 1, nodes.cols * 2 - 1), Tile::Wall);
    let mut lattice = WallLattice { nodes, tiles };
    generator(&mut lattice, dice);
    let source = |at: u16, side: u16| {
        let doubled = (side / 4 * 2).saturating_sub(1);
        at - u16::from(side.is_multiple_of(2) && at > doubled)
    };
    Grid::from_fn(size, |Cell { row, col }| {
        lattice.tiles[Cell::new(source(row, size.rows), source(col, size.cols))]
    })
}

impl WallLattice {
    pub(crate) fn nodes(&self) -> Size {
        self.nodes
    }

    pub(crate) fn middle(&self) -> Cell {
        Cell::new(self.nodes.rows / 2, self.nodes.cols / 2)
    }

    /// One of the neighbours that are `wanted`, if there is any.
    pub(crate) fn pick_neighbour(
        &self,
        node: Cell,
        dice: &mut SeededRng,
        wanted: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let (mut choices, mut count) = ([node; 4], 0);
        for next in self.nodes.neighbours(node).filter(|&next| wanted(next)) {
            choices[count] = next;
            count += 1;
        }
        (count > 0).then(|| dice.pick(&choices[..count]))
    }

    pub(crate) fn is_open(&self, node: Cell) -> bool {
        self.is_joined(node, node)
    }

    pub(crate) fn is_joined(&self, a: Cell, b: Cell) -> bool {
        self.tiles[Cell::new(a.row + b.row, a.col + b.col)] == Tile::Floor
    }

    /// Opens every tile of the rectangle with these two nodes at its corners.
    pub(crate) fn open(&mut self, a: Cell, b: Cell) {
        for row in 2 * a.row.min(b.row)..=2 * a.row.max(b.row) {
            for col in 2 * a.col.min(b.col)..=2 * a.col.max(b.col) {
                self.tiles[Cell::new(row, col)] = Tile::Floor;
            }
        }
    }
}
