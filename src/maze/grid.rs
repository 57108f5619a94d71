//! A rectangle of values, addressed by cell. They are in one flat vector, in reading order.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::{Cell, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub(crate) fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    /// Takes values in reading order; `None` unless there is one for each cell.
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// Every value, in reading order.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(usize::from(self.size.cols).max(1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The first cell, in reading order, whose value is wanted.
    pub(crate) fn position(&self, is_wanted: impl FnMut(&T) -> bool) -> Option<Cell> {
        let (index, cols) = (self.values.iter().position(is_wanted)?, usize::from(self.size.cols));
        Some(Cell::new((index / cols) as u16, (index % cols) as u16))
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell), "{cell} is outside {}", self.size);
        usize::from(cell.row) * usize::from(self.size.cols) + usize::from(cell.col)
    }
}

impl Grid<bool> {
    /// Yields `first` and then each unmarked cell that it reaches, nearest first, and marks them.
    pub(crate) fn flood_fill(
        &mut self,
        first: Cell,
        may_enter: impl Fn(Cell) -> bool,
    ) -> impl Iterator<Item = Cell> {
        let (size, mut waiting) = (self.size(), VecDeque::from([first]));
        self[first] = true;
        std::iter::from_fn(move || {
            let cell = waiting.pop_front()?;
            let next = size.neighbours(cell).filter(|&it| may_enter(it));
            waiting.extend(next.filter(|&it| !std::mem::replace(&mut self[it], true)));
            Some(cell)
        })
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
