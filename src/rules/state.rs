//! The state of a game, stored as its difference from the level's start.

use strum::Display;

use super::{changes::BoardChanges, trail::DogTrail};
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameOutcome {
    Playing,
    Won,
    Lost,
}

/// One moment of a game. It stays small in a large maze, so undo and the solver can keep many.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameState {
    pub(super) player: Cell,
    pub(super) rescuer: Cell,
    /// `None` if there is no guard, or once it has fallen into a trap.
    pub(super) guard: Option<Cell>,
    /// Empty for the robot.
    pub(super) trail: DogTrail,
    pub(super) outcome: GameOutcome,
    pub(super) changes: BoardChanges,
}

impl GameState {
    pub(crate) fn player(&self) -> Cell {
        self.player
    }

    pub(crate) fn rescuer(&self) -> Cell {
        self.rescuer
    }

    pub(crate) fn guard(&self) -> Option<Cell> {
        self.guard
    }

    /// Whether the guard has stepped onto the player.
    pub(crate) fn is_caught(&self) -> bool {
        self.outcome == GameOutcome::Lost && self.guard == Some(self.player)
    }

    /// Where the player, the rescuer and the guard stand. With no guard, the player is there twice.
    pub(super) fn figures(&self) -> [Cell; 3] {
        [self.player, self.rescuer, self.guard.unwrap_or(self.player)]
    }

    pub(crate) fn outcome(&self) -> GameOutcome {
        self.outcome
    }
}
