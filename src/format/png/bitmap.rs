//! A picture's pixels, sorted into few enough shades that each can be judged once.

use std::cmp::Reverse;

use image::{DynamicImage, GenericImageView};

use super::colour::Colour;
use crate::maze::{Cell, Grid, Size};

/// A colour to five bits a channel, as an index.
type Shade = u16;
const SHADES: usize = 1 << 15;
/// With more shades than this, edges have been smoothed or the file is lossy.
const MOST_CRISP_SHADES: usize = 16;

/// A colour, and how much of it there is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swatch {
    pub colour: Colour,
    pub count: usize,
}

pub(super) struct Bitmap {
    shades: Grid<Shade>,
    /// For each shade, the colour that most of its pixels have.
    swatches: Vec<Swatch>,
    /// The shades that occur, the most frequent first.
    used: Vec<Shade>,
}

impl Bitmap {
    pub(super) fn of(image: &DynamicImage) -> Self {
        let size = Size::new(image.height() as u16, image.width() as u16);
        let (mut swatches, mut leads) = (vec![Swatch::default(); SHADES], vec![0_u32; SHADES]);
        let mut used = Vec::new();
        let shades = Grid::from_fn(size, |pixel| {
            let colour = Colour::on_white(image.get_pixel(pixel.col.into(), pixel.row.into()).0);
            let shade = shade_of(colour);
            let (swatch, lead) = (&mut swatches[shade as usize], &mut leads[shade as usize]);
            if swatch.count == 0 {
                used.push(shade);
            }
            swatch.count += 1;
            // Boyer and Moore's vote finds a majority without a count for each colour.
            if *lead == 0 {
                swatch.colour = colour;
            }
            *lead = if swatch.colour == colour { *lead + 1 } else { *lead - 1 };
            shade
        });
        used.sort_by_key(|&shade| Reverse(swatches[usize::from(shade)].count));
        Self { shades, swatches, used }
    }

    pub(super) fn colour_at(&self, pixel: Cell) -> Colour {
        self.swatches[usize::from(self.shades[pixel])].colour
    }

    /// A swatch for each shade that occurs, the most frequent first.
    pub(super) fn swatches(&self) -> impl Iterator<Item = Swatch> {
        self.used.iter().map(|&shade| self.swatches[usize::from(shade)])
    }

    /// As [`Self::swatches`], but counting only the pixels beside another shade.
    pub(super) fn outlines(&self) -> Vec<Swatch> {
        let (mut counts, shades) = (vec![0; SHADES], self.shades.values());
        for step in [1, usize::from(self.shades.size().cols)] {
            for (&one, &other) in shades.iter().zip(&shades[step..]).filter(|it| it.0 != it.1) {
                counts[usize::from(one)] += 1;
                counts[usize::from(other)] += 1;
            }
        }
        let outline = |it: Swatch| Swatch { count: counts[usize::from(shade_of(it.colour))], ..it };
        self.swatches().map(outline).collect()
    }

    /// A value for each pixel, worked out once for each shade.
    pub(super) fn map<T: Copy + Default>(&self, value: impl Fn(Colour) -> T) -> Grid<T> {
        let mut table = [T::default(); SHADES];
        for Swatch { colour, .. } in self.swatches() {
            table[usize::from(shade_of(colour))] = value(colour);
        }
        let values = self.shades.values().iter().map(|&shade| table[usize::from(shade)]);
        Grid::from_values(self.shades.size(), values.collect()).unwrap_or_default()
    }

    pub(super) fn is_smooth(&self) -> bool {
        self.used.len() > MOST_CRISP_SHADES
    }

    /// Whether a single pixel is plainly green, which says that a pixel is a cell.
    pub(super) fn has_lone_green(&self) -> bool {
        let Some(green) = self.swatches().find(|it| it.colour.is_vivid_green()) else {
            return false;
        };
        // In a lossy file, one pixel of a pale patch may be just vivid enough.
        let is_alike = |it: &Swatch| {
            it.colour.is_vivid_green() || it.colour.greenness() > green.colour.greenness() / 4 * 3
        };
        self.swatches().filter(is_alike).map(|swatch| swatch.count).sum::<usize>() == 1
    }
}

#[inline]
fn shade_of(Colour([red, green, blue]): Colour) -> Shade {
    Shade::from(red >> 3) << 10 | Shade::from(green >> 3) << 5 | Shade::from(blue >> 3)
}

/// Joins each swatch to the first of at most `most` that is within `reach`; the largest come first.
pub(super) fn gathered(
    swatches: impl Iterator<Item = Swatch>,
    reach: f32,
    most: usize,
) -> Vec<Swatch> {
    let mut groups: Vec<Swatch> = Vec::new();
    for swatch in swatches {
        match groups.iter().position(|group| group.colour.distance(swatch.colour) <= reach) {
            Some(index) => groups[index].count += swatch.count,
            None if groups.len() < most => groups.push(swatch),
            None => {}
        }
    }
    groups.sort_by_key(|group| Reverse(group.count));
    groups
}
