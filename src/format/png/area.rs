//! Rectangles of pixels or of cells.

use super::ink::Ink;
use crate::maze::{Cell, Grid, Size};

/// A rectangle, by two corners that are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub(super) fn whole(size: Size) -> Self {
        Self { first: Cell::default(), last: Cell::new(size.rows - 1, size.cols - 1) }
    }

    pub(super) fn around(places: impl Iterator<Item = Cell>) -> Option<Self> {
        places.map(|place| Self { first: place, last: place }).reduce(Self::joined)
    }

    /// The least part of this area that holds all of an ink in it.
    pub(super) fn shrunk_to(self, ink: Ink, inks: &Grid<Ink>) -> Option<Self> {
        let ends = (self.first.row..).zip(self.rows(inks)).flat_map(|(row, inks)| {
            let cols =
                [inks.iter().position(|&it| it == ink), inks.iter().rposition(|&it| it == ink)];
            cols.into_iter().flatten().map(move |col| Cell::new(row, self.first.col + col as u16))
        });
        Self::around(ends)
    }

    #[must_use]
    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            first: Cell::new(
                self.first.row.min(other.first.row),
                self.first.col.min(other.first.col),
            ),
            last: Cell::new(self.last.row.max(other.last.row), self.last.col.max(other.last.col)),
        }
    }

    pub(super) fn contains(self, place: Cell) -> bool {
        self.joined(Self { first: place, last: place }) == self
    }

    pub(super) fn size(self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub(super) fn middle(self) -> Cell {
        Cell::new(self.first.row.midpoint(self.last.row), self.first.col.midpoint(self.last.col))
    }

    pub(super) fn rows<T>(self, grid: &Grid<T>) -> impl Iterator<Item = &[T]> {
        let rows = grid.rows().skip(self.first.row.into()).take(self.size().rows.into());
        rows.map(move |row| &row[self.first.col.into()..=self.last.col.into()])
    }

    pub(super) fn inks(self, inks: &Grid<Ink>) -> impl Iterator<Item = Ink> {
        self.rows(inks).flatten().copied()
    }

    pub(super) fn count(self, ink: Ink, inks: &Grid<Ink>) -> usize {
        self.inks(inks).filter(|&it| it == ink).count()
    }

    /// The outermost lines: top, bottom, left and right.
    pub(super) fn sides(self) -> [Self; 4] {
        let Self { first, last } = self;
        [
            Self { first, last: Cell::new(first.row, last.col) },
            Self { first: Cell::new(last.row, first.col), last },
            Self { first, last: Cell::new(last.row, first.col) },
            Self { first: Cell::new(first.row, last.col), last },
        ]
    }

    /// What is left without one of the [`Self::sides`].
    pub(super) fn peeled(mut self, side: usize) -> Option<Self> {
        match side {
            0 => self.first.row += 1,
            1 => self.last.row = self.last.row.checked_sub(1)?,
            2 => self.first.col += 1,
            _ => self.last.col = self.last.col.checked_sub(1)?,
        }
        (self.first.row <= self.last.row && self.first.col <= self.last.col).then_some(self)
    }
}
