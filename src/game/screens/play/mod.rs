//! Escort and Race: levels that are played turn by turn, against a par.

mod bookmark;
mod controls;
mod keys;
mod message;
mod paint;
mod summary;
mod tie;
mod turns;
mod view;
mod win;

use std::sync::Arc;

use bevy::prelude::*;
use summary::TurnSummary;

use super::open::{Open, Origin, Start};
use crate::{
    format::edition_of,
    game::kit::{
        Kit, Phase,
        action::ScreenCommand,
        board::{DirtyCells, Glide},
        clock::Timestamp,
        jobs::{Proof, SMALL_AREA},
        keys::shortcuts::RESTART,
    },
    library::{Par, Score},
    maze::{Cell, Direction, Level, Mode},
    rules::{History, Move, Outcome, Puzzle, State, parse_moves},
};

pub(crate) fn plugin(app: &mut App) {
    // A win is recorded after the proofs advance, since its stars may wait for the par.
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::mark)
        .add_observer(bookmark::resume)
        .add_observer(open)
        .add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, (controls::advance, win::record).chain().in_set(Phase::Advance))
        .add_systems(Update, view::show.in_set(Phase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Wait,
    /// Waits until the level is won.
    PlayOut,
    Breach(Direction),
    ArmBreach,
    Restart,
    Hint,
    ToggleFog,
    WatchSolution,
    /// On from a win.
    Next,
    Edit,
}

impl ScreenCommand for Command {
    fn keeps_the_page(&self) -> bool {
        *self == Self::Wait
    }

    fn repeats(&self) -> bool {
        *self == Self::Wait
    }
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Level { level, file, origin, start } = &*open
        && level.header.mode.has_turns()
    {
        let mut play = Play::new(level);
        if *start == Start::Solving {
            play.toggle_solution(&kit);
        } else if play.is_resumable(origin) {
            play.take_up(&kit.attempts.moves(&play.edition), &kit);
            if play.turns() > 0 {
                let restart = kit.keys.name(RESTART);
                kit.notices.say(format!("Back where you left off. {restart} starts again."));
            }
        }
        let origin = origin.opening(file.as_ref(), &mut kit);
        kit.push((play, origin), file.clone());
    }
}

/// How much help is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hint {
    None,
    /// The level's own words.
    Words,
    Move,
}

/// Whether the level is won if the player does nothing more.
#[derive(Clone, Copy, PartialEq)]
enum Waiting {
    /// The end is too far off to see.
    Unknown,
    Fails,
    Wins,
    PlayingOut,
}

#[derive(Component)]
pub(crate) struct Play {
    puzzle: Arc<Puzzle>,
    edition: String,
    history: History,
    summary: TurnSummary,
    /// From the start: it gives the par and the best solution.
    proof: Proof,
    /// From where play stands, unless that is the start: it gives hints and the warning.
    proof_from_here: Option<Proof>,
    waiting: Waiting,
    hint: Hint,
    has_read_the_hint: bool,
    /// The next move into a wall breaches it.
    armed: bool,
    /// While the best solution plays, the user's own game waits here.
    set_aside: Option<History>,
    /// The score of the win that is showing, with the par that it was recorded against.
    score: Option<(Score, Par)>,
    last_turn: Timestamp,
    player: Glide,
    rescuer: Glide,
    guard: Glide,
    pushed: Option<(Cell, Glide)>,
    dirty: DirtyCells,
}

impl Play {
    fn new(level: &Level) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        let start = puzzle.start();
        Self {
            summary: TurnSummary::of(&puzzle, &start),
            proof: Proof::start(puzzle.clone(), start.clone()),
            proof_from_here: None,
            waiting: Waiting::check(&puzzle, &start),
            hint: Hint::None,
            has_read_the_hint: false,
            edition: edition_of(level),
            armed: false,
            set_aside: None,
            score: None,
            last_turn: default(),
            player: Glide::at(start.player()),
            rescuer: Glide::at(start.rescuer()),
            guard: Glide::at(start.guard().unwrap_or_default()),
            pushed: None,
            dirty: default(),
            history: History::new(start),
            puzzle,
        }
    }

    /// Each move is a search to play again, which on a large maze would hold up the window.
    fn is_resumable(&self, origin: &Origin) -> bool {
        origin.is_resumable() && self.level().maze.size().area() <= SMALL_AREA
    }

    /// Plays the moves of an earlier visit, which can then be undone.
    fn take_up(&mut self, moves: &str, kit: &Kit) {
        for wanted in parse_moves(moves).unwrap_or_default() {
            if let Some(state) = self.puzzle.play(self.state(), wanted) {
                self.history.push(wanted, state);
            }
        }
        if self.turns() > 0 {
            self.look_afresh(kit);
        }
    }

    pub(crate) fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub(crate) fn state(&self) -> &State {
        self.history.current()
    }

    pub(crate) fn turns(&self) -> usize {
        self.history.turns()
    }

    /// The rescuer's steps so far.
    pub(crate) fn walked(&self) -> usize {
        let states = self.history.states();
        states.windows(2).filter(|pair| pair[0].rescuer() != pair[1].rescuer()).count()
    }

    fn is_over(&self) -> bool {
        self.state().outcome() != Outcome::Playing
    }

    fn mode(&self) -> Mode {
        self.puzzle.mode()
    }

    fn par(&self) -> Par {
        Par::of(self.level(), self.proof.verdict())
    }

    fn proof_from_here(&self) -> &Proof {
        self.proof_from_here.as_ref().unwrap_or(&self.proof)
    }

    fn best_move(&self) -> Option<Move> {
        self.proof_from_here().solution()?.first().copied()
    }
}
