//! Taking a turn or moving through the history, with the proofs, sounds and effects that follow.

use bevy::prelude::default;

use super::{
    Play, PlayHint, WaitOutcome,
    summary::{TurnEvent, TurnSummary},
};
use crate::{
    game::kit::{
        Kit,
        board::{Effects, Glide},
        jobs::Proof,
        sound::Cue,
        ui::Icon,
    },
    rules::{History, Move, Outcome, Puzzle, State, Verdict, waiting_wins},
    theme::Sprite,
};

/// The limit on looking ahead for a win by waiting. It is a few milliseconds of searching.
const MAX_LOOKAHEAD_CELLS: u64 = 2_000_000;

impl WaitOutcome {
    pub(super) fn check(puzzle: &Puzzle, state: &State) -> Self {
        match waiting_wins(puzzle, state, MAX_LOOKAHEAD_CELLS) {
            Some(true) => Self::Wins,
            Some(false) => Self::Fails,
            None => Self::Unknown,
        }
    }
}

impl Play {
    pub(super) fn take_turn(&mut self, wanted: Move, effects: &mut Effects, kit: &mut Kit) {
        let Some(turn) = self.puzzle.turn(self.state(), wanted) else {
            if let (Move::Step(way) | Move::Breach(way), false) = (wanted, self.is_over()) {
                self.player.bump(way, &kit.clock);
                kit.play(Cue::Bump);
            }
            return;
        };
        self.summary = self.summary.after(&self.puzzle, self.state(), &turn);
        // What was proven before the move often still holds after it.
        self.proof_from_here = Some(match self.proof_from_here().verdict() {
            Some(Verdict::Unwinnable) => Proof::Done(Verdict::Unwinnable),
            Some(Verdict::Winnable(moves)) if moves.first() == Some(&wanted) => {
                Proof::Done(Verdict::Winnable(moves[1..].to_vec()))
            }
            _ => Proof::start(self.puzzle.clone(), turn.after.clone()),
        });
        if wanted != Move::Wait || self.waiting == WaitOutcome::Unknown {
            self.waiting = WaitOutcome::check(&self.puzzle, &turn.after);
        }
        self.history.push(wanted, turn.after);
        self.begin_turn(kit);
        self.play_effects(effects, kit);
    }

    /// Undoes, redoes or restarts. It does nothing while the solution is shown.
    pub(super) fn move_in_history(&mut self, go: impl FnOnce(&mut History), kit: &mut Kit) {
        let turns = self.turns();
        if self.paused_game.is_none() {
            go(&mut self.history);
        }
        if self.turns() != turns {
            self.recompute(kit);
            kit.play(Cue::Undo);
        }
    }

    pub(super) fn toggle_solution(&mut self, kit: &Kit) {
        if let Some(own) = self.paused_game.take() {
            self.history = own;
            self.recompute(kit);
            self.last_turn = default();
        } else {
            let start = History::new(self.puzzle.start());
            self.paused_game = Some(std::mem::replace(&mut self.history, start));
            self.recompute(kit);
        }
    }

    pub(super) fn recompute(&mut self, kit: &Kit) {
        self.summary = TurnSummary::new(&self.puzzle, self.state());
        self.proof_from_here =
            (self.turns() > 0).then(|| Proof::start(self.puzzle.clone(), self.state().clone()));
        self.waiting = WaitOutcome::check(&self.puzzle, self.state());
        self.begin_turn(kit);
    }

    fn begin_turn(&mut self, kit: &Kit) {
        (self.hint, self.armed, self.pushed, self.score) = (PlayHint::None, false, None, None);
        self.last_turn = kit.clock.now();
        self.dirty.mark_all();
    }

    /// Sets off the sounds and effects of the turn that was just played.
    fn play_effects(&mut self, effects: &mut Effects, kit: &mut Kit) {
        let mut cue = if self.summary.rerouted.is_some() { Cue::Replan } else { Cue::Step };
        let mut source = self.state().rescuer();
        for &event in self.summary.events.iter().rev() {
            cue = match event {
                TurnEvent::Gate(cell) => {
                    source = cell;
                    Cue::Gate
                }
                TurnEvent::Pushed(from, to) => {
                    let mut glide = Glide::at(from);
                    glide.aim(to, Glide::QUICK, &kit.clock);
                    self.pushed = Some((to, glide));
                    Cue::Push
                }
                TurnEvent::TrapFilled(cell) | TurnEvent::Breached(cell) => {
                    effects.burst(Sprite::Rubble, cell, &kit.clock);
                    Cue::Crash
                }
                TurnEvent::Freed(cell) => {
                    effects.burst(Sprite::Star, cell, &kit.clock);
                    Cue::Rescue
                }
            };
        }
        if self.summary.rerouted.is_some() || cue == Cue::Gate {
            effects.ripple(source, &kit.clock);
        }
        let state = self.state();
        let cell = |is_player| if is_player { state.player() } else { state.rescuer() };
        match state.outcome() {
            Outcome::Playing => kit.play(cue),
            Outcome::Won => {
                effects.burst(Sprite::Star, cell(self.mode().is_contest()), &kit.clock);
                kit.play(Cue::Win);
            }
            Outcome::Lost => {
                effects.burst(Icon::Close, cell(state.is_caught()), &kit.clock);
                kit.play(Cue::Lose);
            }
        }
    }
}
