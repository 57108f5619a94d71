//! Maze generators. People share a kind, a size and a seed, and these must give the same maze in
//! every release. So nothing here may change which random numbers are drawn or how they are used.

mod lattice;
mod organic;
mod rng;
mod rooms;
mod trees;

pub(crate) use rng::SeededRng;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Cell, Direction, Grid, Level, LevelHeader, Maze, MazeSizeError, Size, Tile};
use crate::words;

/// The percentage of floor that becomes mud: enough to matter, and little enough to walk around.
pub(crate) const DEFAULT_MUD_PERCENT: u8 = 25;

/// A maze with a shorter side has no room for a border.
const MIN_SIDE_WITH_BORDER: u16 = 5;

/// The algorithm that generates a maze.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum MazeKind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Braid,
    Rooms,
    Caves,
    Scatter,
}

impl MazeKind {
    /// Its name in the user's language, in lower case. `Display` gives the one for `--kind`.
    pub(crate) fn label(self) -> String {
        t!("maze-generator", kind = self)
    }

    /// What its mazes look like, in a few words for `--help`.
    pub(crate) const fn description(self) -> &'static str {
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

/// A maze of exactly `size`, whose floor is all connected. Both figures start at the top left,
/// and the hostage is at the bottom right.
///
/// # Errors
/// Says why, if no maze has that size.
pub fn generate(kind: MazeKind, size: Size, seed: u64) -> Result<Maze, MazeSizeError> {
    check_size(size).map(|()| generate_from_rng(kind, size, &mut SeededRng::new(seed, 0)))
}

/// As [`generate`], with the same walls, and with mud on `percent` of the floor.
pub(crate) fn generate_with_mud(
    kind: MazeKind,
    size: Size,
    seed: u64,
    percent: u8,
) -> Result<Maze, MazeSizeError> {
    let mut maze = generate(kind, size, seed)?;
    add_mud(&mut maze, percent, &mut SeededRng::new(seed, 1));
    Ok(maze)
}

pub(crate) fn check_size(size: Size) -> Result<(), MazeSizeError> {
    let Size { rows, cols } = size;
    if size.area() < 2 {
        return Err(MazeSizeError::TooSmall { rows, cols });
    }
    if rows.max(cols) > super::MAX_SIDE {
        return Err(MazeSizeError::TooLarge { rows, cols });
    }
    Ok(())
}

/// A level whose title says how to generate the maze again.
pub(crate) fn titled_level(kind: MazeKind, seed: u64, maze: Maze) -> Level {
    let header =
        LevelHeader { title: Some(format!("{kind}, seed {seed}")), ..LevelHeader::default() };
    Level { header, maze }
}

/// As [`generate`], for a size that has already passed [`check_size`].
pub(crate) fn generate_from_rng(kind: MazeKind, size: Size, dice: &mut SeededRng) -> Maze {
    let border = u16::from(size.rows.min(size.cols) >= MIN_SIDE_WITH_BORDER);
    let inside = Size::new(size.rows - 2 * border, size.cols - 2 * border);
    let carved = match kind {
        MazeKind::Backtracker => lattice::carve(inside, dice, trees::backtracker),
        MazeKind::Prim => lattice::carve(inside, dice, trees::prim),
        MazeKind::Kruskal => lattice::carve(inside, dice, trees::kruskal),
        MazeKind::Wilson => lattice::carve(inside, dice, trees::wilson),
        MazeKind::Braid => lattice::carve(inside, dice, trees::braid),
        MazeKind::Rooms => lattice::carve(inside, dice, rooms::rooms),
        MazeKind::Caves => organic::caves(inside, dice),
        MazeKind::Scatter => organic::scatter(inside, dice),
    };
    let tiles = Grid::from_fn(size, |Cell { row, col }| {
        let cell = Cell::new(row.wrapping_sub(border), col.wrapping_sub(border));
        carved.get(cell).copied().unwrap_or(Tile::Wall)
    });
    let start = Cell::new(border, border);
    let hostage = Cell::new(size.rows - 1 - border, size.cols - 1 - border);
    Maze { tiles, player: start, rescuer: start, hostages: vec![hostage] }
}

/// Lays puddles on about `percent` of the floor that has no figure on it.
pub(crate) fn add_mud(maze: &mut Maze, percent: u8, dice: &mut SeededRng) {
    const PUDDLE: usize = 6;
    let is_free = |maze: &Maze, cell| maze.tiles[cell] == Tile::Floor && !maze.has_figure(cell);
    if percent == 0 {
        return;
    }
    let size = maze.size();
    let mut free: Vec<Cell> = size.cells().filter(|&cell| is_free(maze, cell)).collect();
    let mut left = (free.len() * usize::from(percent)).div_ceil(100);
    while let Some(mut cell) = dice.remove_random(&mut free).filter(|_| left > 0) {
        for _ in 0..PUDDLE {
            if left > 0 && is_free(maze, cell) {
                maze.tiles[cell] = Tile::Mud;
                left -= 1;
            }
            let next = size.step(cell, dice.pick(&Direction::ALL));
            cell = next.filter(|&next| !maze.blocks(next)).unwrap_or(cell);
        }
    }
}

#[cfg(test)]
mod tests;
