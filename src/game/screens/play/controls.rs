//! Turns, undo, hints and the replay of the best solution.

use bevy::prelude::*;

use super::{
    Command, Play,
    summary::{Event, TurnSummary},
    win,
};
use crate::{
    format::share::Shared,
    game::{
        kit::{
            Kit,
            action::{Action, Actions, PointerPhase},
            board::{BoardCamera, Effects, Glide, centre},
            jobs::Proof,
            sound::Cue,
            stack::Top,
            storage::LiveFile,
            ui::Icon,
        },
        screens::open::Origin,
    },
    maze::{Direction, Header, Level},
    rules::{History, Move, Outcome, Verdict},
    theme::Sprite,
};

/// Slow enough to follow what each move does to the route.
const SECONDS_A_SHOWN_MOVE: f32 = 0.38;
/// Before the first move and after the last, to take in the board.
const SECONDS_AT_REST: f32 = 1.2;

pub(super) fn apply(
    screen: Top<(&mut Play, &mut Effects, &mut BoardCamera, &Origin, Option<&mut LiveFile>)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (mut play, mut effects, mut camera, origin, mut file) = screen.into_inner();
    if let Some(file) = &mut file
        && let Some(level) = file.reloaded(&mut kit.notices).filter(|level| !play.is_on(level))
    {
        if !level.header.mode.has_turns() {
            return origin.reopen(level, file, &mut kit);
        }
        *play = Play::new(&level);
    }
    for action in actions.iter() {
        if let Some(wanted) = play.move_for(action).filter(|_| play.set_aside.is_none()) {
            play.take_turn(wanted, &mut effects, &mut kit);
            camera.follow(play.state().player());
        }
        match action {
            Action::Undo => play.travel(|history| _ = history.undo(), &mut kit),
            Action::Redo => play.travel(|history| _ = history.redo(), &mut kit),
            Action::Share => kit.share(&Shared::Level(play.level().clone())),
            _ => {}
        }
        match action.command() {
            Some(Command::Restart) => play.travel(History::rewind, &mut kit),
            Some(Command::Hint) => play.wants_hint ^= true,
            Some(Command::ArmBreach) => {
                play.armed = !play.armed && play.puzzle.breaches_left(play.state()) > 0;
            }
            Some(Command::ToggleFog) => kit.save.adjust(|settings| settings.fog ^= true),
            Some(Command::WatchSolution) => play.toggle_solution(&kit),
            Some(Command::Next) => win::go_on(origin, &mut kit),
            Some(Command::Edit) => origin.edit(play.level(), file.as_deref(), &mut kit),
            Some(Command::Wait | Command::Breach(_)) | None => {}
        }
    }
}

pub(super) fn advance(screen: Top<(&mut Play, &mut Effects)>, mut kit: Kit) {
    let (mut play, mut effects) = screen.into_inner();
    play.proof.advance();
    if let Some(proof_from_here) = &mut play.proof_from_here {
        proof_from_here.advance();
    }
    if play.set_aside.is_some() && play.proof.verdict().is_some() {
        let next = play.proof.solution().and_then(|moves| moves.get(play.turns()).copied());
        let resting = play.turns() == 0 || next.is_none();
        if kit.clock.has_passed(
            play.last_turn,
            if resting { SECONDS_AT_REST } else { SECONDS_A_SHOWN_MOVE },
        ) {
            match next {
                Some(next) => play.take_turn(next, &mut effects, &mut kit),
                None => play.toggle_solution(&kit),
            }
            kit.clock.stay_awake();
        }
    }
    let (player, rescuer) = (play.state().player(), play.state().rescuer());
    play.player.aim(player, Glide::QUICK, &kit.clock);
    play.rescuer.aim(rescuer, Glide::QUICK, &kit.clock);
}

impl Play {
    /// The editor may add a level's par while it is being played, which is no reason to restart.
    fn is_on(&self, Level { header, maze }: &Level) -> bool {
        let own = self.level();
        *maze == own.maze && own.header == Header { par: own.header.par, ..header.clone() }
    }

    fn move_for(&self, action: &Action) -> Option<Move> {
        match (action, action.command()) {
            (&Action::Move(way), _) => Some(self.heading(way)),
            (Action::Pointer(gesture), _) if gesture.phase == PointerPhase::Up => {
                let way = gesture.steer(centre(self.state().player()));
                Some(way.map_or(Move::Wait, |way| self.heading(way)))
            }
            (_, Some(&Command::Breach(way))) => Some(Move::Breach(way)),
            (_, Some(Command::Wait)) => Some(Move::Wait),
            _ => None,
        }
    }

