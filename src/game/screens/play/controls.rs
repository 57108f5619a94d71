//! What keys and the pointer do in a level, and what happens as time passes.

use super::{Command, PlayHint, PlayScreen, WaitOutcome, Walk, WatchedMoves};
use crate::game::kit::{board::cell_centre, prelude::*, skin::ActiveSkin};
use crate::game::screens::open::LevelSource;
use crate::rules::{TurnHistory, format_moves};

pub(super) fn apply(
    screen: TopScreen<(
        &mut PlayScreen,
        &mut BoardEffects,
        &mut BoardCamera,
        &LevelSource,
        Option<&mut WatchedFile>,
    )>,
    (actions, skin): (Res<Actions>, Res<ActiveSkin>),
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
        if let &Action::Pointer(gesture) = action {
            play.pointed = gesture
                .coords()
                .to_cell(play.level().maze.size())
                .filter(|_| gesture.swipe.is_none());
        }
        if play.watching.is_none() && !play.is_over() {
            play.steer(action, &mut effects, &mut kit);
        }
        if let Some(asked) = action.command::<ReadBoard>() {
            let (cell, words) = asked.answer(play.reading, &play.spoken(kit.save.settings().fog));
            camera.follow(*play.reading.insert(cell));
            play.live.say(words);
        }
        match action {
            Action::Undo => play.undo(&mut kit),
            Action::Redo => play.move_in_history(|history| _ = history.redo(), &mut kit),
            Action::Share => kit.share(&SharedContent::Level(play.level().clone())),
            _ => {}
        }
        match action.command() {
            Some(Command::Restart) => play.move_in_history(TurnHistory::rewind, &mut kit),
            Some(Command::PlayOut) => play.ask_to_play_out(&mut kit),
            Some(Command::Hint) => play.next_hint(),
            Some(Command::ArmBreach) => {
                play.armed = !play.armed && play.puzzle.breaches_left(play.state()) > 0;
            }
            Some(Command::ToggleFog) => kit.save.change_settings(|settings| settings.fog ^= true),
            Some(Command::WatchSolution) => play.watch(WatchedMoves::BestSolution, &kit),
            Some(Command::StopWatching) => play.stop_watching(&kit),
            Some(Command::ToggleSendDialog) => play.is_send_dialog_open ^= true,
            Some(&Command::Send(how)) => {
                let title = level_name(play.level(), file.as_ref().map(|file| &file.location));
                play.send(how, title, skin.shared(), &mut kit);
                play.is_send_dialog_open = false;
            }
            Some(Command::Next) => origin.open_next(&mut kit),
            Some(Command::Edit) => origin.open_editor(play.level(), file.as_deref(), &mut kit),
            Some(Command::Wait | Command::Breach(_)) | None => {}
        }
        if play.turns() != turns {
            play.keep_attempt(origin, &mut kit);
            camera.follow(play.state().player());
        }
    }
}

pub(super) fn advance(
    screen: TopScreen<(&mut PlayScreen, &mut BoardEffects, &mut BoardCamera, &LevelSource)>,
    mut kit: KitServices,
) {
    let (mut play, mut effects, mut camera, origin) = screen.into_inner();
    play.proof.advance();
    if let Some(proof_from_here) = &mut play.proof_from_here {
        proof_from_here.advance();
    }
    if play.autoplay(&mut effects, &mut kit) {
        play.keep_attempt(origin, &mut kit);
        if matches!(play.walk, Walk::Going { .. }) {
            camera.follow(play.state().player());
        }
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
    /// Takes the turn, or begins the walk, that an action asks for.
    fn steer(&mut self, action: &Action, effects: &mut BoardEffects, kit: &mut KitServices) {
        let wanted = match (action, action.command()) {
            (&Action::Move(way), _) => self.heading(way),
            (&Action::Pointer(gesture), _) if gesture.phase == PointerPhase::Up => {
                if let Some((target, steps)) = self.way_to_tap(gesture, kit.save.settings().fog) {
                    (self.walk, self.may_finish) =
                        (Walk::Going { target, steps: steps.into() }, true);
                    return self.walk_on(effects, kit);
                }
                let Some(wanted) = self.step_for_gesture(gesture) else { return };
                wanted
            }
            (_, Some(&Command::Breach(way))) => Move::Breach(way),
            (_, Some(Command::Wait)) => Move::Wait,
            _ => return,
        };
        (self.walk, self.pointed, self.may_finish) = (Walk::Standing, None, true);
        self.take_turn(wanted, effects, kit);
    }

    /// The walk to a tapped cell. In fog it keeps to cells that the player has seen.
    fn way_to_tap(&self, gesture: BoardGesture, has_fog: bool) -> Option<(Cell, Vec<Direction>)> {
        let target = gesture.coords().to_cell(self.level().maze.size());
        let target = target.filter(|&it| it != self.state().player() && gesture.swipe.is_none())?;
        let seen = self.cells_seen_in_fog(has_fog);
        let is_known = |cell| seen.as_ref().is_none_or(|seen| seen.contains(&cell));
        Some((target, self.puzzle.way_to(self.state(), target, is_known)?))
    }

    /// A swipe is a step, and a tap on the fox a wait. A tap on a wall or beside the maze is a step
    /// that way. A tap on any other cell that cannot be reached only points at it.
    fn step_for_gesture(&self, gesture: BoardGesture) -> Option<Move> {
        let (player, cell) =
            (self.state().player(), gesture.coords().to_cell(self.level().maze.size()));
        let is_open = |cell| cell != player && self.puzzle.tile(self.state(), cell) != Tile::Wall;
        let only_points = gesture.swipe.is_none() && !self.armed && cell.is_some_and(is_open);
        let way = gesture.direction_from(cell_centre(player));
        (!only_points).then(|| way.map_or(Move::Wait, |way| self.heading(way)))
    }

    /// Takes back the last move, with any finish that played itself after it.
    fn undo(&mut self, kit: &mut KitServices) {
        let last_kept = self.finish_began.unwrap_or(self.turns()).saturating_sub(1);
        self.move_in_history(|history| while history.turns() > last_kept && history.undo() {}, kit);
    }

    fn heading(&self, way: Direction) -> Move {
        let breaches = self.armed && self.puzzle.play(self.state(), Move::Breach(way)).is_some();
        if breaches { Move::Breach(way) } else { Move::Step(way) }
    }

    fn ask_to_play_out(&mut self, kit: &mut KitServices) {
        match self.waiting {
            _ if self.is_over() || self.watching.is_some() => {}
            WaitOutcome::Wins | WaitOutcome::Unknown => self.play_out(),
            WaitOutcome::Fails => kit.notices.say(t!("play-waiting-fails")),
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

    /// Stores the moves for the next visit. A level that is won starts afresh the next time.
    fn keep_attempt(&self, origin: &LevelSource, kit: &mut KitServices) {
        let own = self.own_game();
        if self.is_resumable(origin) {
            let moves =
                if own.current().outcome() == GameOutcome::Won { Vec::new() } else { own.moves() };
            kit.attempts.set_moves(&self.level_hash, format_moves(&moves));
        }
    }
}
