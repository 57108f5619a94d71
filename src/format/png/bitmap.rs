//! A picture's pixels, sorted into few enough shades that each can be judged once.

use std::cmp::Reverse;

use image::{DynamicImage, GenericImageView};

use super::colour::{Colour, Swatch};
use crate::maze::{Grid, Size};

/// A picture with its colours rounded to shades.
pub(super) struct Bitmap {
    /// Each pixel's colour to five bits a channel.
    pub shades: Grid<u16>,
    /// For each shade, its count and the colour of its first pixel.
    pub by_shade: Vec<Swatch>,
    /// The shades that occur, the most frequent first.
    pub swatches: Vec<Swatch>,
    /// Whether it has the many shades of a resized or lossy picture.
    pub is_smooth: bool,
}

impl Bitmap {
    pub(super) fn of(image: &DynamicImage) -> Self {
        let mut by_shade = vec![Swatch::default(); 1 << 15];
        let shades = Grid::from_fn(Size::new(image.height() as u16, image.width() as u16), |at| {
            let colour = Colour::on_white(image.get_pixel(at.col.into(), at.row.into()).0);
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
        Self { shades, by_shade, is_smooth: swatches.len() > 16, swatches }
    }

    /// A value for each pixel, worked out once for each shade.
    pub(super) fn map<T: Copy + Default>(&self, value: impl Fn(Colour) -> T) -> Grid<T> {
        let of_shade = |it: &Swatch| if it.count > 0 { value(it.colour) } else { T::default() };
        let table: Vec<_> = self.by_shade.iter().map(of_shade).collect();
        Grid::from_fn(self.shades.size(), |pixel| table[usize::from(self.shades[pixel])])
    }

    /// How many pixels have a colour that passes.
    pub(super) fn count(&self, is_wanted: impl Fn(Colour) -> bool) -> usize {
        self.swatches.iter().filter(|it| is_wanted(it.colour)).map(|it| it.count).sum()
    }
}
