//! Escort and Race: levels that are played turn by turn, against a par.

mod controls;
mod ending;
mod paint;
mod sight;
mod tie;
mod view;

use std::sync::Arc;

use bevy::prelude::*;
use sight::Sight;

use super::{
    Phase,
    board::{DirtyCells, Glide},
    clock::Moment,
    proof::Proof,
    storage::Best,
};
use crate::{
    maze::{Cell, Level, Mode},
    rules::{History, Move, Outcome, Puzzle, State},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, (controls::advance, ending::record).chain().in_set(Phase::Advance))
        .add_systems(Update, view::show.in_set(Phase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(Phase::Paint));
}

#[derive(Component)]
pub struct Play {
    puzzle: Arc<Puzzle>,
    history: History,
    sight: Sight,
    /// From the start: it gives the par and the best solution.
    proof: Proof,
    /// From where play stands, unless that is the start: it gives hints and the warning.
    outlook: Option<Proof>,
    wants_hint: bool,
    /// The next move into a wall breaches it.
    armed: bool,
    /// While the best solution plays, the user's own game waits here.
    set_aside: Option<History>,
    /// The score of the win that is showing, once it has been recorded.
    score: Option<Best>,
    last_turn: Moment,
    player: Glide,
    rescuer: Glide,
    pushed: Option<(Cell, Glide)>,
    dirty: DirtyCells,
}

impl Play {
    pub fn new(level: &Level) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        let start = puzzle.start();
        Self {
            sight: Sight::of(&puzzle, &start, None),
            proof: Proof::start(puzzle.clone(), start.clone()),
            outlook: None,
            wants_hint: false,
            armed: false,
            set_aside: None,
            score: None,
            last_turn: default(),
            player: Glide::at(start.player()),
            rescuer: Glide::at(start.rescuer()),
            pushed: None,
            dirty: default(),
            history: History::new(start),
            puzzle,
        }
    }

    pub fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub fn state(&self) -> &State {
        self.history.current()
    }

    pub fn turns(&self) -> usize {
        self.history.turns()
    }

    /// The rescuer's steps so far.
    pub fn walked(&self) -> usize {
        let states = self.history.states();
        states.windows(2).filter(|pair| pair[0].rescuer() != pair[1].rescuer()).count()
    }

    fn is_over(&self) -> bool {
        self.state().outcome() != Outcome::Playing
    }

    fn is_race(&self) -> bool {
        self.level().header.mode == Mode::Race
    }

    /// The proven par, and until it is proven, the file's word.
    fn par(&self) -> Option<u32> {
        self.proof.solution().map(|moves| moves.len() as u32).or(self.level().header.par)
    }

    fn outlook(&self) -> &Proof {
        self.outlook.as_ref().unwrap_or(&self.proof)
    }

    fn best_move(&self) -> Option<Move> {
        self.outlook().solution()?.first().copied()
    }
}
