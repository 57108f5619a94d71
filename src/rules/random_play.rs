//! Measures how easily a level is won by chance: 1,000 games of 300 random moves each, with no undo.

use super::{GameOutcome, GameState, Move, Puzzle, planner::RoutePlanner};
use crate::maze::{Level, generate::SeededRng};

const GAMES: usize = 1000;
const KEYS: usize = 300;
/// What a turn counts as, besides the planner's work. A key after the end of a game counts as 1.
const WORK_PER_TURN: u64 = 16;
/// This much work takes about as long as one step of a [`LevelAnalyser`](super::LevelAnalyser).
const WORK_PER_STEP: u64 = 16_384;

/// The random games. They are played a little at a time, so that the window does not freeze.
#[derive(Debug)]
pub(crate) struct RandomPlay {
    puzzle: Puzzle,
    planner: RoutePlanner,
    dice: SeededRng,
    state: GameState,
    /// The number of moves in all the games so far.
    keys: usize,
    wins: usize,
}

impl RandomPlay {
    pub(crate) fn new(level: &Level) -> Self {
        let puzzle = Puzzle::new(level);
        let (planner, dice, state) =
            (RoutePlanner::default(), SeededRng::new(0, 0), puzzle.start());
        Self { puzzle, planner, dice, state, keys: 0, wins: 0 }
    }

    /// The number of games won so far.
    pub(crate) fn wins(&self) -> usize {
        self.wins
    }

    /// Plays a little, and says whether all the games are over.
    pub(crate) fn step(&mut self) -> bool {
        let (mut work, pause_at) = (0, self.planner.work_done() + WORK_PER_STEP);
        while self.keys < GAMES * KEYS && self.planner.work_done() + work < pause_at {
            work += if self.state.outcome == GameOutcome::Playing { WORK_PER_TURN } else { 1 };
            self.puzzle.take_turn(
                &mut self.state,
                self.dice.pick(Move::WITHOUT_BREACHES),
                &mut self.planner,
            );
            self.keys += 1;
            if self.keys.is_multiple_of(KEYS) {
                self.wins += usize::from(self.state.outcome == GameOutcome::Won);
                self.state = self.puzzle.start();
            }
        }
        self.keys == GAMES * KEYS
    }
}
