//! One turn: the player moves, then the rescuer takes a step, and then the guard two.

use super::{Move, Outcome, Puzzle, State, planner::Planner, state::Change};
use crate::maze::{Cell, Direction, Tile};

/// A turn, with the states inside it, for whoever shows or explains it.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    /// What the rescuer saw, after the player's move.
    pub seen: State,
    /// The cells that the guard stepped into.
    pub guard_steps: Vec<Cell>,
    pub after: State,
}

impl Puzzle {
    /// The state after one turn; `None` if the move is illegal or the game is over.
    pub(crate) fn play(&self, state: &State, mv: Move) -> Option<State> {
        self.play_with(state, mv, &mut Planner::default())
    }

    /// As [`Self::play`], told in full.
    pub(crate) fn turn(&self, state: &State, mv: Move) -> Option<Turn> {
        let seen = self.move_player(state, mv)?;
        let (mut after, mut guard_steps) = (seen.clone(), Vec::new());
        self.move_rescuer(&mut after, &mut Planner::default());
        self.move_guard(&mut after, |cell| guard_steps.push(cell));
        Some(Turn { seen, guard_steps, after })
    }

    /// The state after these moves from the start, and how many of them took a turn.
    #[cfg(test)]
    pub(crate) fn replay(&self, moves: &[Move]) -> (State, usize) {
        self.replay_noting(moves, |_| ())
    }

    /// The same, and tells `illegal` the index of each move that is refused before the end.
    pub(crate) fn replay_noting(
        &self,
        moves: &[Move],
        mut illegal: impl FnMut(usize),
    ) -> (State, usize) {
        let (mut planner, mut state, mut turns) = (Planner::default(), self.start(), 0);
        for (index, &mv) in moves.iter().enumerate() {
            match self.play_with(&state, mv, &mut planner) {
                Some(next) => (state, turns) = (next, turns + 1),
                None if state.outcome() == Outcome::Playing => illegal(index),
                None => break,
            }
        }
        (state, turns)
    }

    pub(super) fn play_with(
        &self,
        state: &State,
        mv: Move,
        planner: &mut Planner,
    ) -> Option<State> {
        let mut next = self.move_player(state, mv)?;
        self.move_rescuer(&mut next, planner);
        self.move_guard(&mut next, |_| ());
        Some(next)
    }

    fn move_rescuer(&self, state: &mut State, planner: &mut Planner) {
        if state.outcome == Outcome::Playing
            && let Some(cell) = planner.next_step(self, state)
        {
            state.rescuer = cell;
            if self.mode().has_pieces() && self.tile(state, cell) == Tile::Trap {
                state.outcome = Outcome::Lost;
            } else {
                self.rescuer_arrives(state);
                planner.renew_trail(self, state);
            }
        }
    }

    pub(super) fn move_player(&self, state: &State, mv: Move) -> Option<State> {
        if state.outcome != Outcome::Playing {
            return None;
        }
        let mut next = match mv {
            Move::Wait => return Some(state.clone()),
            // As for the rescuer, no route leads out of a start that is a wall.
            _ if self.is_solid(state, state.player) => return None,
            Move::Step(direction) => self.step(state, direction)?,
            Move::Breach(direction) => self.breach(state, direction)?,
        };
        self.player_arrives(&mut next);
        Some(next)
    }

    fn step(&self, state: &State, direction: Direction) -> Option<State> {
        let size = self.level().maze.size();
        let ahead = size.step(state.player, direction)?;
        let changes = if self.has_crate(state, ahead) && !self.is_occupied(state, ahead) {
            let behind = size.step(ahead, direction)?;
            if self.is_solid(state, behind) || self.is_occupied(state, behind) {
                return None;
            }
            let fills = self.tile(state, behind) == Tile::Trap;
            let mut changes = state.changes.clone();
            changes.toggle(Change::Crate, ahead);
            changes.toggle(if fills { Change::Cleared } else { Change::Crate }, behind);
            changes
        } else {
            let mode = self.mode();
            let refused = (mode.player_blocks() && ahead == state.rescuer)
                || state.guard == Some(ahead)
                || (!mode.player_frees() && self.has_hostage(state, ahead))
                || (mode.has_pieces() && self.tile(state, ahead) == Tile::Trap);
            if refused || self.is_solid(state, ahead) {
                return None;
            }
            state.changes.clone()
        };
        Some(State { player: ahead, changes, trail: state.trail.clone(), ..*state })
    }

    fn breach(&self, state: &State, direction: Direction) -> Option<State> {
        let ahead = self.level().maze.size().step(state.player, direction)?;
        (self.breaches_left(state) > 0 && self.is_solid(state, ahead)).then(|| {
            let mut changes = state.changes.clone();
            changes.toggle(Change::Cleared, ahead);
            State { player: ahead, changes, trail: state.trail.clone(), ..*state }
        })
    }

    /// Whether anyone but the player is there.
    pub(super) fn is_occupied(&self, state: &State, cell: Cell) -> bool {
        cell == state.rescuer || state.guard == Some(cell) || self.has_hostage(state, cell)
    }

    pub(super) fn player_arrives(&self, state: &mut State) {
        if self.mode().player_frees() {
            self.free(state, state.player, Outcome::Won);
        }
    }

    pub(super) fn rescuer_arrives(&self, state: &mut State) {
        self.free(state, state.rescuer, Outcome::Lost);
    }

    /// Frees the hostage on `cell`, if any. The first decides a race; otherwise the last wins.
    fn free(&self, state: &mut State, cell: Cell, race_outcome: Outcome) {
        if !self.has_hostage(state, cell) || self.is_solid(state, cell) {
            return;
        }
        state.changes.toggle(Change::Freed, cell);
        if self.mode().is_contest() {
            state.outcome = race_outcome;
        } else if state.changes.of(Change::Freed).count() == self.level().maze.hostages.len() {
            state.outcome = Outcome::Won;
        }
    }
}
