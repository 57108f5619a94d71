//! What happens if the player does nothing more.

use super::planner::{MAX_WORK, RoutePlanner};
use super::{GameOutcome, GameState, Move, Puzzle};

/// A game of nothing but waits, which can be paused.
#[derive(Debug)]
pub(super) struct WaitingGame {
    planner: RoutePlanner,
    state: GameState,
    saved: GameState,
    waits: u64,
}

impl WaitingGame {
    pub(super) fn new(from: GameState) -> Self {
        Self { planner: RoutePlanner::default(), saved: from.clone(), state: from, waits: 0 }
    }

    /// Whether waiting wins. It pauses with `None` before its [work](RoutePlanner::work) passes
    /// `most_work`.
    pub(super) fn play(&mut self, puzzle: &Puzzle, most_work: u64) -> Option<bool> {
        while self.state.outcome == GameOutcome::Playing && !puzzle.mode().is_contest() {
            if self.planner.work_done() + puzzle.level().maze.size().area() as u64 > most_work {
                return None;
            }
            puzzle.take_turn(&mut self.state, Move::Wait, &mut self.planner);
            self.waits += 1;
            // A rescuer can walk on and off a plate for ever. Brent's method finds such a loop: it
            // compares each state with a saved one, which it replaces at every power of two.
            if self.state == self.saved {
                break;
            } else if self.waits.is_power_of_two() {
                self.saved = self.state.clone();
            }
        }
        Some(self.state.outcome == GameOutcome::Won)
    }
}

/// Whether waiting wins from a state. None if that takes more work than this, or than the solver does.
pub(crate) fn waiting_wins(puzzle: &Puzzle, from: &GameState, most_work: u64) -> Option<bool> {
    WaitingGame::new(from.clone()).play(puzzle, most_work.min(MAX_WORK))
}

/// Whether a player who never moves wins. Past the solver's limits, the answer is no.
pub(crate) fn won_by_waiting(puzzle: &Puzzle) -> bool {
    waiting_wins(puzzle, &puzzle.start(), MAX_WORK) == Some(true)
}
