//! A board whose cells are too small or too many for shapes. A frame costs its pixels, not its cells.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{layout::Pane, raster};
use crate::{
    maze::{Cell, Maze},
    search::Playhead,
    theme::{Palette, Rgb},
};

/// How many shades there are between floor and wall. Few make for a small file.
const SHADES: u8 = 4;

/// What of the maze lies under one pixel.
#[derive(Clone, Copy)]
struct Patch {
    /// The cell that stands for the rest: an open one, if there is any.
    cell: Cell,
    /// The share that is wall, from 0 to [`SHADES`].
    walls: u8,
}

pub(super) struct Bitmap<'a> {
    maze: &'a Maze,
    pane: Pane,
    patches: Vec<Patch>,
}

impl<'a> Bitmap<'a> {
    pub fn new(maze: &'a Maze, pane: Pane) -> Self {
        let across = spans(maze.size().cols, pane.width);
        let down = spans(maze.size().rows, pane.height);
        let patches =
            down.iter().flat_map(|rows| across.iter().map(|cols| patch(maze, rows, cols)));
        Self { maze, pane, patches: patches.collect() }
    }

    /// Walls as fine as these would grey out the usual tint, so it is stronger and shows through.
    pub fn visited(palette: &Palette) -> Rgb {
        palette.visited.mix(palette.frontier, 0.3)
    }

    pub fn draw(&self, playhead: &Playhead, palette: &Palette) -> Pixmap {
        let visited = Self::visited(palette);
        let [unmarked, visited, frontier] = [
            (palette.floor, palette.floor.mix(palette.wall, 0.85)),
            (visited, visited.mix(palette.floor, 0.6)),
            (palette.frontier, palette.frontier.mix(palette.floor, 0.3)),
        ]
        .map(|(floor, wall)| shades(floor, wall));
        let mut pixmap = raster::blank(self.pane.width as u32, self.pane.height as u32);
        for (pixel, patch) in pixmap.pixels_mut().iter_mut().zip(&self.patches) {
            let shades = match playhead.mark(patch.cell) {
                None => &unmarked,
                Some(mark) if mark.in_frontier => &frontier,
                Some(_) => &visited,
            };
            *pixel = shades[usize::from(patch.walls)];
        }
        self.dot(&mut pixmap, &self.maze.hostages, palette.danger);
        self.dot(&mut pixmap, &playhead.best().unwrap_or_default(), palette.route);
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

fn shades(floor: Rgb, wall: Rgb) -> [PremultipliedColorU8; SHADES as usize + 1] {
    std::array::from_fn(|shade| raster::opaque(floor.mix(wall, shade as f32 / f32::from(SHADES))))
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

fn patch(maze: &Maze, rows: &Range<f32>, cols: &Range<f32>) -> Patch {
    let mut cell = Cell::new(rows.start as u16, cols.start as u16);
    let (mut walls, mut whole, mut most_open) = (0.0, 0.0, 0.0);
    for (row, height) in overlaps(rows) {
        for (col, width) in overlaps(cols) {
            let area = width * height;
            whole += area;
            if maze.blocks(Cell::new(row, col)) {
                walls += area;
            } else if area > most_open {
                (cell, most_open) = (Cell::new(row, col), area);
            }
        }
    }
    Patch { cell, walls: (walls / whole * f32::from(SHADES)).round() as u8 }
}
