//! A bitboard: the cells of a small maze as bits, so that one operation handles all of them.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::maze::{Cell, Direction};

const SIDE: u16 = 16;
/// The first bit of each row in a word.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A set of the cells in a maze's first sixteen rows and columns.
///
/// Row `r` is in word `r % 4`, so most cells have the same bit as the cell below, in the next word.
///
/// Every cell that is added must be one that [`Self::covers`].
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct BitBoard(pub [u64; Self::WORDS]);

impl BitBoard {
    pub(crate) const WORDS: usize = 4;

    pub(crate) fn covers(cell: Cell) -> bool {
        cell.row | cell.col < SIDE
    }

    /// The word and the bit that hold a cell.
    fn word_and_bit(cell: Cell) -> (usize, u64) {
        let bit = cell.row / Self::WORDS as u16 * SIDE + cell.col;
        (usize::from(cell.row) % Self::WORDS, 1 << bit)
    }

    #[inline]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        Self::covers(cell) && {
            let (word, bit) = Self::word_and_bit(cell);
            self.0[word] & bit != 0
        }
    }

    /// Adds a cell, or removes it if it is there.
    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell) {
        let (word, bit) = Self::word_and_bit(cell);
        self.0[word] ^= bit;
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The cells of the set, in no useful order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let word = left.iter().position(|&bits| bits != 0)?;
            let bit = left[word].trailing_zeros() as u16;
            left[word] &= left[word] - 1;
            Some(Cell::new(bit / SIDE * Self::WORDS as u16 + word as u16, bit % SIDE))
        })
    }

    /// Each cell moved one step. Those that leave the board are lost.
    #[inline]
    pub(super) fn moved(self, way: Direction) -> Self {
        let [a, b, c, d] = self.0;
        Self(match way {
            Direction::Right => from_fn(|word| self.0[word] << 1 & !FIRST_COLUMN),
            Direction::Down => [d << SIDE, a, b, c],
            Direction::Left => from_fn(|word| (self.0[word] & !FIRST_COLUMN) >> 1),
            Direction::Up => [b, c, d, a >> SIDE],
        })
    }

    /// These cells and their neighbours.
    #[inline]
    pub(super) fn with_neighbours(self) -> Self {
        let [right, down, left, up] = Direction::ALL;
        self | self.moved(right) | self.moved(down) | self.moved(left) | self.moved(up)
    }
}

impl From<Cell> for BitBoard {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (word, bit) = Self::word_and_bit(cell);
        Self(from_fn(|at| if at == word { bit } else { 0 }))
    }
}

impl FromIterator<Cell> for BitBoard {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::from).fold(Self::default(), BitOr::bitor)
    }
}

impl PartialEq for BitBoard {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).0.into_iter().fold(0, BitOr::bitor) == 0
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for BitBoard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for BitBoard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}
