//! What keys and the pointer do in a level, and what happens as time passes.

use super::{Command, PlayHint, PlayScreen, WaitOutcome};
use crate::game::kit::{board::cell_centre, prelude::*};
use crate::game::screens::open::LevelSource;
use crate::rules::{TurnHistory, format_moves};

/// Slow enough to follow what each move does to the route.
const SECONDS_PER_SHOWN_MOVE: f32 = 0.45;
/// A shown solution rests before its first move and after its last.
const SECONDS_AT_REST: f32 = 1.2;
/// "Play out" is quick, since nothing is left to decide.
const SECONDS_PER_AUTO_WAIT: f32 = 0.13;

pub(super) fn apply(
    screen: TopScreen<(
        &mut PlayScreen,
        &mut BoardEffects,
        &mut BoardCamera,
        &LevelSource,
        Option<&mut WatchedFile>,
    )>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (mut play, mut effects, mut camera, origin, mut file) = screen.into_inner();
    if let Some(file) = &mut file
        && let Some(level) = file.read_if_changed(&mut kit.notices)
        && !level.differs_only_in_par(play.level())
    {
        if !level.header.mode.has_turns() {
            return origin.reopen_in_new_mode(level, file, &mut kit);
        }
        *play = PlayScreen::new(&level);
    }
    for action in actions.iter() {
        let turns = play.turns();
        if let Some(wanted) = play.move_for(action).filter(|_| play.paused_game.is_none()) {
            play.take_turn(wanted, &mut effects, &mut kit);
            camera.follow(play.state().player());
        }
        match action {
            Action::Undo => play.move_in_history(|history| _ = history.undo(), &mut kit),
            Action::Redo => play.move_in_history(|history| _ = history.redo(), &mut kit),
            Action::Share => kit.share(&SharedContent::Level(play.level().clone())),
            _ => {}
        }
        match action.command() {
            Some(Command::Restart) => play.move_in_history(TurnHistory::rewind, &mut kit),
            Some(Command::PlayOut) => play.play_out(&mut kit),
            Some(Command::Hint) => play.next_hint(),
            Some(Command::ArmBreach) => {
                play.armed = !play.armed && play.puzzle.breaches_left(play.state()) > 0;
            }
            Some(Command::ToggleFog) => kit.save.change_settings(|settings| settings.fog ^= true),
            Some(Command::WatchSolution) => play.toggle_solution(&kit),
            Some(Command::Next) => origin.open_next(&mut kit),
            Some(Command::Edit) => origin.open_editor(play.level(), file.as_deref(), &mut kit),
            Some(Command::Wait | Command::Breach(_)) | None => {}
        }
        if play.turns() != turns {
            play.keep_attempt(origin, &mut kit);
        }
    }
}

pub(super) fn advance(
    screen: TopScreen<(&mut PlayScreen, &mut BoardEffects, &LevelSource)>,
    mut kit: KitServices,
) {
    let (mut play, mut effects, origin) = screen.into_inner();
    play.proof.advance();
    if let Some(proof_from_here) = &mut play.proof_from_here {
        proof_from_here.advance();
    }
    if play.paused_game.is_some() && play.proof.verdict().is_some() {
        play.show_solution(&mut effects, &mut kit);
    } else if play.waiting == WaitOutcome::PlayingOut
        && !play.is_over()
        && kit.clock.has_passed(play.last_turn, SECONDS_PER_AUTO_WAIT)
    {
        play.take_turn(Move::Wait, &mut effects, &mut kit);
        play.keep_attempt(origin, &mut kit);
        kit.clock.stay_awake();
    }
    let PlayScreen { history, summary, player, rescuer, guard, last_turn, .. } = &mut *play;
    let state = history.current();
    player.move_to(state.player(), FigureMotion::STEP_SECONDS, &kit.clock);
    rescuer.move_to(state.rescuer(), FigureMotion::STEP_SECONDS, &kit.clock);
    match (summary.guard_steps.as_slice(), state.guard()) {
        ([], Some(cell)) => guard.move_to(cell, FigureMotion::STEP_SECONDS, &kit.clock),
        ([], None) => {}
        (steps, _) => guard.follow(steps, (*last_turn, FigureMotion::STEP_SECONDS), &kit.clock),
    }
}

impl PlayScreen {
    fn move_for(&self, action: &Action) -> Option<Move> {
        match (action, action.command()) {
            (&Action::Move(way), _) => Some(self.heading(way)),
            (Action::Pointer(gesture), _) if gesture.phase == PointerPhase::Up => {
                let way = gesture.direction_from(cell_centre(self.state().player()));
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

    fn play_out(&mut self, kit: &mut KitServices) {
        match self.waiting {
            _ if self.is_over() || self.paused_game.is_some() => {}
            WaitOutcome::Wins | WaitOutcome::Unknown => self.waiting = WaitOutcome::PlayingOut,
            WaitOutcome::Fails => kit.notices.say("Waiting alone does not win from here."),
            WaitOutcome::PlayingOut => {}
        }
    }

    /// The level's own hint text comes first, unless it was read already and play has begun.
    fn next_hint(&mut self) {
        let is_due = !self.has_read_the_hint || self.turns() == 0;
        self.hint = match self.hint {
            PlayHint::None if self.level().header.hint.is_some() && is_due => PlayHint::LevelText,
            PlayHint::None | PlayHint::LevelText => PlayHint::Move,
            PlayHint::Move => PlayHint::None,
        };
        self.has_read_the_hint = true;
    }

    fn show_solution(&mut self, effects: &mut BoardEffects, kit: &mut KitServices) {
        let next = self.proof.solution().and_then(|moves| moves.get(self.turns()).copied());
        let resting = self.turns() == 0 || next.is_none();
        let seconds = if resting { SECONDS_AT_REST } else { SECONDS_PER_SHOWN_MOVE };
        if kit.clock.has_passed(self.last_turn, seconds) {
            match next {
                Some(next) => self.take_turn(next, effects, kit),
                None => self.toggle_solution(kit),
            }
            kit.clock.stay_awake();
        }
    }

    /// Stores the moves for the next visit. A level that is won starts afresh the next time.
    fn keep_attempt(&self, origin: &LevelSource, kit: &mut KitServices) {
        let own = self.paused_game.as_ref().unwrap_or(&self.history);
        if self.is_resumable(origin) {
            let moves =
                if own.current().outcome() == GameOutcome::Won { Vec::new() } else { own.moves() };
            kit.attempts.set_moves(&self.level_hash, format_moves(&moves));
        }
    }
}
