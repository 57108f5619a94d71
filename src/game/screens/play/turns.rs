//! Taking a turn or moving through the history, with the proofs, sounds and effects that follow.

use super::summary::{TurnEvent, TurnSummary};
use super::{PlayHint, PlayScreen, WaitOutcome, Walk};
use crate::game::kit::prelude::*;
use crate::rules::{TurnHistory, waiting_wins};

/// The limit on looking ahead for a win by waiting. It is a few milliseconds of searching.
const MAX_LOOKAHEAD_CELLS: u64 = 2_000_000;

impl WaitOutcome {
    pub(super) fn check(puzzle: &Puzzle, state: &GameState) -> Self {
        match waiting_wins(puzzle, state, MAX_LOOKAHEAD_CELLS) {
            Some(true) => Self::Wins,
            Some(false) => Self::Fails,
            None => Self::Unknown,
        }
    }
}

impl PlayScreen {
    pub(super) fn take_turn(
        &mut self,
        wanted: Move,
        effects: &mut BoardEffects,
        kit: &mut KitServices,
    ) {
        let Some(turn) = self.puzzle.turn(self.state(), wanted) else {
            if let (Move::Step(way) | Move::Breach(way), false) = (wanted, self.is_over()) {
                self.player.bump(way, &kit.clock);
                kit.play(SoundEffect::Bump);
                self.live.say(self.spoken(kit.save.settings().fog).player_blocked(way));
            }
            return;
        };
        self.summary = self.summary.after(&self.puzzle, self.state(), &turn);
        // What was proven before the move often still holds after it.
        self.proof_from_here = Some(match self.proof_from_here().verdict() {
            Some(SolverVerdict::Unwinnable) => SolverJob::Done(SolverVerdict::Unwinnable),
            Some(SolverVerdict::Winnable(moves)) if moves.first() == Some(&wanted) => {
                SolverJob::Done(SolverVerdict::Winnable(moves[1..].to_vec()))
            }
            _ => SolverJob::start(self.puzzle.clone(), turn.after.clone()),
        });
        if wanted != Move::Wait || self.waiting == WaitOutcome::Unknown {
            self.finish_began = None;
            self.waiting = WaitOutcome::check(&self.puzzle, &turn.after);
        }
        let before = self.state().clone();
        self.history.push(wanted, turn.after.clone());
        self.begin_turn(kit);
        // A finish that plays itself is quicker than speech, so only its last turn is told.
        if self.waiting != WaitOutcome::PlayingOut || self.is_over() {
            self.live.say(self.spoken(false).turn(&self.puzzle, &before, wanted, &turn));
        }
        self.play_effects(effects, kit);
    }

    /// Undoes, redoes or restarts. It does nothing while the solution is shown.
    pub(super) fn move_in_history(
        &mut self,
        go: impl FnOnce(&mut TurnHistory),
        kit: &mut KitServices,
    ) {
        let turns = self.turns();
        if self.watching.is_none() {
            go(&mut self.history);
        }
        if self.turns() != turns {
            self.recompute(kit);
            kit.play(SoundEffect::Undo);
            self.live.say(self.spoken(false).jumped(turns, self.turns()));
        }
    }

    pub(super) fn recompute(&mut self, kit: &KitServices) {
        (self.walk, self.may_finish, self.finish_began) = (Walk::Standing, false, None);
        self.summary = TurnSummary::new(&self.puzzle, self.state());
        self.proof_from_here =
            (self.turns() > 0).then(|| SolverJob::start(self.puzzle.clone(), self.state().clone()));
        self.waiting = WaitOutcome::check(&self.puzzle, self.state());
        self.begin_turn(kit);
    }

    fn begin_turn(&mut self, kit: &KitServices) {
        (self.hint, self.armed, self.pushed, self.score) = (PlayHint::None, false, None, None);
        (self.last_turn, self.reading) = (kit.clock.now(), None);
        self.dirty.mark_all();
    }

    /// Sets off the sounds and effects of the turn that was just played.
    fn play_effects(&mut self, effects: &mut BoardEffects, kit: &mut KitServices) {
        let mut cue =
            if self.summary.rerouted.is_some() { SoundEffect::Replan } else { SoundEffect::Step };
        let mut source = self.state().rescuer();
        for &event in self.summary.events.iter().rev() {
            cue = match event {
                TurnEvent::Gate(cell) | TurnEvent::Leapt(cell) => {
                    source = cell;
                    SoundEffect::Gate
                }
                TurnEvent::Pushed(from, to) => {
                    let mut glide = FigureMotion::new(from);
                    glide.move_to(to, FigureMotion::STEP_SECONDS, &kit.clock);
                    self.pushed = Some((to, glide));
                    SoundEffect::Push
                }
                TurnEvent::TrapFilled(cell) | TurnEvent::Breached(cell) => {
                    effects.burst(Sprite::Rubble, cell, &kit.clock);
                    SoundEffect::Crash
                }
                TurnEvent::TileChanged(cell) => {
                    effects.burst(Sprite::Rubble, cell, &kit.clock);
                    SoundEffect::Push
                }
                TurnEvent::Freed(cell) => {
                    effects.burst(Sprite::Star, cell, &kit.clock);
                    SoundEffect::Rescue
                }
            };
        }
        if self.summary.rerouted.is_some() || cue == SoundEffect::Gate {
            effects.ripple(source, &kit.clock);
        }
        let state = self.state();
        let cell = |is_player| if is_player { state.player() } else { state.rescuer() };
        match state.outcome() {
            GameOutcome::Playing => kit.play(cue),
            GameOutcome::Won => {
                effects.burst(Sprite::Star, cell(self.mode().is_contest()), &kit.clock);
                kit.play(SoundEffect::Win);
            }
            GameOutcome::Lost => {
                effects.burst(Icon::Close, cell(state.is_caught()), &kit.clock);
                kit.play(SoundEffect::Lose);
            }
        }
    }
}
