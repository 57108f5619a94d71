//! Turns, undo, hints and the replay of the best solution.

use bevy::prelude::*;

use super::{
    Play, ending,
    sight::{Event, Sight},
};
use crate::{
    format::share::Shared,
    game::{
        action::{Action, Actions},
        board::{BoardCamera, Effects, Glide, centre},
        editor,
        input::Touching,
        open::Origin,
        proof::Proof,
        screen::{Shell, Top},
        sound::Cue,
        storage::Live,
        ui::Icon,
    },
    maze::Direction,
    rules::{History, Move, Outcome, Verdict},
    theme::Sprite,
};

const SECONDS_A_SHOWN_MOVE: f32 = 0.38;

pub(super) fn apply(
    screen: Top<(&mut Play, &mut Effects, &mut BoardCamera, &Origin, Option<&Live>)>,
    actions: Res<Actions>,
    mut shell: Shell,
) {
    let (mut play, mut effects, mut camera, origin, live) = screen.into_inner();
    for action in actions.iter() {
        let wanted = match *action {
            Action::Move(way) => Some(play.heading(way)),
            Action::Breach(way) => Some(Move::Breach(way)),
            Action::Wait => Some(Move::Wait),
            Action::Pointer(gesture) if gesture.phase == Touching::Up => {
                let way = gesture.steer(centre(play.state().player()));
                Some(way.map_or(Move::Wait, |way| play.heading(way)))
            }
            _ => None,
        };
        if let Some(wanted) = wanted.filter(|_| play.set_aside.is_none()) {
            play.take_turn(wanted, &mut effects, &mut shell);
            camera.follow(play.state().player());
        }
        match action {
            Action::Undo => play.travel(|history| _ = history.undo(), &mut shell),
            Action::Redo => play.travel(|history| _ = history.redo(), &mut shell),
            Action::Restart => play.travel(History::rewind, &mut shell),
            Action::Hint => play.wants_hint ^= true,
            Action::ArmBreach => {
                play.armed = !play.armed && play.puzzle.breaches_left(play.state()) > 0;
            }
            Action::ToggleFog => shell.store.adjust(|settings| settings.fog ^= true),
            Action::WatchSolution => play.toggle_solution(&shell),
            Action::Next => ending::go_on(origin, &mut shell),
            Action::OpenEditor => editor::edit(play.level(), origin, live, &mut shell),
            Action::Share => shell.share(&Shared::Level(play.level().clone())),
            _ => {}
        }
    }
}

pub(super) fn advance(screen: Top<(&mut Play, &mut Effects)>, mut shell: Shell) {
    let (mut play, mut effects) = screen.into_inner();
    play.proof.advance();
    if let Some(outlook) = &mut play.outlook {
        outlook.advance();
    }
    if play.set_aside.is_some() && play.proof.verdict().is_some() {
        let next = play.proof.solution().and_then(|moves| moves.get(play.turns()).copied());
        let resting = play.turns() == 0 || next.is_none();
        if shell.clock.has_passed(play.last_turn, if resting { 1.2 } else { SECONDS_A_SHOWN_MOVE })
        {
            match next {
                Some(next) => play.take_turn(next, &mut effects, &mut shell),
                None => play.toggle_solution(&shell),
            }
            shell.clock.stay_awake();
        }
    }
    let (player, rescuer) = (play.state().player(), play.state().rescuer());
    play.player.aim(player, Glide::QUICK, &shell.clock);
    play.rescuer.aim(rescuer, Glide::QUICK, &shell.clock);
}

impl Play {
    /// A level that opens by showing its best solution.
    pub fn solving(mut self, shell: &Shell) -> Self {
        self.toggle_solution(shell);
        self
    }

    fn heading(&self, way: Direction) -> Move {
        let breaches = self.armed && self.puzzle.play(self.state(), Move::Breach(way)).is_some();
        if breaches { Move::Breach(way) } else { Move::Step(way) }
    }

