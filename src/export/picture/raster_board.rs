//! Paints a board whose cells are too small or too many to draw as shapes.
//!
//! One cell is chosen for each pixel, once. A frame's time then depends only on its pixels.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::layout::{BoardPane, LEAST_SHAPE_CELL};
use super::raster;
use super::sprites::SpriteCells;
use crate::drawing::{CellAppearance, CellBase, Drawing, Tint};
use crate::maze::Cell;
use crate::theme::{Palette, Rgb};

/// The most cells, in all panes, that are drawn with shapes. It bounds the size of an SVG file.
const MOST_SHAPES: usize = 40_000;

/// How many shades there are between floor and wall. Few make for a small file.
const SHADES: u8 = 4;

type Shades = [PremultipliedColorU8; SHADES as usize + 1];

/// What of the maze lies under one pixel.
#[derive(Clone, Copy)]
struct PixelSample {
    /// The index in `samples` of the cell that gives the pixel its colour.
    sample: u32,
    /// The share that is wall, from 0 to [`SHADES`].
    walls: u8,
}

/// A board that is drawn straight into pixels.
pub(super) struct RasterBoard {
    pane: BoardPane,
    pixels: Vec<PixelSample>,
    /// The cells that a frame looks at. `None` is for the pixels that are all wall.
    samples: Vec<Option<Cell>>,
}

impl RasterBoard {
    /// Whether shapes would be too small, or too many for `cells` cells in all panes together.
    pub(crate) fn is_needed(pane: BoardPane, cells: usize, sprites: &SpriteCells) -> bool {
        pane.cell < LEAST_SHAPE_CELL || cells > MOST_SHAPES || sprites.are_too_many()
    }

    pub(crate) fn new(drawing: &Drawing, pane: BoardPane) -> Self {
        let across = spans(drawing.size.cols, pane.width);
        let down = spans(drawing.size.rows, pane.height);
        let (mut pixels, mut samples) = (Vec::<PixelSample>::new(), vec![None]);
        for (rows, cols) in down.iter().flat_map(|rows| across.iter().map(move |cols| (rows, cols)))
        {
            let (cell, walls) = under(drawing, rows, cols);
            // A cell that covers several pixels is met again to the left or above.
            let behind = [1, across.len()].map(|back| pixels.len().checked_sub(back));
            let mut known = behind.into_iter().flatten().map(|it| pixels[it].sample).chain([0]);
            let sample = known.find(|&it| samples[it as usize] == cell).unwrap_or_else(|| {
                samples.push(cell);
                samples.len() as u32 - 1
            });
            pixels.push(PixelSample { sample, walls });
        }
        Self { pane, pixels, samples }
    }

    pub(crate) fn draw(&self, drawing: &Drawing, palette: &Palette) -> Pixmap {
        // A frame has only a few different looks, so each one's shades are mixed once.
        let mut mixed: Vec<(CellAppearance, Shades)> = Vec::new();
        let place_of = |cell: &Option<Cell>| {
            let look = cell.map(|cell| drawing.appearance(cell)).unwrap_or_default();
            let look = CellAppearance { number: None, arrow: None, ..look };
            mixed.iter().position(|known| known.0 == look).unwrap_or_else(|| {
                mixed.push((look, shades(look, palette)));
                mixed.len() - 1
            }) as u32
        };
        let places: Vec<u32> = self.samples.iter().map(place_of).collect();
        let mut pixmap = raster::blank(self.pane.width as u32, self.pane.height as u32);
        for (pixel, patch) in pixmap.pixels_mut().iter_mut().zip(&self.pixels) {
            *pixel = mixed[places[patch.sample as usize] as usize].1[usize::from(patch.walls)];
        }
        // Only routes are painted. A thin line would hide the tint, which shows the same thing.
        for &(line, cells) in drawing.lines.iter().filter(|(line, _)| line.is_broad()) {
            self.dot(&mut pixmap, cells, line.colour(CellAppearance::default(), palette));
        }
        pixmap
    }

    /// Paints cells, each at least two pixels wide.
    fn dot(&self, pixmap: &mut Pixmap, cells: &[Cell], colour: Rgb) {
        let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
        let pixels = |index: u16, length: usize| {
            let from = (f32::from(index) * self.pane.cell).round() as usize;
            from.min(length)..(from + (self.pane.cell.ceil() as usize).max(2)).min(length)
        };
        for cell in cells {
            for y in pixels(cell.row, height) {
                pixmap.pixels_mut()[y * width..][pixels(cell.col, width)]
                    .fill(raster::opaque(colour));
            }
        }
    }
}

/// A cell's colour in a bitmap. The faintest tint is made stronger, or the walls would grey it out.
pub(super) fn colour(look: CellAppearance, palette: &Palette) -> Rgb {
    let speck = look.single_colour(palette);
    if look.tint == Some(Tint::Expanded) { speck.mix(palette.frontier, 0.3) } else { speck }
}

/// A cell's colour, mixed with more and more wall. A tint shows through walls.
fn shades(look: CellAppearance, palette: &Palette) -> Shades {
    let open = colour(look, palette);
    let walled = match look.tint {
        None => open.mix(palette.wall, 0.85),
        Some(Tint::Frontier) => open.mix(palette.floor, 0.3),
        Some(_) => open.mix(palette.floor, 0.6),
    };
    std::array::from_fn(|shade| raster::opaque(open.mix(walled, shade as f32 / f32::from(SHADES))))
}

/// For each pixel along a side, the stretch of that side that it covers, in cells.
fn spans(cells: u16, pixels: f32) -> Vec<Range<f32>> {
    let edge = |pixel: u32| (f64::from(pixel) * f64::from(cells) / f64::from(pixels)) as f32;
    (0..pixels as u32).map(|pixel| edge(pixel)..edge(pixel + 1)).collect()
}

/// The cells that a stretch touches, with how much of each it covers.
fn overlaps(span: &Range<f32>) -> impl Iterator<Item = (u16, f32)> {
    (span.start as u16..span.end.ceil() as u16).map(|index| {
        let edge = f32::from(index);
        (index, span.end.min(edge + 1.0) - span.start.max(edge))
    })
}

/// The cell that gives a pixel its colour, and the pixel's share of wall. A cell with a hostage
/// wins, so that it is never lost. Otherwise the open cell that fills most of the pixel wins.
fn under(drawing: &Drawing, rows: &Range<f32>, cols: &Range<f32>) -> (Option<Cell>, u8) {
    let mut cell = None;
    let (mut walls, mut whole, mut heaviest) = (0.0, 0.0, 0.0);
    for (row, height) in overlaps(rows) {
        for (col, width) in overlaps(cols) {
            let area = width * height;
            whole += area;
            let look = drawing.appearance(Cell::new(row, col));
            let weight = if look.standing.is_some() { f32::MAX } else { area };
            if look.base == CellBase::Wall {
                walls += area;
            } else if weight > heaviest {
                (cell, heaviest) = (Some(Cell::new(row, col)), weight);
            }
        }
    }
    (cell, (walls / whole * f32::from(SHADES)).round() as u8)
}
