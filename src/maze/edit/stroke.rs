//! A drag across a live maze: it paints walls, erases them or carries a figure.

use super::{Coords, Document};
use crate::maze::{Cell, Tile};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stroke {
    Paint { tile: Tile, last: Coords },
    Hostage(Cell),
    Start,
}

impl Stroke {
    /// What is under the pointer decides: a hostage is carried, a wall erased, and floor walled.
    pub(crate) fn begin(document: &Document, coords: Coords, erase: bool) -> Self {
        let maze = document.maze();
        let cell = coords.inside(maze.size());
        match cell {
            Some(cell) if !erase && maze.has_hostage(cell) => Self::Hostage(cell),
            _ if erase || cell.is_some_and(|cell| maze.blocks(cell)) => {
                Self::Paint { tile: Tile::Floor, last: coords }
            }
            _ => Self::Paint { tile: Tile::Wall, last: coords },
        }
    }

    /// Continues to `coords`. No wall or hostage lands on a start, a hostage or an `occupied` cell.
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
            Self::Paint { tile, last } => {
                for cell in std::mem::replace(last, coords).line_to(coords, size) {
                    let wanted = match tile {
                        Tile::Floor => document.maze().blocks(cell),
                        _ => is_free(document, cell),
                    };
                    if wanted {
                        document.set_tile(cell, *tile);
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
