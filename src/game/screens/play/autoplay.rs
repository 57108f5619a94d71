//! Turns that are played with no key: a walk to a cell that was clicked, the waits that finish a
//! level, and moves that are only watched.

use std::collections::VecDeque;

use super::{PlayScreen, WaitOutcome};
use crate::game::kit::prelude::*;
use crate::rules::TurnHistory;

/// Slow enough to follow what each move does to the route.
const SECONDS_PER_SHOWN_MOVE: f32 = 0.45;
/// A shown solution rests before its first move and after its last.
const SECONDS_AT_REST: f32 = 1.2;
/// Time to see the route that the last move has made safe.
const SECONDS_BEFORE_FINISH: f32 = 0.5;
/// A walk and a finish are quick, since nothing is left to decide.
const SECONDS_PER_QUICK_TURN: f32 = 0.13;

/// What is watched in place of the user's own game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum WatchedMoves {
    BestSolution,
    /// The moves that are still to come. The last turn stays in view.
    Given(VecDeque<Move>),
}

pub(super) struct Watching {
    pub moves: WatchedMoves,
    pub own_game: TurnHistory,
}

/// A walk to a cell that was clicked.
#[derive(Debug, Default)]
pub(super) enum Walk {
    #[default]
    Standing,
    Going {
        target: Cell,
        steps: VecDeque<Direction>,
    },
    /// The next step would have lost the level.
    StoppedShort,
}

impl PlayScreen {
    /// Plays the next such turn if it is due, and says whether the user's own game has changed.
    pub(super) fn autoplay(&mut self, effects: &mut BoardEffects, kit: &mut KitServices) -> bool {
        if self.watching.is_some() {
            self.show_next_move(effects, kit);
            return false;
        }
        let is_walking = matches!(self.walk, Walk::Going { .. });
        if !is_walking
            && self.may_finish
            && self.waiting == WaitOutcome::Wins
            && self.is_waiting_best()
            && kit.clock.has_passed(self.last_turn, SECONDS_BEFORE_FINISH)
        {
            self.play_out();
        }
        let has_turn = (is_walking || self.waiting == WaitOutcome::PlayingOut) && !self.is_over();
        if !has_turn || !kit.clock.has_passed(self.last_turn, SECONDS_PER_QUICK_TURN) {
            return false;
        }
        if is_walking {
            self.walk_on(effects, kit);
        } else {
            self.take_turn(Move::Wait, effects, kit);
        }
        kit.clock.stay_awake();
        true
    }

    /// If a step would win sooner, a finish that played itself would cost the player their par.
    fn is_waiting_best(&self) -> bool {
        self.proof_from_here()
            .solution()
            .is_some_and(|moves| moves.iter().all(|&mv| mv == Move::Wait))
    }

    pub(super) fn play_out(&mut self) {
        (self.waiting, self.finish_began) = (WaitOutcome::PlayingOut, Some(self.turns()));
    }

    /// Takes the walk's next step, unless something has got in its way or it would lose.
    pub(super) fn walk_on(&mut self, effects: &mut BoardEffects, kit: &mut KitServices) {
        let Walk::Going { target, mut steps } = std::mem::take(&mut self.walk) else { return };
        let Some(step) = steps.pop_front().map(Move::Step) else { return };
        let after = self.puzzle.play(self.state(), step);
        if after.as_ref().is_some_and(|it| it.outcome() == GameOutcome::Lost) {
            self.walk = Walk::StoppedShort;
            return kit.play(SoundEffect::Bump);
        }
        self.take_turn(step, effects, kit);
        if after.is_some() && !steps.is_empty() && !self.is_over() {
            self.walk = Walk::Going { target, steps };
        }
    }

    fn show_next_move(&mut self, effects: &mut BoardEffects, kit: &mut KitServices) {
        let turns = self.turns();
        let next = match self.watching.as_ref().map(|it| &it.moves) {
            Some(WatchedMoves::Given(moves)) if !moves.is_empty() && !self.is_over() => {
                moves.front().copied()
            }
            Some(WatchedMoves::BestSolution) if self.proof.verdict().is_some() => {
                self.proof.solution().and_then(|moves| moves.get(turns).copied())
            }
            _ => return,
        };
        let seconds =
            if turns == 0 || next.is_none() { SECONDS_AT_REST } else { SECONDS_PER_SHOWN_MOVE };
        if !kit.clock.has_passed(self.last_turn, seconds) {
            return;
        }
        if let Some(Watching { moves: WatchedMoves::Given(moves), .. }) = &mut self.watching {
            moves.pop_front();
        }
        match next {
            Some(next) => self.take_turn(next, effects, kit),
            None => self.stop_watching(kit),
        }
        kit.clock.stay_awake();
    }

    pub(super) fn watch(&mut self, moves: WatchedMoves, kit: &KitServices) {
        let own_game = std::mem::replace(&mut self.history, TurnHistory::new(self.puzzle.start()));
        self.watching = Some(Watching { moves, own_game });
        self.recompute(kit);
    }

    pub(super) fn stop_watching(&mut self, kit: &KitServices) {
        if let Some(Watching { own_game, .. }) = self.watching.take() {
            self.history = own_game;
            self.recompute(kit);
            self.last_turn = Timestamp::default();
        }
    }

    /// The user's game, even while another is watched.
    pub(super) fn own_game(&self) -> &TurnHistory {
        self.watching.as_ref().map_or(&self.history, |it| &it.own_game)
    }
}
