//! A drag across a live maze: it paints walls or mud, erases them, or carries a figure.

use super::{LevelDocument, SignedCell};
use crate::maze::{Cell, Maze, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PaintKind {
    #[default]
    Wall,
    Mud,
}

impl PaintKind {
    #[must_use]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Wall => Self::Mud,
            Self::Mud => Self::Wall,
        }
    }

    /// The paint that is on a cell. Any tile that blocks counts as a wall.
    fn at(maze: &Maze, cell: Cell) -> Option<Self> {
        let mud = (maze.tiles[cell] == Tile::Mud).then_some(Self::Mud);
        if maze.blocks(cell) { Some(Self::Wall) } else { mud }
    }
}

/// What one drag of the pointer does. The first cell decides, and the whole drag then does the same.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DragStroke {
    /// Paints a line from the pointer's last position.
    Paint(PaintKind, SignedCell),
    /// Erases one kind of paint, or with `None` both kinds, from the pointer's last position.
    Erase(Option<PaintKind>, SignedCell),
    MoveHostage(Cell),
    MoveStart,
}

impl DragStroke {
    /// Starts a drag. On a hostage, it moves the hostage. On a wall or on the chosen paint, it
    /// erases. On anything else, it paints.
    pub(crate) fn begin(
        document: &LevelDocument,
        coords: SignedCell,
        paint: PaintKind,
        erase: bool,
    ) -> Self {
        let maze = document.maze();
        let cell = coords.to_cell(maze.size());
        match (cell, cell.and_then(|cell| PaintKind::at(maze, cell))) {
            _ if erase => Self::Erase(None, coords),
            (Some(cell), _) if maze.has_hostage(cell) => Self::MoveHostage(cell),
            (_, Some(there)) if there == paint || there == PaintKind::Wall => {
                Self::Erase(Some(there), coords)
            }
            _ => Self::Paint(paint, coords),
        }
    }

    /// Continues to `coords`. No paint or hostage lands on a start, a hostage or an `occupied` cell.
    pub(crate) fn extend(
        &mut self,
        document: &mut LevelDocument,
        coords: SignedCell,
        occupied: &[Cell],
    ) {
        let size = document.maze().size();
        let is_free = |maze: &Maze, cell| !occupied.contains(&cell) && !maze.has_figure(cell);
        let landing = coords.to_cell(size).filter(|&cell| !document.maze().blocks(cell));
        match self {
            Self::Paint(paint, last) => {
                for cell in std::mem::replace(last, coords).line_to(coords, size) {
                    let maze = document.maze();
                    let tile = if *paint == PaintKind::Wall { Tile::Wall } else { Tile::Mud };
                    // A wall covers any tile, but mud covers only floor.
                    if is_free(maze, cell)
                        && (tile == Tile::Wall || maze.tiles[cell] == Tile::Floor)
                    {
                        document.set_tile(cell, tile);
                    }
                }
            }
            Self::Erase(paint, last) => {
                for cell in std::mem::replace(last, coords).line_to(coords, size) {
                    let there = PaintKind::at(document.maze(), cell);
                    if there.is_some() && (paint.is_none() || *paint == there) {
                        document.set_tile(cell, Tile::Floor);
                    }
                }
            }
            Self::MoveHostage(held) => {
                if let Some(cell) = landing.filter(|&cell| is_free(document.maze(), cell)) {
                    document.set_hostage(std::mem::replace(held, cell), false);
                    document.set_hostage(cell, true);
                }
            }
            Self::MoveStart => {
                if let Some(cell) = landing.filter(|&cell| !document.maze().has_hostage(cell)) {
                    document.set_starts(cell, cell);
                }
            }
        }
    }
}
