//! Where a step ends, and what it does to the tile that is left. The player, the guard, crates and
//! the dog's trail all ask here, and the answers come from the traits in the level's table of tiles.

use super::{GameState, Puzzle};
use crate::maze::{Cell, Direction, Mover, Tile};

impl Puzzle {
    /// Where a step ends, if the tiles allow it. Crates and figures may still be in the way.
    #[inline]
    pub(crate) fn landing(
        &self,
        state: &GameState,
        who: Mover,
        from: Cell,
        way: Direction,
    ) -> Option<Cell> {
        let onto = self.level().maze.size().step(from, way)?;
        let tile = match self.tile(state, onto) {
            Tile::Floor => return Some(onto),
            Tile::Gate(_) if self.gate_is_open(state, onto) => return Some(onto),
            Tile::Trap if !self.mode().has_pieces() => return Some(onto),
            tile => tile,
        };
        let traits = self.level().header.tiles.traits(tile);
        if !traits.entries(who).has(way) {
            None
        } else if traits.is_portal {
            let other = self.other_end(onto).filter(|&other| other != from)?;
            let someone_else = if who == Mover::Player { state.rescuer } else { state.player };
            let is_closed = state.player != state.rescuer && [onto, other].contains(&someone_else);
            (!is_closed).then_some(other)
        } else {
            Some(onto)
        }
    }

    /// The direction of the step that leads from one cell to the next, perhaps through a portal.
    pub(crate) fn step_direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        from.direction_to(self.other_end(to).unwrap_or(to))
    }

    /// Changes the tile that a figure has just stepped off, if it is one that becomes another.
    #[inline]
    pub(super) fn step_off(&self, state: &mut GameState, cell: Cell) {
        let table = &self.level().header.tiles;
        if table.has_own()
            && let Some(next) = table.successor(self.tile(state, cell))
        {
            self.replace_tile(state, cell, next);
        }
    }

    /// `tile` must be one that the cell can come to have.
    pub(super) fn replace_tile(&self, state: &mut GameState, cell: Cell, tile: Tile) {
        let stages = self.stages.of(self.level().maze.tiles[cell]);
        let from = state.changes.stage(cell, stages.len());
        let to = stages.iter().position(|&stage| stage == tile).unwrap_or(from);
        state.changes.change_stage(cell, from, to);
    }
}
