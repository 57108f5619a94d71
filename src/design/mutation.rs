//! One small random change to a maze, which neither adds a piece nor takes one away.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::tidiness::is_bare;
use crate::maze::{Cell, Direction, Maze, Tile, generate::SeededRng};

/// What a mutation may do to the walls. The comments on the variants are shown by `--help`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum WallMutation {
    /// Any wall may come or go
    Free,
    /// Each change is mirrored from left to right
    Mirror,
    /// Each change is repeated half a turn about the middle
    Turn,
    /// Only the pieces move
    Keep,
}

/// The cells inside the border.
pub(super) fn inner_cells(maze: &Maze) -> Vec<Cell> {
    let size = maze.size();
    size.cells().filter(|&cell| size.is_inner(cell)).collect()
}

/// Builds or removes a wall, or moves a piece, the guard or a mark, among the `editable` cells.
pub(super) fn mutate(
    maze: &mut Maze,
    editable: &[Cell],
    walls: WallMutation,
    dice: &mut SeededRng,
) {
    let size = maze.size();
    let (free, taken): (Vec<Cell>, Vec<Cell>) =
        editable.iter().partition(|&&cell| is_bare(maze, cell));
    if free.is_empty() {
        return;
    }
    let cell = dice.pick(&free);
    if walls != WallMutation::Keep && (dice.percent_chance(55) || taken.is_empty()) {
        let tile = if maze.tiles[cell] == Tile::Wall { Tile::Floor } else { Tile::Wall };
        let mirrored = match walls {
            WallMutation::Mirror => Cell::new(cell.row, size.cols - 1 - cell.col),
            WallMutation::Turn => Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col),
            WallMutation::Free | WallMutation::Keep => cell,
        };
        if free.contains(&mirrored) {
            (maze.tiles[cell], maze.tiles[mirrored]) = (tile, tile);
        }
        return;
    } else if taken.is_empty() {
        return;
    }
    let from = dice.pick(&taken);
    let near = size.step(from, dice.pick(&Direction::ALL)).filter(|near| free.contains(near));
    let to = near.filter(|_| dice.percent_chance(50)).unwrap_or(cell);
    if maze.tiles[to] == Tile::Floor || walls == WallMutation::Free {
        maze.tiles[to] = std::mem::take(&mut maze.tiles[from]);
        let marks = [&mut maze.rescuer, &mut maze.player].into_iter().chain(&mut maze.hostages);
        marks.filter(|mark| **mark == from).take(1).for_each(|mark| *mark = to);
        maze.hostages.sort_unstable();
    }
}
