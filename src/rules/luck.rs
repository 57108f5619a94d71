//! How often chance wins a level: in how many of a thousand games 300 random keys do, with no undo.

use super::{Move, Outcome, Puzzle, State, planner::Planner};
use crate::maze::{Level, generate::Dice};

const GAMES: usize = 1000;
const KEYS: usize = 300;
/// What a turn counts as, besides the planner's work. A key after the end of a game counts as 1.
const WORK_A_TURN: u64 = 16;
/// As long as a step of a [`Trial`](super::Trial) takes.
const WORK_A_STEP: u64 = 16_384;

/// The games, which can be paused.
#[derive(Debug)]
pub(crate) struct Luck {
    puzzle: Puzzle,
    planner: Planner,
    dice: Dice,
    state: State,
    /// In all the games so far.
    keys: usize,
    wins: usize,
}

impl Luck {
    pub(crate) fn of(level: &Level) -> Self {
        let puzzle = Puzzle::new(level);
        let (planner, dice, state) = (Planner::default(), Dice::new(0, 0), puzzle.start());
        Self { puzzle, planner, dice, state, keys: 0, wins: 0 }
    }

    /// So far.
    pub(crate) fn wins(&self) -> usize {
        self.wins
    }

    /// Plays a little, and says whether all the games are over.
    pub(crate) fn step(&mut self) -> bool {
        let (mut work, pause_at) = (0, self.planner.work() + WORK_A_STEP);
        while self.keys < GAMES * KEYS && self.planner.work() + work < pause_at {
            work += if self.state.outcome == Outcome::Playing { WORK_A_TURN } else { 1 };
            self.puzzle.take_turn(&mut self.state, self.dice.pick(Move::PLAIN), &mut self.planner);
            self.keys += 1;
            if self.keys.is_multiple_of(KEYS) {
                self.wins += usize::from(self.state.outcome == Outcome::Won);
                self.state = self.puzzle.start();
            }
        }
        self.keys == GAMES * KEYS
    }
}