    fn heading(&self, way: Direction) -> Move {
        let breaches = self.armed && self.puzzle.play(self.state(), Move::Breach(way)).is_some();
        if breaches { Move::Breach(way) } else { Move::Step(way) }
    }

    fn take_turn(&mut self, wanted: Move, effects: &mut Effects, kit: &mut Kit) {
        let Some(state) = self.puzzle.play(self.state(), wanted) else {
            if let (Move::Step(way) | Move::Breach(way), false) = (wanted, self.is_over()) {
                self.player.bump(way, &kit.clock);
                kit.play(Cue::Bump);
            }
            return;
        };
        self.summary = TurnSummary::of(&self.puzzle, &state, Some((self.state(), &self.summary)));
        // What was proven before the move often still holds after it.
        self.proof_from_here = Some(match self.proof_from_here().verdict() {
            Some(Verdict::Unwinnable) => Proof::Done(Verdict::Unwinnable),
            Some(Verdict::Winnable(moves)) if moves.first() == Some(&wanted) => {
                Proof::Done(Verdict::Winnable(moves[1..].to_vec()))
            }
            _ => Proof::start(self.puzzle.clone(), state.clone()),
        });
        self.history.push(wanted, state);
        self.begin_turn(kit);
        self.announce(effects, kit);
    }

    /// Moves through the history.
    fn travel(&mut self, go: impl FnOnce(&mut History), kit: &mut Kit) {
        let turns = self.turns();
        if self.set_aside.is_none() {
            go(&mut self.history);
        }
        if self.turns() != turns {
            self.look_afresh(kit);
            kit.play(Cue::Undo);
        }
    }

    pub(super) fn toggle_solution(&mut self, kit: &Kit) {
        if let Some(own) = self.set_aside.take() {
            self.history = own;
            self.look_afresh(kit);
            self.last_turn = default();
        } else {
            let start = History::new(self.puzzle.start());
            self.set_aside = Some(std::mem::replace(&mut self.history, start));
            self.look_afresh(kit);
        }
    }

    pub(super) fn look_afresh(&mut self, kit: &Kit) {
        self.summary = TurnSummary::of(&self.puzzle, self.state(), None);
        self.proof_from_here =
            (self.turns() > 0).then(|| Proof::start(self.puzzle.clone(), self.state().clone()));
        self.begin_turn(kit);
    }

    fn begin_turn(&mut self, kit: &Kit) {
        (self.wants_hint, self.armed, self.pushed, self.score) = (false, false, None, None);
        self.last_turn = kit.clock.now();
        self.dirty.mark_all();
    }

    /// Sets off the sounds and effects of the turn that was just played.
    fn announce(&mut self, effects: &mut Effects, kit: &mut Kit) {
        let mut cue = if self.summary.rerouted.is_some() { Cue::Replan } else { Cue::Step };
        let mut source = self.state().rescuer();
        for &event in self.summary.events.iter().rev() {
            cue = match event {
                Event::Gate { cell, .. } => {
                    source = cell;
                    Cue::Gate
                }
                Event::Pushed { from, to } => {
                    let mut glide = Glide::at(from);
                    glide.aim(to, Glide::QUICK, &kit.clock);
                    self.pushed = Some((to, glide));
                    Cue::Push
                }
                Event::Filled(cell) | Event::Breached(cell) => {
                    effects.burst(Sprite::Rubble, cell, &kit.clock);
                    Cue::Crash
                }
                Event::Freed(cell) => {
                    effects.burst(Sprite::Star, cell, &kit.clock);
                    Cue::Rescue
                }
            };
        }
        if self.summary.rerouted.is_some() || cue == Cue::Gate {
            effects.ripple(source, &kit.clock);
        }
        match self.state().outcome() {
            Outcome::Playing => kit.play(cue),
            Outcome::Won => {
                let hero = if self.mode().is_contest() {
                    self.state().player()
                } else {
                    self.state().rescuer()
                };
                effects.burst(Sprite::Star, hero, &kit.clock);
                kit.play(Cue::Win);
            }
            Outcome::Lost => {
                effects.burst(Icon::Close, self.state().rescuer(), &kit.clock);
                kit.play(Cue::Lose);
            }
        }
    }
}
