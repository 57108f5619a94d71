//! The turns of one attempt, with unlimited undo and redo.

use super::{GameState, Move, Puzzle, planner::RoutePlanner};

#[derive(Clone, Debug)]
pub(crate) struct TurnHistory {
    /// The start, then the state after each move. Those past `turns` are there for redo.
    states: Vec<GameState>,
    moves: Vec<Move>,
    turns: usize,
}

impl TurnHistory {
    pub(crate) fn new(start: GameState) -> Self {
        Self { states: vec![start], moves: Vec::new(), turns: 0 }
    }

    /// Plays moves from the start. One that is illegal, or comes after the end, takes no turn.
    pub(crate) fn from_moves(puzzle: &Puzzle, moves: &[Move]) -> Self {
        let (mut history, mut planner) = (Self::new(puzzle.start()), RoutePlanner::default());
        for &mv in moves {
            let mut next = history.current().clone();
            if puzzle.take_turn(&mut next, mv, &mut planner) {
                history.push(mv, next);
            }
        }
        history
    }

    pub(crate) fn current(&self) -> &GameState {
        &self.states[self.turns]
    }

    /// Records a turn, and forgets those that were undone.
    pub(crate) fn push(&mut self, mv: Move, state: GameState) {
        self.moves.truncate(self.turns);
        self.moves.push(mv);
        self.turns += 1;
        self.states.truncate(self.turns);
        self.states.push(state);
    }

    /// Takes a turn back, and says whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.turns -= usize::from(can);
        can
    }

    /// Plays an undone turn again, and says whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        let can = self.can_redo();
        self.turns += usize::from(can);
        can
    }

    /// Undoes every turn; redo plays them again.
    pub(crate) fn rewind(&mut self) {
        self.turns = 0;
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.turns > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.turns < self.moves.len()
    }

    pub(crate) fn turns(&self) -> usize {
        self.turns
    }

    /// The moves from the start to the current state.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.moves[..self.turns].to_vec()
    }

    /// The states from the start to the current one.
    pub(crate) fn states(&self) -> &[GameState] {
        &self.states[..=self.turns]
    }
}
