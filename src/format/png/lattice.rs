//! Reads the cells of a lattice from a picture, and compares a drawing of them with that picture.

use super::area::{PixelRect, WAYS, place};
use super::axis::{GridAxis, PixelBand};
use super::palette::{KindGrid, PixelKind};
use crate::maze::{Cell, Grid, Size};

/// Rows and columns of blocks, or of rooms with lines between them.
#[derive(Clone, Debug)]
pub(super) struct CellLattice(pub [GridAxis; 2]);

impl CellLattice {
    pub(super) fn exact(area: &PixelRect, side: u16) -> Self {
        Self(area.clone().map(|span| GridAxis::exact(span, side)))
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.0[0].bands.len() as u16, self.0[1].bands.len() as u16)
    }

    pub(super) fn pitch(&self) -> f32 {
        self.0[0].pitch.max(self.0[1].pitch)
    }

    pub(super) fn is_square(&self) -> bool {
        (self.0[0].pitch / self.0[1].pitch).ln().abs() < 0.08
    }

    pub(super) fn has_lines(&self) -> bool {
        self.0[0].bands.iter().any(|band| band.is_line)
    }

    pub(super) fn bands(&self, cell: Cell) -> [&PixelBand; 2] {
        [&self.0[0].bands[usize::from(cell.row)], &self.0[1].bands[usize::from(cell.col)]]
    }

    /// 0 for a room or a block, 1 for a side, and 2 for a post.
    pub(super) fn lines_at(&self, cell: Cell) -> usize {
        self.bands(cell).iter().filter(|band| band.is_line).count()
    }

    pub(super) fn pixels(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let [rows, cols] = self.bands(cell).map(|band| &band.pixels);
        rows.clone().flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The kind of pixel that covers most of each cell.
    pub(super) fn cells(&self, kinds: &KindGrid) -> KindGrid {
        Grid::from_fn(self.size(), |cell| {
            if self.pitch() <= 1.0 {
                return self.pixels(cell).next().map_or(PixelKind::Floor, |pixel| kinds[pixel]);
            }
            let mut seen = self.seen(kinds, cell);
            seen.sort_unstable();
            match self.lines_at(cell) {
                2 => PixelKind::Wall,
                _ => seen[(seen.len() - 1) / 2],
            }
        })
    }

    /// The kinds of a cell's pixels. A wall may lie anywhere across its line, so a room's side has
    /// one kind for each place along it.
    fn seen(&self, kinds: &KindGrid, cell: Cell) -> Vec<PixelKind> {
        let bands = self.bands(cell);
        let Some(way) = bands.iter().position(|band| band.is_line) else {
            return self.pixels(cell).map(|pixel| kinds[pixel]).collect();
        };
        let strongest =
            |across| bands[way].pixels.clone().map(|at| kinds[place(way, at, across)]).max();
        bands[1 - way].pixels.clone().map(|at| strongest(at).unwrap_or_default()).collect()
    }

    /// How many cells differ from the picture when they are drawn again. Paint may hide any of it.
    pub(super) fn mismatches(&self, kinds: &KindGrid, cells: &KindGrid, is_smooth: bool) -> usize {
        let differs = |&(cell, &kind): &(Cell, &PixelKind)| {
            let is_room = self.has_lines() && self.lines_at(cell) == 0;
            let (is_wall, seen) = (kind.is_wall() && !is_room, self.seen(kinds, cell));
            let wrong = seen.iter().filter(|it| !it.is_paint() && it.is_wall() != is_wall);
            // A mark may have a dark outline or a letter, and a lossy picture has specks.

            let has_mark =
                self.lines_at(cell) == 0 && seen.len() >= 16 && seen.iter().any(|it| it.is_mark());
            let specks = seen.len()
                / match (is_smooth, self.has_lines()) {
                    (true, false) => 4,
                    (true, true) => 10,
                    _ => 32,
                };
            self.lines_at(cell) < 2 && (is_wall || !has_mark) && wrong.count() > specks
        };
        let odd = if self.has_lines() {
            self.faded_walls(cells)
        } else {
            WAYS.iter().map(|&way| self.odd_seams(kinds, cells, way)).sum()
        };
        cells.iter().filter(differs).count() + odd
    }

    /// Faint lines are a grid if they cross every door. Otherwise they may be walls.
    fn faded_walls(&self, cells: &KindGrid) -> usize {
        let doors =
            |kind| cells.iter().filter(|it| *it.1 == kind && self.lines_at(it.0) == 1).count();
        if doors(PixelKind::Floor) > 4 { doors(PixelKind::Faint) } else { 0 }
    }

    /// A grid line parts all like blocks along it. One that parts only some of them is a wall.
    fn odd_seams(&self, kinds: &KindGrid, cells: &KindGrid, way: usize) -> usize {
        let odd_ones = |(along, pair): (u16, &[PixelBand])| {
            let mut seams = [[0; 2]; 2];
            for (across, band) in (0..).zip(&self.0[1 - way].bands) {
                let [one, next] = [along, along + 1].map(|at| cells[place(way, at, across)]);
                let (is_wall, middle) =
                    (one.is_wall(), band.pixels.start.midpoint(band.pixels.end - 1));
                let seam = (pair[0].pixels.end - 1..=pair[1].pixels.start)
                    .map(|at| kinds[place(way, at, middle)]);
                if one == next && !seam.clone().any(PixelKind::is_paint) {
                    let is_parted = seam.clone().any(|it| it.is_wall() != is_wall);
                    seams[usize::from(is_wall)][usize::from(is_parted)] += 1;
                }
            }
            seams.iter().map(|it| it[0].min(it[1])).sum::<usize>()
        };
        (0..).zip(self.0[way].bands.windows(2)).map(odd_ones).sum()
    }
}
