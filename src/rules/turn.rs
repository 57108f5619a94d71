//! One turn: the player moves, then the rescuer takes a step, and then the guard two.

use super::{GameOutcome, GameState, Move, Puzzle, changes::BoardChange, planner::RoutePlanner};
use crate::maze::{Cell, Direction, Mover, Tile};

/// A turn, with the states inside it, for whoever shows or explains it.
#[derive(Clone, Debug)]
pub(crate) struct TurnDetails {
    /// What the rescuer saw, after the player's move.
    pub seen: GameState,
    /// The cells that the guard stepped into.
    pub guard_steps: Vec<Cell>,
    pub after: GameState,
}

impl Puzzle {
    /// The moves that can ever be legal in this mode.
    pub(crate) fn moves(&self) -> &'static [Move] {
        if self.mode().has_breaches() { &Move::ALL } else { Move::WITHOUT_BREACHES }
    }

    /// The state after one turn; `None` if the move is illegal or the game is over.
    pub(crate) fn play(&self, state: &GameState, mv: Move) -> Option<GameState> {
        let mut next = state.clone();
        self.take_turn(&mut next, mv, &mut RoutePlanner::default()).then_some(next)
    }

    /// As [`Self::play`], but it also returns the states inside the turn.
    pub(crate) fn turn(&self, state: &GameState, mv: Move) -> Option<TurnDetails> {
        let mut seen = state.clone();
        self.move_player(&mut seen, mv).then_some(())?;
        let (mut after, mut guard_steps) = (seen.clone(), Vec::new());
        self.move_rescuer(&mut after, &mut RoutePlanner::default());
        self.move_guard(&mut after, |cell| guard_steps.push(cell));
        Some(TurnDetails { seen, guard_steps, after })
    }

    /// The state after these moves from the start, and how many of them took a turn.
    #[cfg(test)]
    pub(crate) fn replay(&self, moves: &[Move]) -> (GameState, usize) {
        self.replay_reporting_illegal(moves, |_| ())
    }

    /// Plays moves from the start, and returns the state and the number of turns. It calls
    /// `illegal` with the index of each move that is refused before the game ends.
    pub(crate) fn replay_reporting_illegal(
        &self,
        moves: &[Move],
        mut illegal: impl FnMut(usize),
    ) -> (GameState, usize) {
        let (mut planner, mut state, mut turns) = (RoutePlanner::default(), self.start(), 0);
        for (index, &mv) in moves.iter().enumerate() {
            if state.outcome != GameOutcome::Playing {
                break;
            } else if self.take_turn(&mut state, mv, &mut planner) {
                turns += 1;
            } else {
                illegal(index);
            }
        }
        (state, turns)
    }

    /// Whether the move is legal. If it is not, the state stays as it is.
    #[inline]
    pub(super) fn take_turn(
        &self,
        state: &mut GameState,
        mv: Move,
        planner: &mut RoutePlanner,
    ) -> bool {
        if !self.move_player(state, mv) {
            return false;
        }
        planner.count_turn(state);
        self.move_rescuer(state, planner);
        // Most levels have no guard, and the call alone would slow the solver down.
        if state.guard.is_some() {
            self.move_guard(state, |_| ());
        }
        true
    }

    #[inline]
    fn move_rescuer(&self, state: &mut GameState, planner: &mut RoutePlanner) {
        if state.outcome == GameOutcome::Playing
            && let Some(cell) = planner.next_step(self, state)
        {
            self.step_off(state, state.rescuer);
            state.rescuer = cell;
            if self.mode().has_pieces() && self.tile(state, cell) == Tile::Trap {
                state.outcome = GameOutcome::Lost;
            } else {
                self.rescuer_arrives(state);
                planner.renew_trail(self, state);
            }
        }
    }

    /// The player's part of [`Self::take_turn`].
    #[inline]
    pub(super) fn move_player(&self, state: &mut GameState, mv: Move) -> bool {
        let ahead = match mv {
            _ if state.outcome != GameOutcome::Playing => None,
            Move::Wait => return true,
            // As for the rescuer, no route leads out of a start that is a wall.
            _ if state.player == self.level().maze.player && self.is_solid(state, state.player) => {
                None
            }
            Move::Step(direction) => self.prepare_step(state, direction),
            Move::Breach(direction) => self.breach(state, direction),
        };
        if let Some(ahead) = ahead {
            self.step_off(state, state.player);
            state.player = ahead;
            self.player_arrives(state);
        }
        ahead.is_some()
    }

    /// The cell that the player may step into, once any crate on it is pushed.
    #[inline]
    fn prepare_step(&self, state: &mut GameState, direction: Direction) -> Option<Cell> {
        let ahead = self.landing(state, Mover::Player, state.player, direction)?;
        if self.has_crate(state, ahead) && !self.is_occupied(state, ahead) {
            let behind = self.landing(state, Mover::Crate, ahead, direction)?;
            if self.has_crate(state, behind) || self.is_occupied(state, behind) {
                return None;
            }
            state.changes.toggle(BoardChange::Crate, ahead);
            if self.tile(state, behind) == Tile::Trap {
                self.replace_tile(state, behind, Tile::Floor);
            } else {
                state.changes.toggle(BoardChange::Crate, behind);
            }
            return Some(ahead);
        }
        (!self.stops_the_player(state, ahead)).then_some(ahead)
    }

    /// Whether a crate or a figure is on a cell, so that the player cannot simply step there.
    #[inline]
    pub(super) fn stops_the_player(&self, state: &GameState, cell: Cell) -> bool {
        self.has_crate(state, cell)
            || (self.mode().player_blocks_rescuer() && cell == state.rescuer)
            || state.guard == Some(cell)
            || (!self.mode().player_frees_hostages() && self.has_hostage(state, cell))
    }

    fn breach(&self, state: &mut GameState, direction: Direction) -> Option<Cell> {
        let ahead = self.level().maze.size().step(state.player, direction)?;
        (self.breaches_left(state) > 0 && self.is_solid(state, ahead)).then(|| {
            self.replace_tile(state, ahead, Tile::Floor);
            ahead
        })
    }

    /// Whether anyone but the player is there.
    #[inline]
    pub(super) fn is_occupied(&self, state: &GameState, cell: Cell) -> bool {
        cell == state.rescuer || state.guard == Some(cell) || self.has_hostage(state, cell)
    }

    pub(super) fn player_arrives(&self, state: &mut GameState) {
        if self.mode().player_frees_hostages() {
            self.free(state, state.player, GameOutcome::Won);
        }
    }

    pub(super) fn rescuer_arrives(&self, state: &mut GameState) {
        self.free(state, state.rescuer, GameOutcome::Lost);
    }

    /// Frees the hostage on `cell`, if any. The first decides a race; otherwise the last wins.
    #[inline]
    fn free(&self, state: &mut GameState, cell: Cell, race_outcome: GameOutcome) {
        if !self.has_hostage(state, cell) || self.is_solid(state, cell) {
            return;
        }
        state.changes.toggle(BoardChange::Freed, cell);
        if self.mode().is_contest() {
            state.outcome = race_outcome;
        } else if state.changes.count(BoardChange::Freed) == self.level().maze.hostages.len() {
            state.outcome = GameOutcome::Won;
        }
    }
}
