//! A level that changes an edit at a time, with its route.

use super::Replanner;
use crate::maze::{Cell, Level, MazeEdit, NeighbourOrder, Tile};
use crate::search::{Route, Terrain, TerrainCell};

pub(crate) struct EditedLevel {
    level: Level,
    terrain: Terrain,
    replanner: Replanner,
}

impl EditedLevel {
    pub(crate) fn new(level: Level, order: NeighbourOrder) -> Self {
        Self { terrain: Terrain::from_level(&level), level, replanner: Replanner::in_order(order) }
    }

    /// Returns the steps of the route that BFS finds in the changed level.
    pub(crate) fn apply(&mut self, edit: MazeEdit) -> Option<usize> {
        let cells = edit.cells(&self.level.maze);
        let is_local = cells.iter().all(|&cell| self.is_plain(cell));
        let maze = &mut self.level.maze;
        edit.apply(maze);
        if is_local {
            for &cell in &cells {
                self.terrain.set(cell, TerrainCell::of(maze.blocks(cell), maze.has_hostage(cell)));
            }
        } else {
            self.terrain = Terrain::from_level(&self.level);
            self.replanner = Replanner::in_order(self.replanner.order);
        }
        self.replanner.replan(&self.terrain, &cells, self.level.maze.rescuer)
    }

    pub(crate) fn route(&self) -> Option<Route> {
        self.replanner.route(&self.terrain)
    }

    /// A plate, a portal or a figure can open or close cells in ways that only the level knows.
    fn is_plain(&self, cell: Cell) -> bool {
        let maze = &self.level.maze;
        matches!(maze.tiles[cell], Tile::Wall | Tile::Floor | Tile::Mud)
            && (cell != maze.player || maze.player == maze.rescuer)
    }
}
