//! A drag across a live maze: it paints walls or mud, erases them, or carries a figure.

use super::{Coords, Document};
use crate::maze::{Cell, Maze, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paint {
    #[default]
    Wall,
    Mud,
}

impl Paint {
    #[must_use]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Wall => Self::Mud,
            Self::Mud => Self::Wall,
        }
    }

    /// The paint that a cell has, where all that blocks counts as wall.
    fn at(maze: &Maze, cell: Cell) -> Option<Self> {
        if maze.blocks(cell) {
            Some(Self::Wall)
        } else {
            (maze.tiles[cell] == Tile::Mud).then_some(Self::Mud)
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stroke {
    Paint {
        paint: Paint,
        last: Coords,
    },
    /// One paint, or with none both.
    Erase {
        paint: Option<Paint>,
        last: Coords,
    },
    Hostage(Cell),
    Start,
}

impl Stroke {
    /// What is under the pointer decides: a hostage is carried, a wall or the paint in hand is erased, and
    /// anything else is painted.
    pub(crate) fn begin(document: &Document, coords: Coords, paint: Paint, erase: bool) -> Self {
        let maze = document.maze();
        let cell = coords.inside(maze.size());
        match (cell, cell.and_then(|cell| Paint::at(maze, cell))) {
            _ if erase => Self::Erase { paint: None, last: coords },
            (Some(cell), _) if maze.has_hostage(cell) => Self::Hostage(cell),
            (_, Some(there)) if there == paint || there == Paint::Wall => {
                Self::Erase { paint: Some(there), last: coords }
            }
            _ => Self::Paint { paint, last: coords },
        }
    }

    /// Continues to `coords`. No paint or hostage lands on a start, a hostage or an `occupied` cell.
    pub(crate) fn extend(&mut self, document: &mut Document, coords: Coords, occupied: &[Cell]) {
        let size = document.maze().size();
        let is_free = |document: &Document, cell: Cell| {
            let maze = document.maze();
            !(occupied.contains(&cell)
                || [maze.player, maze.rescuer].contains(&cell)
                || maze.has_hostage(cell))
        };
        let landing = coords.inside(size).filter(|&cell| !document.maze().blocks(cell));
        match self {
            Self::Paint { paint, last } => {
                for cell in std::mem::replace(last, coords).line_to(coords, size) {
                    match paint {
                        _ if !is_free(document, cell) => {}
                        Paint::Wall => document.set_tile(cell, Tile::Wall),
                        Paint::Mud if document.maze().tiles[cell] == Tile::Floor => {
                            document.set_tile(cell, Tile::Mud);
                        }
                        Paint::Mud => {}
                    }
                }
            }
            Self::Erase { paint, last } => {
                for cell in std::mem::replace(last, coords).line_to(coords, size) {
                    if Paint::at(document.maze(), cell)
                        .is_some_and(|there| paint.is_none_or(|it| it == there))
                    {
                        document.set_tile(cell, Tile::Floor);
                    }
                }
            }
            Self::Hostage(held) => {
                if let Some(cell) = landing.filter(|&cell| is_free(document, cell)) {
                    document.set_hostage(std::mem::replace(held, cell), false);
                    document.set_hostage(cell, true);
                }
            }
            Self::Start => {
                if let Some(cell) = landing.filter(|&cell| !document.maze().has_hostage(cell)) {
                    document.set_starts(cell, cell);
                }
            }
        }
    }
}
