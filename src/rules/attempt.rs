//! Moves played from a level's start, with every state on the way.

use super::{GameEnding, GameState, Move, Puzzle, TurnHistory};

#[derive(Clone, Debug)]
pub(crate) struct Attempt<'a> {
    pub puzzle: &'a Puzzle,
    history: TurnHistory,
}

impl<'a> Attempt<'a> {
    /// As in play, a move that is illegal or comes after the end takes no turn.
    pub(crate) fn new(puzzle: &'a Puzzle, moves: &[Move]) -> Self {
        Self { puzzle, history: TurnHistory::from_moves(puzzle, moves) }
    }

    /// The start, and the state after each turn.
    pub(crate) fn states(&self) -> &[GameState] {
        self.history.states()
    }

    /// The moves that took a turn.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.history.moves()
    }

    pub(crate) fn ending(&self) -> GameEnding {
        GameEnding::of(self.puzzle, self.history.current())
    }
}
