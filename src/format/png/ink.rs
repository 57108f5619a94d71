//! What a pixel's colour means, and rectangles of pixels.

use crate::maze::{Cell, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Light,
    Dark,
    Green,
    Red,
}

impl Ink {
    /// The pixel as it looks on white paper.
    #[inline]
    pub(crate) fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u32; 3] {
        [red, green, blue].map(|channel| 255 - u32::from(255 - channel) * u32::from(alpha) / 255)
    }

    #[inline]
    pub(crate) fn of(pixel: [u8; 4]) -> Self {
        let [red, green, blue] = Self::on_white(pixel);
        // The last test of red leaves out orange, brown and purple.
        if green >= 100 && 3 * red.max(blue) <= 2 * green {
            Self::Green
        } else if red >= 100 && 2 * green.max(blue) <= red && 4 * green.abs_diff(blue) < red {
            Self::Red
        } else if 299 * red + 587 * green + 114 * blue < 128_000 {
            Self::Dark
        } else {
            Self::Light
        }
    }

    pub(crate) const fn colour(self) -> [u8; 3] {
        [[255, 255, 255], [0, 0, 0], [0, 255, 0], [255, 0, 0]][self as usize]
    }

    /// Every place with this ink, in reading order.
    pub(crate) fn find(self, inks: &Grid<Self>) -> impl Iterator<Item = Cell> {
        (0..).zip(inks.rows()).flat_map(move |(row, inks)| {
            let cols = inks.iter().enumerate().filter(move |&(_, &ink)| ink == self);
            cols.map(move |(col, _)| Cell::new(row, col as u16))
        })
    }
}

/// A rectangle of pixels, by two corners that are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub(crate) fn whole(size: Size) -> Self {
        Self { first: Cell::default(), last: Cell::new(size.rows - 1, size.cols - 1) }
    }

    pub(crate) fn around(pixels: impl Iterator<Item = Cell>) -> Option<Self> {
        pixels.map(|pixel| Self { first: pixel, last: pixel }).reduce(Self::joined)
    }

    #[must_use]
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            first: Cell::new(
                self.first.row.min(other.first.row),
                self.first.col.min(other.first.col),
            ),
            last: Cell::new(self.last.row.max(other.last.row), self.last.col.max(other.last.col)),
        }
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub(crate) fn middle(self) -> Cell {
        Cell::new(self.first.row.midpoint(self.last.row), self.first.col.midpoint(self.last.col))
    }
}
