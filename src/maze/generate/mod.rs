//! Maze generators. A kind, a size and a seed name one maze for ever, so nothing here may change
//! how the dice are rolled or what is done with them.

mod dice;
mod lattice;
mod organic;
mod rooms;
mod trees;

use std::{fmt, str::FromStr};

pub use dice::Dice;

use super::{Cell, Grid, Maze, Size, Tile};

/// A maze with a shorter side has no room for a border.
const BORDERED_FROM: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Braid,
    Rooms,
    Caves,
    Scatter,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Braid,
        Self::Rooms,
        Self::Caves,
        Self::Scatter,
    ];

    pub const fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal", "wilson", "braid", "rooms", "caves", "scatter"]
            [self as usize]
    }

    /// What its mazes look like, in a few words.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Backtracker => "long winding corridors",
            Self::Prim => "short branches that fan out from the middle",
            Self::Kruskal => "many short dead ends",
            Self::Wilson => "an unbiased pick among all mazes without loops",
            Self::Braid => "loops, and no dead ends",
            Self::Rooms => "rooms joined by doors",
            Self::Caves => "rounded caverns",
            Self::Scatter => "an open field strewn with walls",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("expected one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// A maze of exactly `size`, whose floor is all connected. Both figures start at the top left,
/// and the hostage is at the bottom right.
///
/// # Errors
/// Says why, if no maze has that size.
pub fn generate(kind: Kind, size: Size, seed: u64) -> Result<Maze, String> {
    if size.area() < 2 {
        return Err(format!("{size} is too small: the start and the hostage need a cell each"));
    }
    if size.rows.max(size.cols) > super::MAX_SIDE {
        return Err(format!("{size} is too large: a maze has at most 16,384 cells a side"));
    }
    Ok(carve(kind, size, &mut Dice::new(seed, 0)))
}

/// [`generate`], for a size that is known to be good.
pub(crate) fn carve(kind: Kind, size: Size, dice: &mut Dice) -> Maze {
    let border = u16::from(size.rows.min(size.cols) >= BORDERED_FROM);
    let inside = Size::new(size.rows - 2 * border, size.cols - 2 * border);
    let carved = match kind {
        Kind::Backtracker => lattice::carve(inside, dice, trees::backtracker),
        Kind::Prim => lattice::carve(inside, dice, trees::prim),
        Kind::Kruskal => lattice::carve(inside, dice, trees::kruskal),
        Kind::Wilson => lattice::carve(inside, dice, trees::wilson),
        Kind::Braid => lattice::carve(inside, dice, trees::braid),
        Kind::Rooms => lattice::carve(inside, dice, rooms::rooms),
        Kind::Caves => organic::caves(inside, dice),
        Kind::Scatter => organic::scatter(inside, dice),
    };
    let tiles = Grid::from_fn(size, |Cell { row, col }| {
        let cell = Cell::new(row.wrapping_sub(border), col.wrapping_sub(border));
        carved.get(cell).copied().unwrap_or(Tile::Wall)
    });
    let start = Cell::new(border, border);
    let hostage = Cell::new(size.rows - 1 - border, size.cols - 1 - border);
    Maze { tiles, player: start, rescuer: start, hostages: vec![hostage] }
}

#[cfg(test)]
mod tests;
