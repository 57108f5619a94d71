//! Mazes as pictures: dark is wall, green the start and red a hostage.

mod ink;
mod likeness;
mod scale;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::{
    DynamicImage, ExtendedColorType, GenericImageView, ImageDecoder, ImageEncoder, ImageResult,
    codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder},
};
use ink::{Area, Ink};
pub(super) use likeness::shows_a_maze;
use scale::Scale;

use super::{
    Diagnostic, MAX_FILE_BYTES, Reading,
    reading::{Figure, Tiles},
};
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, Size, Tile};

pub(crate) fn read(reading: &mut Reading, bytes: &[u8]) -> Tiles {
    let pixels = inks(&decode(reading, bytes)?);
    let scale = Scale::of(&pixels);
    let size = reading.size(scale.rows() as u64, scale.cols() as u64)?;
    if let Some(doubt) = scale.doubt {
        reading.warn(|reading| reading.error(doubt));
    }
    let cells = Grid::from_fn(size, |cell| pixels[scale.middle_of(cell)]);

    let start = mark_start(reading, &pixels, &scale)?;
    reading.hostages.extend(Ink::Red.find(&cells));
    if reading.hostages.is_empty() {
        // A dot need not cover the middle of its cell.
        reading.hostages.extend(Ink::Red.find(&pixels).map(|pixel| scale.cell_at(pixel)));
        reading.hostages.sort_unstable();
    }
    let mut openings = border(size)
        .filter(|&cell| cells[cell] == Ink::Light && Some(cell) != start)
        .filter(|cell| reading.hostages.binary_search(cell).is_err())
        .collect::<Vec<_>>()
        .into_iter();
    if start.or(reading.options.start).is_none()
        && let Some(first) = openings.next()
    {
        reading.start(Figure::Both, first)?;
    }
    if reading.hostages.is_empty() {
        reading.hostages.extend(openings.next_back());
    }
    Ok(Grid::from_fn(size, |cell| if cells[cell] == Ink::Dark { Tile::Wall } else { Tile::Floor }))
}

fn decode(reading: &Reading, bytes: &[u8]) -> Result<DynamicImage, Diagnostic> {
    let damaged = |error| reading.error(format!("this is no whole PNG picture: {error}"));
    let decoder = PngDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    // A picture may have several pixels to a cell, so a window looks at one past its own limit.
    let most_pixels = (2 * reading.max_side() as u64).pow(2);
    if width.max(height) > MAX_SIDE.into() || u64::from(width) * u64::from(height) > most_pixels {
        return Err(reading.too_large());
    }
    if decoder.total_bytes() > MAX_FILE_BYTES {
        let message = "the picture unpacks to more than 1 GiB; save it with 8 bits a channel";
        return Err(reading.error(message).finally());
    }
    DynamicImage::from_decoder(decoder).map_err(damaged)
}

fn inks(image: &DynamicImage) -> Grid<Ink> {
    Grid::from_fn(Size::new(image.height() as u16, image.width() as u16), |pixel| {
        Ink::of(image.get_pixel(pixel.col.into(), pixel.row.into()).0)
    })
}

/// One patch of green is one start, however many pixels it has.
fn mark_start(
    reading: &mut Reading,
    pixels: &Grid<Ink>,
    scale: &Scale,
) -> Result<Option<Cell>, Diagnostic> {
    let Some(patch) = Area::around(Ink::Green.find(pixels)) else { return Ok(None) };
    let is_solid = 2 * Ink::Green.find(pixels).count() > patch.size().area();
    if is_solid && pixels[patch.middle()] == Ink::Green {
        let start = scale.cell_at(patch.middle());
        reading.start(Figure::Both, start)?;
        return Ok(Some(start));
    }
    let ends = [Ink::Green.find(pixels).next(), Ink::Green.find(pixels).last()];
    let ends = ends.map(|pixel| pixel.map(|pixel| scale.cell_at(pixel)));
    for start in ends.into_iter().flatten() {
        reading.start(Figure::Both, start)?;
    }
    Ok(ends[0])
}

/// The outermost cells, in reading order.
fn border(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| {
        let is_whole = row == 0 || row == size.rows - 1;
        let step = if is_whole { 1 } else { (size.cols - 1).max(1) };
        (0..size.cols).step_by(step.into()).map(move |col| Cell::new(row, col))
    })
}

/// One pixel for each cell. The lone green pixel tells a reader so.
pub(super) fn write(maze: &Maze) -> ImageResult<Vec<u8>> {
    let size = maze.size();
    let mut inks =
        Grid::from_fn(size, |cell| if maze.blocks(cell) { Ink::Dark } else { Ink::Light });
    for &hostage in &maze.hostages {
        inks[hostage] = Ink::Red;
    }
    inks[maze.rescuer] = Ink::Green;
    let channels: Vec<u8> = inks.values().iter().flat_map(|ink| ink.colour()).collect();
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::NoFilter)
        .write_image(&channels, size.cols.into(), size.rows.into(), ExtendedColorType::Rgb8)?;
    Ok(bytes)
}
