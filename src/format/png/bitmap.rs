//! A picture's pixels, sorted into few enough shades that each can be judged once.

use std::{cmp::Reverse, io::Cursor};

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageReader, Limits, metadata::Orientation,
};

use super::colour::{ColourCount, Rgb24};
use crate::format::{MAX_FILE_BYTES, MazeReader, ReadResult};
use crate::maze::{Grid, MAX_SIDE, Size};

/// A picture with its colours rounded to shades.
pub(super) struct ShadeMap {
    /// Each pixel's colour to five bits a channel.
    pub shades: Grid<u16>,
    /// For each shade, its count and the colour of its first pixel.
    pub by_shade: Vec<ColourCount>,
    /// The shades that occur, the most frequent first.
    pub swatches: Vec<ColourCount>,
    /// Whether it has the many shades of a resized or lossy picture.
    pub is_smooth: bool,
}

impl ShadeMap {
    pub(super) fn read(reader: &MazeReader, bytes: &[u8]) -> ReadResult<Self> {
        let image = decode(reader, bytes)?;
        let mut by_shade = vec![ColourCount::default(); 1 << 15];
        let shades = Grid::from_fn(Size::new(image.height() as u16, image.width() as u16), |at| {
            let colour = Rgb24::on_white(image.get_pixel(at.col.into(), at.row.into()).0);
            let shade =
                colour.0.iter().fold(0, |shade, channel| shade << 5 | u16::from(channel >> 3));
            let swatch = &mut by_shade[usize::from(shade)];
            if swatch.count == 0 {
                swatch.colour = colour;
            }
            swatch.count += 1;
            shade
        });
        let mut swatches: Vec<_> = by_shade.iter().copied().filter(|it| it.count > 0).collect();
        swatches.sort_by_key(|it| Reverse(it.count));
        Ok(Self { shades, by_shade, is_smooth: swatches.len() > 16, swatches })
    }

    /// A value for each pixel, worked out once for each shade.
    pub(super) fn map<T: Copy + Default>(&self, value: impl Fn(Rgb24) -> T) -> Grid<T> {
        let of_shade =
            |it: &ColourCount| if it.count > 0 { value(it.colour) } else { T::default() };
        let table: Vec<_> = self.by_shade.iter().map(of_shade).collect();
        Grid::from_fn(self.shades.size(), |pixel| table[usize::from(self.shades[pixel])])
    }

    /// How many pixels have a colour that passes.
    pub(super) fn count(&self, is_wanted: impl Fn(Rgb24) -> bool) -> usize {
        self.swatches.iter().filter(|it| is_wanted(it.colour)).map(|it| it.count).sum()
    }
}

/// Gives an upright picture with at least one pixel, and no side past [`MAX_SIDE`].
fn decode(reader: &MazeReader, bytes: &[u8]) -> ReadResult<DynamicImage> {
    let damaged = |why: &dyn ToString| {
        let why = why.to_string();
        let why = why.lines().next().unwrap_or_default();
        reader.error(t!("png-damaged", why = why))
    };
    let source = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut source = source.map_err(|error| damaged(&error))?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_FILE_BYTES);
    source.limits(limits);
    let mut decoder = source.into_decoder().map_err(|error| damaged(&error))?;

    let (width, height) = decoder.dimensions();
    // A picture may have several pixels to a cell, so a window looks at one past its own limit.
    let most_pixels = (2 * reader.max_side() as u64).pow(2);
    if width.max(height) > MAX_SIDE.into() || u64::from(width) * u64::from(height) > most_pixels {
        return Err(reader.too_large());
    }
    if decoder.total_bytes() > MAX_FILE_BYTES {
        return Err(reader.error(t!("png-unpacks-too-large")).fatal());
    }
    if width.min(height) == 0 {
        return Err(damaged(&t!("png-no-pixels")));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
    image.apply_orientation(orientation);
    Ok(image)
}
