//! What keys and the pointer do in a level, and what happens as time passes.

use bevy::prelude::*;

use super::{Command, Hint, Play, Waiting};
use crate::{
    format::share::Shared,
    game::{
        kit::{
            Kit,
            action::{Action, Actions, PointerPhase},
            board::{BoardCamera, Effects, Glide, centre},
            stack::Top,
            storage::LiveFile,
        },
        screens::open::Origin,
    },
    maze::Direction,
    rules::{History, Move, Outcome, spell_moves},
};

/// Slow enough to follow what each move does to the route.
const SECONDS_A_SHOWN_MOVE: f32 = 0.45;
/// Before the first move and after the last, to take in the board.
const SECONDS_AT_REST: f32 = 1.2;
/// Brisk, since nothing is left to decide.
const SECONDS_A_WAIT_PLAYED_OUT: f32 = 0.13;

pub(super) fn apply(
    screen: Top<(&mut Play, &mut Effects, &mut BoardCamera, &Origin, Option<&mut LiveFile>)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (mut play, mut effects, mut camera, origin, mut file) = screen.into_inner();
    if let Some(file) = &mut file
        && let Some(level) = file.reloaded(&mut kit.notices)
        && !level.differs_only_in_par(play.level())
    {
        if !level.header.mode.has_turns() {
            return origin.reopen(level, file, &mut kit);
        }
        *play = Play::new(&level);
    }
    for action in actions.iter() {
        let turns = play.turns();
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
            Some(Command::PlayOut) => play.play_out(&mut kit),
            Some(Command::Hint) => play.next_hint(),
            Some(Command::ArmBreach) => {
                play.armed = !play.armed && play.puzzle.breaches_left(play.state()) > 0;
            }
            Some(Command::ToggleFog) => kit.save.change_settings(|settings| settings.fog ^= true),
            Some(Command::WatchSolution) => play.toggle_solution(&kit),
            Some(Command::Next) => origin.go_on(&mut kit),
            Some(Command::Edit) => origin.edit(play.level(), file.as_deref(), &mut kit),
            Some(Command::Wait | Command::Breach(_)) | None => {}
        }
        if play.turns() != turns {
            play.keep_attempt(origin, &mut kit);
        }
    }
}

pub(super) fn advance(screen: Top<(&mut Play, &mut Effects, &Origin)>, mut kit: Kit) {
    let (mut play, mut effects, origin) = screen.into_inner();
    play.proof.advance();
    if let Some(proof_from_here) = &mut play.proof_from_here {
        proof_from_here.advance();
    }
    if play.set_aside.is_some() && play.proof.verdict().is_some() {
        play.show_solution(&mut effects, &mut kit);
    } else if play.waiting == Waiting::PlayingOut
        && !play.is_over()
        && kit.clock.has_passed(play.last_turn, SECONDS_A_WAIT_PLAYED_OUT)
    {
        play.take_turn(Move::Wait, &mut effects, &mut kit);
        play.keep_attempt(origin, &mut kit);
        kit.clock.stay_awake();
    }
    let Play { history, summary, player, rescuer, guard, last_turn, .. } = &mut *play;
    let state = history.current();
    player.aim(state.player(), Glide::QUICK, &kit.clock);
    rescuer.aim(state.rescuer(), Glide::QUICK, &kit.clock);
    match (summary.guard_steps.as_slice(), state.guard()) {
        ([], Some(cell)) => guard.aim(cell, Glide::QUICK, &kit.clock),
        ([], None) => {}
        (steps, _) => guard.follow(steps, (*last_turn, Glide::QUICK), &kit.clock),
    }
}

impl Play {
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

    fn play_out(&mut self, kit: &mut Kit) {
        match self.waiting {
            _ if self.is_over() || self.set_aside.is_some() => {}
            Waiting::Wins | Waiting::Unknown => self.waiting = Waiting::PlayingOut,
            Waiting::Fails => kit.notices.say("Waiting alone does not win from here."),
            Waiting::PlayingOut => {}
        }
    }

    /// The level's words come before any move, and again at its start.
    fn next_hint(&mut self) {
        let is_due = !self.has_read_the_hint || self.turns() == 0;
        self.hint = match self.hint {
            Hint::None if self.level().header.hint.is_some() && is_due => Hint::Words,
            Hint::None | Hint::Words => Hint::Move,
            Hint::Move => Hint::None,
        };
        self.has_read_the_hint = true;
    }

    fn show_solution(&mut self, effects: &mut Effects, kit: &mut Kit) {
        let next = self.proof.solution().and_then(|moves| moves.get(self.turns()).copied());
        let resting = self.turns() == 0 || next.is_none();
        let seconds = if resting { SECONDS_AT_REST } else { SECONDS_A_SHOWN_MOVE };
        if kit.clock.has_passed(self.last_turn, seconds) {
            match next {
                Some(next) => self.take_turn(next, effects, kit),
                None => self.toggle_solution(kit),
            }
            kit.clock.stay_awake();
        }
    }

    /// A level that is won starts afresh the next time.
    fn keep_attempt(&self, origin: &Origin, kit: &mut Kit) {
        let own = self.set_aside.as_ref().unwrap_or(&self.history);
        if self.is_resumable(origin) {
            let moves =
                if own.current().outcome() == Outcome::Won { Vec::new() } else { own.moves() };
            kit.attempts.keep(&self.edition, spell_moves(&moves));
        }
    }
}
