//! Positions in a maze, and its size.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, ParseMazeValueError};

/// A position, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    /// A cell that is outside every maze. Packed states use it for "no cell".
    pub(crate) const NOWHERE: Self = Self::new(u16::MAX, u16::MAX);

    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The cell as one number, which is quicker to compare and to hash.
    pub(crate) fn to_bits(self) -> u32 {
        u32::from(self.col) << u16::BITS | u32::from(self.row)
    }

    pub(crate) fn from_bits(to_bits: u32) -> Self {
        Self::new(to_bits as u16, (to_bits >> u16::BITS) as u16)
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        let sides = [self.row.abs_diff(other.row), self.col.abs_diff(other.col)];
        sides.map(|side| u64::from(side).pow(2)).iter().sum()
    }

    /// The direction to `other`, if it is a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
        let delta = (offset(other.row, self.row), offset(other.col, self.col));
        Direction::ALL.into_iter().find(|direction| direction.delta() == delta)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Cell {
    type Err = ParseMazeValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (row, col) = parse_pair(text, &[',']).ok_or(Self::Err::NotACell)?;
        // No maze reaches u16::MAX, so a larger number stays outside every maze.
        let fit = |number| u16::try_from(number).unwrap_or(u16::MAX);
        Ok(Self::new(fit(row), fit(col)))
    }
}

fn parse_pair(text: &str, separators: &[char]) -> Option<(u64, u64)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[u16; 2]>::deserialize(deserializer).map(|[row, col]| Self { row, col })
    }
}

/// How many rows and columns a maze has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: u16,
    pub cols: u16,
}

impl Size {
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether a cell is inside, and not on the edge.
    pub(crate) fn is_inner(self, cell: Cell) -> bool {
        (1..self.rows.saturating_sub(1)).contains(&cell.row)
            && (1..self.cols.saturating_sub(1)).contains(&cell.col)
    }

    /// The cell at these coordinates, if it is inside.
    pub(crate) fn cell(self, row: i32, col: i32) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// The neighbour of `cell`, if it is inside.
    pub(crate) fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.delta();
        self.cell(i32::from(cell.row) + down, i32::from(cell.col) + right)
    }

    /// The neighbours of `cell` that are inside, in the order of [`Direction::ALL`].
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParseMazeValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, cols) = parse_pair(text, &['x', 'X', '×']).ok_or(Self::Err::NotASize)?;
        let sides = 1..=u64::from(super::MAX_SIDE);
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(Self::Err::SideOutOfRange);
        }
        Ok(Self::new(rows as u16, cols as u16))
    }
}
