//! The four ways to step, and the order in which a search tries them.

use std::{fmt, str::FromStr};

use super::ParseMazeValueError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The change in row and in column.
    pub const fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    #[must_use]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }

    /// Its name in the user's language. [`Self::name`] is the one that files have.
    pub(crate) fn label(self) -> String {
        t!("maze-direction", way = self.name())
    }

    pub(crate) const fn letter(self) -> char {
        ['r', 'd', 'l', 'u'][self as usize]
    }

    pub(crate) const fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }
}

/// The order in which a search tries a cell's neighbours: right, down, left, up by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NeighbourOrder([Direction; 4]);

impl NeighbourOrder {
    pub(crate) const fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 orders.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let letter =
            |number: usize, place: usize| Direction::ALL[number >> (2 * place) & 3].letter();
        (0..256).filter_map(move |number| {
            (0..4).map(|place| letter(number, place)).collect::<String>().parse().ok()
        })
    }

    /// This order with `direction` moved to the front.
    #[must_use]
    pub(crate) fn starting_with(mut self, direction: Direction) -> Self {
        self.0.sort_by_key(|&other| other != direction);
        self
    }
}

impl Default for NeighbourOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for NeighbourOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

impl FromStr for NeighbourOrder {
    type Err = ParseMazeValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.chars()
            .map(Direction::from_letter)
            .collect::<Option<Vec<_>>>()
            .and_then(|directions| <[Direction; 4]>::try_from(directions).ok())
            .filter(|four| Direction::ALL.iter().all(|direction| four.contains(direction)))
            .map(Self)
            .ok_or(Self::Err::NotAnOrder)
    }
}
