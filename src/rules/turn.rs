//! One turn: the player moves, then the rescuer takes a step.

use super::{Move, Outcome, Puzzle, State, planner::Planner, state::Change};
use crate::maze::{Cell, Direction, Tile};

impl Puzzle {
    /// The state after one turn; `None` if the move is illegal or the game is over.
    pub fn play(&self, state: &State, mv: Move) -> Option<State> {
        self.play_with(state, mv, &mut Planner::default())
    }

    /// The state after these moves from the start, and how many of them took a turn.
    pub(crate) fn replay(&self, moves: &[Move]) -> (State, usize) {
        let mut planner = Planner::default();
        moves.iter().fold((self.start(), 0), |(state, turns), &mv| {
            match self.play_with(&state, mv, &mut planner) {
                Some(next) => (next, turns + 1),
                None => (state, turns),
            }
        })
    }

    pub(super) fn play_with(
        &self,
        state: &State,
        mv: Move,
        planner: &mut Planner,
    ) -> Option<State> {
        let mut next = self.move_player(state, mv)?;
        if next.outcome == Outcome::Playing
            && let Some(cell) = planner.next_step(self, &next)
        {
            next.rescuer = cell;
            if self.mode().has_pieces() && self.tile(&next, cell) == Tile::Trap {
                next.outcome = Outcome::Lost;
            } else {
                self.rescuer_arrives(&mut next);
            }
        }
        Some(next)
    }

    /// The player's half of a turn.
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
                || (!mode.player_frees() && self.has_hostage(state, ahead))
                || (mode.has_pieces() && self.tile(state, ahead) == Tile::Trap);
            if refused || self.is_solid(state, ahead) {
                return None;
            }
            state.changes.clone()
        };
        Some(State { player: ahead, changes, ..*state })
    }

    fn breach(&self, state: &State, direction: Direction) -> Option<State> {
        let ahead = self.level().maze.size().step(state.player, direction)?;
        (self.breaches_left(state) > 0 && self.is_solid(state, ahead)).then(|| {
            let mut changes = state.changes.clone();
            changes.toggle(Change::Cleared, ahead);
            State { player: ahead, changes, ..*state }
        })
    }

    fn is_occupied(&self, state: &State, cell: Cell) -> bool {
        cell == state.rescuer || self.has_hostage(state, cell)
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
