//! The sets of cells that tools cover: lines, rectangles and connected areas.

use crate::maze::{Cell, Grid, Size, Tile};

/// A row and a column that may be outside the maze, such as those under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SignedCell {
    pub row: i32,
    pub col: i32,
}

impl From<Cell> for SignedCell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

impl SignedCell {
    pub(crate) fn to_cell(self, size: Size) -> Option<Cell> {
        size.cell(self.row, self.col)
    }

    pub(crate) fn nearest_cell(self, size: Size) -> Cell {
        let clamp = |value: i32, count: u16| value.clamp(0, i32::from(count) - 1) as u16;
        Cell::new(clamp(self.row, size.rows), clamp(self.col, size.cols))
    }

    /// The cells of the maze on the line to `end`, each a neighbour of the last, so that a wall
    /// has no gaps and an erased corridor can be walked.
    pub(crate) fn line_to(self, end: Self, size: Size) -> Vec<Cell> {
        let (down, right) = (end.row - self.row, end.col - self.col);
        let (rows, cols) = (i64::from(down.abs()), i64::from(right.abs()));
        let (mut here, mut lead) = (self, cols - rows);
        let mut cells = Vec::from_iter(here.to_cell(size));
        for _ in 0..rows + cols {
            if lead > 0 {
                here.col += right.signum();
                lead -= 2 * rows;
            } else {
                here.row += down.signum();
                lead += 2 * cols;
            }
            cells.extend(here.to_cell(size));
        }
        cells
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellRect {
    pub corner: Cell,
    pub size: Size,
}

impl CellRect {
    pub(crate) fn between(a: Cell, b: Cell) -> Self {
        let size = Size::new(a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1);
        Self { corner: Cell::new(a.row.min(b.row), a.col.min(b.col)), size }
    }

    pub(crate) fn whole(size: Size) -> Self {
        Self { corner: Cell::default(), size }
    }

    /// A region of `size` as near to `corner` as it can lie inside `bounds`, if it fits at all.
    pub(crate) fn fitted_inside(corner: SignedCell, size: Size, bounds: Size) -> Option<Self> {
        let (rows, cols) =
            (bounds.rows.checked_sub(size.rows)?, bounds.cols.checked_sub(size.cols)?);
        Some(Self { corner: corner.nearest_cell(Size::new(rows + 1, cols + 1)), size })
    }

    /// The position of a maze's cell relative to this region's corner, if it is in the region.
    pub(crate) fn to_local(self, cell: Cell) -> Option<Cell> {
        let (cell, corner) = (SignedCell::from(cell), SignedCell::from(self.corner));
        self.size.cell(cell.row - corner.row, cell.col - corner.col)
    }

    pub(crate) fn to_global(self, local: Cell) -> Cell {
        Cell::new(self.corner.row + local.row, self.corner.col + local.col)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |cell| self.to_global(cell))
    }

    pub(crate) fn outline(self) -> Vec<Cell> {
        let Size { rows, cols } = self.size;
        let across = (0..cols).flat_map(|col| [Cell::new(0, col), Cell::new(rows - 1, col)]);
        let down = (0..rows).flat_map(|row| [Cell::new(row, 0), Cell::new(row, cols - 1)]);
        across.chain(down).map(|cell| self.to_global(cell)).collect()
    }
}

/// The cells that are joined to `start` by tiles like its own.
pub(crate) fn connected_cells(tiles: &Grid<Tile>, start: Cell) -> Vec<Cell> {
    Grid::filled(tiles.size(), false)
        .flood_fill(start, |cell| tiles[cell] == tiles[start])
        .collect()
}
