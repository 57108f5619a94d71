//! One moment of a game, held as its difference from the level's start.

use std::sync::Arc;

use strum::Display;

use super::trail::Trail;
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Outcome {
    Playing,
    Won,
    Lost,
}

/// Its size follows what play has changed, not the size of the maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(super) player: Cell,
    pub(super) rescuer: Cell,
    /// None once a trap has used it up.
    pub(super) guard: Option<Cell>,
    /// Empty for the robot.
    pub(super) trail: Trail,
    pub(super) outcome: Outcome,
    pub(super) changes: Changes,
}

impl State {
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
        self.outcome == Outcome::Lost && self.guard == Some(self.player)
    }

    /// Where the player, the rescuer and the guard stand.
    pub(super) fn figures(&self) -> impl Iterator<Item = Cell> {
        [self.player, self.rescuer].into_iter().chain(self.guard)
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.outcome
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Change {
    /// A crate has left a cell that started with one, or stands on a cell that did not.
    Crate,
    /// A trap is filled, or a wall is breached.
    Cleared,
    Freed,
}

/// A sorted set, so that equal positions compare equal. States share it until one changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Changes(Arc<[(Change, Cell)]>);

impl Changes {
    pub(crate) fn has(&self, change: Change, cell: Cell) -> bool {
        self.0.binary_search(&(change, cell)).is_ok()
    }

    /// Adds the change, or takes it back if it is there.
    pub(crate) fn toggle(&mut self, change: Change, cell: Cell) {
        let (before, added, after) = match self.0.binary_search(&(change, cell)) {
            Ok(at) => (&self.0[..at], None, &self.0[at + 1..]),
            Err(at) => (&self.0[..at], Some((change, cell)), &self.0[at..]),
        };
        self.0 = before.iter().copied().chain(added).chain(after.iter().copied()).collect();
    }

    /// The cells with one kind of change.
    pub(crate) fn of(&self, change: Change) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(move |entry| entry.0 == change).map(|entry| entry.1)
    }

    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.0.iter().map(|entry| entry.1)
    }
}
