//! Tells a picture of a maze from a cover, a photograph or a screenshot.

use std::{cmp::Reverse, path::Path};

use image::{DynamicImage, GenericImageView};

use super::{
    area::Area, colour::Colour, decode::decode, frame::frame, ink::Ink, measure::measure,
    pattern::Pattern, scale::Scale,
};
use crate::{
    format::{ReadOptions, Reading, read_bytes},
    maze::{Cell, Grid, Size},
};

/// Up to this many cells a side, walls of any shape may be a level.
const SMALL_SIDE: u16 = 64;
/// The most shades in a drawing: walls, floor, two marks, and grid lines or a route.
const FLAT_SHADES: usize = 5;
/// The most shades once its edges have been smoothed.
const BLURRED_SHADES: usize = 32;

/// Whether a picture is meant as a maze. One that is too large to look at may be.
pub(crate) fn shows_a_maze(path: &Path, bytes: &[u8], options: &ReadOptions) -> bool {
    match decode(&Reading::new(path, "", options), bytes) {
        Ok(image) => is_maze(&image, || read_bytes(path, bytes, options).is_ok()),
        Err(error) => error.is_final,
    }
}

fn is_maze(image: &DynamicImage, opens: impl Fn() -> bool) -> bool {
    let mut pixels = inks(image);
    let [greens, reds, darks] =
        [Ink::Start, Ink::Hostage, Ink::Wall].map(|ink| ink.find(&pixels).take(2).count());
    let is_marked = greens > 0 && reds > 0;
    let is_crisp = || shades(image, pixels.size().cells()).1 <= FLAT_SHADES;
    if darks == 0 && !is_marked && greens != 1 && is_crisp() {
        // Walls in a colour that is not read as dark are a mistake in a maze all the same.
        let corner = shade(image, Cell::default());
        let ink = |pixel| if shade(image, pixel) == corner { Ink::Floor } else { Ink::Wall };
        pixels = Grid::from_fn(pixels.size(), ink);
    }
    let mut scale = measure(&pixels, false);
    if scale.is_cropped || scale.pattern == Pattern::Runs {
        // A cover may have a title beside a maze, and any boxes make runs.
        scale = Scale::pixels(&pixels);
    }
    let size = scale.cuts.size();
    let middle_of = |cell| scale.cuts.area_of(cell).middle();
    let cells = Grid::from_fn(size, |cell| pixels[middle_of(cell)]);
    let (main_shades, all_shades) = shades(image, size.cells().map(middle_of));
    let is_flat = main_shades <= FLAT_SHADES;
    let follows_a_grid = size != pixels.size() || scale.doubt.is_none();
    if greens == 1 && main_shades <= BLURRED_SHADES || is_marked && is_flat && follows_a_grid {
        return true;
    }
    let walls = Ink::Wall.find(&cells).count();
    if walls == 0 || walls == size.area() {
        return false;
    }
    if all_shades <= FLAT_SHADES && size.rows.max(size.cols) <= SMALL_SIDE {
        return true;
    }
    let frame = frame(&cells);
    // Walls and floor may be painted in any colours where the cells are beyond doubt.
    let has_cells = greens == 1 || size != pixels.size() && (is_marked || frame.is_some());
    if has_cells && opens() {
        return true;
    }
    let area = frame.unwrap_or(Area::whole(size));
    let is_drawing = is_flat || frame.is_some() && main_shades <= BLURRED_SHADES;
    let is_room =
        all_shades <= FLAT_SHADES && follows_a_grid && frame.is_some() && has_opening(&cells, area);
    // A dark screenshot is nearly all wall, and a diagram hardly at all.
    let percent = 100 * walls as u64 / area.size().area() as u64;
    is_drawing
        && percent <= 80
        && (is_room || percent >= 5 && is_intricate(&cells, area))
        && (all_shades <= FLAT_SHADES || opens())
}

/// The pixels by fixed rules, since any artwork has two main colours.
fn inks(image: &DynamicImage) -> Grid<Ink> {
    Grid::from_fn(Size::new(image.height() as u16, image.width() as u16), |pixel| {
        match colour(image, pixel) {
            colour if colour.is_vivid_green() => Ink::Start,
            colour if colour.is_vivid_red() => Ink::Hostage,
            colour if colour.lightness() < 128 => Ink::Wall,
            _ => Ink::Floor,
        }
    })
}

fn colour(image: &DynamicImage, pixel: Cell) -> Colour {
    Colour::on_white(image.get_pixel(pixel.col.into(), pixel.row.into()).0)
}

/// A pixel's colour, to four bits a channel.
fn shade(image: &DynamicImage, pixel: Cell) -> usize {
    colour(image, pixel).0.iter().fold(0, |shade, &channel| shade << 4 | usize::from(channel >> 4))
}

/// How many shades nine in ten of these pixels have, and how many all of them.
fn shades(image: &DynamicImage, pixels: impl Iterator<Item = Cell>) -> (usize, usize) {
    let mut tally = vec![0_usize; 1 << 12];
    pixels.for_each(|pixel| tally[shade(image, pixel)] += 1);
    tally.retain(|&count| count > 0);
    tally.sort_unstable_by_key(|&count| Reverse(count));
    let (all, mut seen) = (tally.iter().sum::<usize>(), 0);
    let falls_short = |&count: &&usize| {
        seen += count;
        10 * seen < 9 * all
    };
    (1 + tally.iter().take_while(falls_short).count(), tally.len())
}

fn has_opening(cells: &Grid<Ink>, Area { first, last }: Area) -> bool {
    let across = (first.col..=last.col).flat_map(|col| [(first.row, col), (last.row, col)]);
    let down = (first.row..=last.row).flat_map(|row| [(row, first.col), (row, last.col)]);
    across.chain(down).any(|(row, col)| cells[Cell::new(row, col)] == Ink::Floor)
}

/// Whether half the rows in one stretch cross several walls, and half the columns too. Lines of text
/// have gaps between them, and shapes have few edges.
fn is_intricate(cells: &Grid<Ink>, Area { first, last }: Area) -> bool {
    let (rows, cols) = (first.row..=last.row, first.col..=last.col);
    let is_wall = |row, col| cells[Cell::new(row, col)] == Ink::Wall;
    let across = rows.clone().map(|row| walls_on(cols.clone().map(|col| is_wall(row, col))));
    let down = cols.clone().map(|col| walls_on(rows.clone().map(|row| is_wall(row, col))));
    [across.collect::<Vec<_>>(), down.collect()].iter().all(|lines| {
        let busy = |stretch: &[usize]| stretch.iter().filter(|&&walls| walls > 1).count();
        lines.split(|&walls| walls == 0).any(|stretch| 2 * busy(stretch) >= lines.len())
    })
}

/// How many separate walls a line crosses.
fn walls_on(line: impl Iterator<Item = bool>) -> usize {
    let mut before = false;
    line.filter(|&is_wall| !std::mem::replace(&mut before, is_wall) && is_wall).count()
}
