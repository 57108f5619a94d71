//! One change to a maze, as a line of `solve --edits` gives it.

use strum::{Display, EnumString, VariantArray};

use crate::maze::{Cell, Maze, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum EditKind {
    Wall,
    Floor,
    /// Moves the player and the rescuer, as `--start` does.
    Start,
    /// Leaves one hostage, as `--goal` does.
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeEdit {
    pub(crate) kind: EditKind,
    pub cell: Cell,
}

impl MazeEdit {
    /// The cells that it would change.
    pub(crate) fn cells(self, maze: &Maze) -> Vec<Cell> {
        match self.kind {
            EditKind::Wall | EditKind::Floor => vec![self.cell],
            EditKind::Start => vec![maze.player, maze.rescuer, self.cell],
            EditKind::Goal => [maze.hostages.as_slice(), &[self.cell]].concat(),
        }
    }

    /// A figure under a new wall stays there, and counts again when the wall goes.
    pub(crate) fn apply(self, maze: &mut Maze) {
        match self.kind {
            EditKind::Wall => maze.tiles[self.cell] = Tile::Wall,
            EditKind::Floor => maze.tiles[self.cell] = Tile::Floor,
            EditKind::Start => (maze.player, maze.rescuer) = (self.cell, self.cell),
            EditKind::Goal => maze.hostages = vec![self.cell],
        }
    }
}