    fn take_turn(&mut self, wanted: Move, effects: &mut Effects, shell: &mut Shell) {
        let Some(state) = self.puzzle.play(self.state(), wanted) else {
            if let (Move::Step(way) | Move::Breach(way), false) = (wanted, self.is_over()) {
                self.player.bump(way, &shell.clock);
                shell.play(Cue::Bump);
            }
            return;
        };
        self.sight = Sight::of(&self.puzzle, &state, Some((self.state(), &self.sight)));
        // What was proven before the move often still holds after it.
        self.outlook = Some(match self.outlook().verdict() {
            Some(Verdict::Unwinnable) => Proof::Done(Verdict::Unwinnable),
            Some(Verdict::Winnable(moves)) if moves.first() == Some(&wanted) => {
                Proof::Done(Verdict::Winnable(moves[1..].to_vec()))
            }
            _ => Proof::start(self.puzzle.clone(), state.clone()),
        });
        self.history.push(wanted, state);
        self.begin_turn(shell);
        self.announce(effects, shell);
    }

    /// Moves through the history.
    fn travel(&mut self, go: impl FnOnce(&mut History), shell: &mut Shell) {
        let turns = self.turns();
        if self.set_aside.is_none() {
            go(&mut self.history);
        }
        if self.turns() != turns {
            self.look_afresh(shell);
            shell.play(Cue::Undo);
        }
    }

    fn toggle_solution(&mut self, shell: &Shell) {
        if let Some(own) = self.set_aside.take() {
            self.history = own;
            self.look_afresh(shell);
            self.last_turn = default();
        } else {
            let start = History::new(self.puzzle.start());
            self.set_aside = Some(std::mem::replace(&mut self.history, start));
            self.look_afresh(shell);
        }
    }

    fn look_afresh(&mut self, shell: &Shell) {
        self.sight = Sight::of(&self.puzzle, self.state(), None);
        self.outlook =
            (self.turns() > 0).then(|| Proof::start(self.puzzle.clone(), self.state().clone()));
        self.begin_turn(shell);
    }

    fn begin_turn(&mut self, shell: &Shell) {
        (self.wants_hint, self.armed, self.pushed, self.score) = (false, false, None, None);
        self.last_turn = shell.clock.now();
        self.dirty.mark_all();
    }

    /// Sets off the sounds and effects of the turn that was just played.
    fn announce(&mut self, effects: &mut Effects, shell: &mut Shell) {
        let mut cue = if self.sight.rerouted.is_some() { Cue::Replan } else { Cue::Step };
        let mut source = self.state().rescuer();
        for &event in self.sight.events.iter().rev() {
            cue = match event {
                Event::Gate { cell, .. } => {
                    source = cell;
                    Cue::Gate
                }
                Event::Pushed { from, to } => {
                    let mut glide = Glide::at(from);
                    glide.aim(to, Glide::QUICK, &shell.clock);
                    self.pushed = Some((to, glide));
                    Cue::Push
                }
                Event::Filled(cell) | Event::Breached(cell) => {
                    effects.burst(Sprite::Rubble, cell, &shell.clock);
                    Cue::Crash
                }
                Event::Freed(cell) => {
                    effects.burst(Sprite::Star, cell, &shell.clock);
                    Cue::Rescue
                }
            };
        }
        if self.sight.rerouted.is_some() || cue == Cue::Gate {
            effects.ripple(source, &shell.clock);
        }
        match self.state().outcome() {
            Outcome::Playing => shell.play(cue),
            Outcome::Won => {
                let hero =
                    if self.is_race() { self.state().player() } else { self.state().rescuer() };
                effects.burst(Sprite::Star, hero, &shell.clock);
                shell.play(Cue::Win);
            }
            Outcome::Lost => {
                effects.burst(Icon::Close, self.state().rescuer(), &shell.clock);
                shell.play(Cue::Lose);
            }
        }
    }
}
