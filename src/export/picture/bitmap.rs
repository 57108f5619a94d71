//! A board whose cells are too small or too many for shapes. A frame costs its pixels, not its cells.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{layout::Pane, raster};
use crate::{
    drawing::{Base, Drawing, Look, Tint},
    maze::Cell,
    theme::{Palette, Rgb},
};

/// How many shades there are between floor and wall. Few make for a small file.
const SHADES: u8 = 4;

type Shades = [PremultipliedColorU8; SHADES as usize + 1];

/// What of the maze lies under one pixel.
#[derive(Clone, Copy)]
struct Patch {
    /// Which of the bitmap's cells stands for the rest.
    sample: u32,
    /// The share that is wall, from 0 to [`SHADES`].
    walls: u8,
}

pub(super) struct Bitmap {
    pane: Pane,
    patches: Vec<Patch>,
    /// The cells that a frame looks at. `None` is for the pixels that are all wall.
    samples: Vec<Option<Cell>>,
}

impl Bitmap {
    pub(crate) fn new(drawing: &Drawing, pane: Pane) -> Self {
        let across = spans(drawing.size.cols, pane.width);
        let down = spans(drawing.size.rows, pane.height);
        let (mut patches, mut samples) = (Vec::<Patch>::new(), vec![None]);
        for (rows, cols) in down.iter().flat_map(|rows| across.iter().map(move |cols| (rows, cols)))
        {
            let (cell, walls) = under(drawing, rows, cols);
            // A cell that covers several pixels is met again to the left or above.
            let behind = [1, across.len()].map(|back| patches.len().checked_sub(back));
            let mut known = behind.into_iter().flatten().map(|it| patches[it].sample).chain([0]);
            let sample = known.find(|&it| samples[it as usize] == cell).unwrap_or_else(|| {
                samples.push(cell);
                samples.len() as u32 - 1
            });
            patches.push(Patch { sample, walls });
        }
        Self { pane, patches, samples }
    }

    pub(crate) fn draw(&self, drawing: &Drawing, palette: &Palette) -> Pixmap {
        // A frame has only a few different looks, so each one's shades are mixed once.
        let mut mixed: Vec<(Look, Shades)> = Vec::new();
        let mut place_of = |cell: &Option<Cell>| {
            let look = cell.map(|cell| drawing.look(cell)).unwrap_or_default();
            let look = Look { number: None, arrow: None, ..look };
            mixed.iter().position(|known| known.0 == look).unwrap_or_else(|| {
                mixed.push((look, shades(look, palette)));
                mixed.len() - 1
            }) as u32
        };
        let places: Vec<u32> = self.samples.iter().map(&mut place_of).collect();
        let mut pixmap = raster::blank(self.pane.width as u32, self.pane.height as u32);
        for (pixel, patch) in pixmap.pixels_mut().iter_mut().zip(&self.patches) {
            *pixel = mixed[places[patch.sample as usize] as usize].1[usize::from(patch.walls)];
        }
        // A thin line would hide the tint that says as much.
        for &(line, cells) in drawing.lines.iter().filter(|(line, _)| line.is_broad()) {
            self.dot(&mut pixmap, cells, line.colour(Look::default(), palette));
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

/// A look's colour in a bitmap. A pixel blends in its walls, which would grey out the faintest tint.
pub(super) fn colour(look: Look, palette: &Palette) -> Rgb {
    let speck = look.speck(palette);
    if look.tint == Some(Tint::Expanded) { speck.mix(palette.frontier, 0.3) } else { speck }
}

/// That colour with more and more wall beside it. A tint shows through walls.
fn shades(look: Look, palette: &Palette) -> Shades {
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

/// The cell that stands for a pixel, which is one with a hostage or else the open one that fills
/// most of it, and the pixel's share of wall.
fn under(drawing: &Drawing, rows: &Range<f32>, cols: &Range<f32>) -> (Option<Cell>, u8) {
    let mut cell = None;
    let (mut walls, mut whole, mut heaviest) = (0.0, 0.0, 0.0);
    for (row, height) in overlaps(rows) {
        for (col, width) in overlaps(cols) {
            let area = width * height;
            whole += area;
            let look = drawing.look(Cell::new(row, col));
            let weight = if look.standing.is_some() { f32::MAX } else { area };
            if look.base == Base::Wall {
                walls += area;
            } else if weight > heaviest {
                (cell, heaviest) = (Some(Cell::new(row, col)), weight);
            }
        }
    }
    (cell, (walls / whole * f32::from(SHADES)).round() as u8)
}
