//! Draws a maze that is zoomed far out as a plain picture. It may have millions of cells, so the
//! picture is kept from frame to frame and repainted only where it changed.

use super::detail::{CellTexture, opaque_rgba};
use super::{BoardPlacement, DirtyCells};
use crate::game::prelude::*;

/// How many cells one frame asks about when all of them have changed: a few milliseconds' work.
const CELLS_PER_FRAME: u32 = 300_000;

/// What a picture covers. When this changes, nothing of it can be kept.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct OverviewArea {
    pub window: URect,
    /// How many cells one pixel covers, across and down.
    pub stride: u32,
    size: Size,
    palette: Palette,
}

impl OverviewArea {
    pub(crate) fn new(placement: BoardPlacement, size: Size, palette: Palette) -> Self {
        let stride = (placement.cell.recip().ceil() as u32).next_power_of_two();
        // Coarse steps let a pan go on for a while with the same picture.
        Self { window: placement.padded_view(size, 64 * stride), stride, size, palette }
    }

    /// In pixels; the width is a whole number of texels.
    fn extent(&self) -> UVec2 {
        let extent = self.window.size().map(|cells| cells.div_ceil(self.stride));
        extent.with_x(extent.x.next_multiple_of(4))
    }

    fn pixel(&self, cell: Cell) -> Option<UVec2> {
        let at = UVec2::new(cell.col.into(), cell.row.into()).wrapping_sub(self.window.min);
        at.cmplt(self.window.size()).all().then(|| at >> self.stride.trailing_zeros())
    }
}

/// The kept picture. When all of it is stale, it is repainted a few rows in each frame.
#[derive(Default)]
pub(super) struct OverviewImage {
    area: OverviewArea,
    version: u64,
    ground: Vec<u32>,
    next_row: u32,
    stale_rows: u32,
    /// The pixels that lines cover, each with its colour.
    lines: Vec<(u32, u32)>,
}

impl OverviewImage {
    pub(crate) fn is_behind(&self) -> bool {
        self.stale_rows > 0
    }

    /// The picture, if it differs from the last one.
    pub(crate) fn update(
        &mut self,
        area: OverviewArea,
        drawing: &Drawing,
        dirty: &DirtyCells,
    ) -> Option<CellTexture> {
        let extent = area.extent();
        let mut rows = CELLS_PER_FRAME / (extent.x * area.stride.min(2).pow(2));
        if self.area != area {
            let ground = vec![0; (extent.x * extent.y) as usize];
            *self = Self { area, ground, stale_rows: extent.y, ..default() };
            rows = extent.y;
        }
        if std::mem::replace(&mut self.version, dirty.version) != dirty.version {
            self.stale_rows = extent.y;
        }
        let lines = line_pixels(&area, drawing);
        if !self.is_behind() && dirty.cells.is_empty() && lines == self.lines {
            return None;
        }
        self.lines = lines;

        for _ in 0..rows.min(self.stale_rows) {
            (0..extent.x).for_each(|x| self.paint(UVec2::new(x, self.next_row), drawing));
            self.next_row = (self.next_row + 1) % extent.y;
            self.stale_rows -= 1;
        }
        for pixel in dirty.cells.iter().filter_map(|&cell| area.pixel(cell)) {
            self.paint(pixel, drawing);
        }
        let mut words = self.ground.clone();
        self.lines.iter().for_each(|&(pixel, colour)| words[pixel as usize] = colour);
        Some(CellTexture { size: extent.with_x(extent.x / 4), words })
    }

    /// A pixel of several cells averages a block of four, since a maze's walls and corridors
    /// alternate and a single sample would see only one kind.
    fn paint(&mut self, pixel: UVec2, drawing: &Drawing) {
        let OverviewArea { window, stride, size, ref palette } = self.area;
        let corner = window.min + pixel * stride;
        let color = |right: u32, down: u32| {
            let col = (corner.x + right).min(u32::from(size.cols) - 1);
            let row = (corner.y + down).min(u32::from(size.rows) - 1);
            opaque_rgba(
                drawing.appearance(Cell::new(row as u16, col as u16)).single_colour(palette),
            )
        };
        let quarter = |right, down| (color(right, down) >> 2) & 0x3f3f_3f3f;
        self.ground[(pixel.y * self.area.extent().x + pixel.x) as usize] = match stride {
            1 => color(0, 0),
            _ => quarter(0, 0) + quarter(1, 0) + quarter(0, 1) + quarter(1, 1),
        };
    }
}

fn line_pixels(area: &OverviewArea, drawing: &Drawing) -> Vec<(u32, u32)> {
    let width = area.extent().x;
    let pixels = drawing.lines.iter().flat_map(|&(line, cells)| {
        let colour = opaque_rgba(line.colour(CellAppearance::default(), &area.palette));
        // Neighbours on a line mostly share a pixel, so a few can be skipped without leaving a gap.
        let pixels = cells.iter().step_by(area.stride as usize).filter_map(|&it| area.pixel(it));
        pixels.map(move |pixel| (pixel.y * width + pixel.x, colour))
    });
    pixels.collect()
}
