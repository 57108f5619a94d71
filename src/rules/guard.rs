//! The guard: twice as quick as the player, and with no idea of going round a wall.

use super::{GameOutcome, GameState, Puzzle};
use crate::maze::{Cell, Direction, Mover, Tile};

const STEPS_PER_TURN: usize = 2;

impl Puzzle {
    /// The guard's part of a turn. `see` is told each cell that it steps into.
    pub(super) fn move_guard(&self, state: &mut GameState, mut see: impl FnMut(Cell)) {
        for _ in 0..STEPS_PER_TURN {
            let Some(cell) = self.guard_step(state) else { return };
            see(cell);
            state.guard.replace(cell).inspect(|&left| self.step_off(state, left));
            if cell == state.player {
                state.outcome = GameOutcome::Lost;
            } else if self.tile(state, cell) == Tile::Trap {
                state.guard = None;
                self.replace_tile(state, cell, Tile::Floor);
            }
        }
    }

    /// Towards the player's column if it can, and else towards the player's row.
    fn guard_step(&self, state: &GameState) -> Option<Cell> {
        let guard = state.guard.filter(|_| state.outcome == GameOutcome::Playing)?;
        let Cell { row, col } = state.player;
        let across = if col < guard.col { Direction::Left } else { Direction::Right };
        let along = if row < guard.row { Direction::Up } else { Direction::Down };
        let ways = [(col != guard.col).then_some(across), (row != guard.row).then_some(along)];
        let mut cells =
            ways.into_iter().filter_map(|way| self.landing(state, Mover::Guard, guard, way?));
        cells.find(|&cell| !self.has_crate(state, cell) && !self.is_occupied(state, cell))
    }
}
