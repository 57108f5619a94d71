//! The page of a level in play: its counts and its controls.

use bevy::prelude::*;

use super::{Command, Play, PlayHint, WaitOutcome, keys, message::message, win};
use crate::{
    drawing::Character,
    game::{
        kit::{
            action::Action,
            clock::Clock,
            keys::{
                Chord, key, letter,
                shortcuts::{HINT, RESTART, steering},
            },
            stack::Top,
            storage::{AsResource, LiveFile},
            ui::*,
        },
        screens::open::Origin,
    },
    library::{Par, SaveFile, level_name},
    rules::Outcome,
    search::Route,
};

/// A player is told the rules in words until they have won this many levels.
const BEGINNER_WINS: usize = 3;

pub(super) fn show(
    screen: Top<(&Play, &Origin, Option<&LiveFile>)>,
    mut view: ResMut<View>,
    (clock, save): (Res<Clock>, Res<AsResource<SaveFile>>),
) {
    let ((play, origin, file), tall) = (*screen, view.tall);
    let title = level_name(play.level(), file.map(|file| &file.location));
    let steps = play.summary.route.as_ref().map(Route::steps);
    let status = match play.state().outcome() {
        Outcome::Playing => route_status(steps.map(|planned| play.walked() + planned)),
        over => format!("{over} · {}", route_status(Some(play.walked()))),
    };
    view.name_window(&title, &status);
    view.skin = origin.skin(file);
    let title = credited(&title, &play.level().header);

    let novice = save.progress().levels_won() < BEGINNER_WINS;
    let (main, controls, more) = controls(play, save.settings().fog);
    let (counts, message) = (vec![rescuer(play, steps), counts(play)], message(play, novice, tall));
    let mut stage = Stage { leave: Action::Back, title, counts, message, controls, main };
    view.more =
        more.into_iter().chain([origin.edit_control(Command::Edit)]).chain(viewing()).collect();
    if play.paused_game.is_some() {
        if !matches!(origin, Origin::EditorTest) {
            stage.leave = Command::WatchSolution.into();
        }
        let stop = control(Icon::Close, "Stop watching", Command::WatchSolution);
        (stage.main, stage.controls) = (Some(stop.key(keys::WATCH).key(letter(' '))), Vec::new());
    } else if let Some((score, _)) = play.score {
        let onward = origin.next_control(Command::Next, Some(play.last_turn), &clock);
        stage = win::show_result(stage, play, score, onward);
    }
    view.page = stage.page(tall);
    for (way, chords) in steering().filter(|_| play.mode().has_breaches()) {
        view.page.keys.extend(chords.map(|it| (Chord::shifted(it), Command::Breach(way).into())));
    }
}

/// Returns the main control, those that show beside it, and those behind "More".
fn controls(play: &Play, fog: bool) -> (Option<Control>, Vec<Control>, Vec<Control>) {
    let playing = !play.is_over();
    let [undo, redo] = undo_redo(play.history.can_undo(), play.history.can_redo());
    let (undo, redo) = (undo.key(key(KeyCode::PageUp)), redo.key(key(KeyCode::PageDown)));
    let wait = control(Icon::Wait, "Wait", Command::Wait);
    // After a win its key goes on to the next level.
    let wait = if play.score.is_none() { wait.key(keys::WAIT).key(letter('.')) } else { wait };
    let restart = control(Icon::Restart, "Restart", Command::Restart).key(RESTART);
    let hint =
        control(Icon::Hint, "Hint", Command::Hint).key(HINT).lit(play.hint != PlayHint::None);
    let (mut main, mut bar, mut more) = (None, vec![wait.enabled(playing)], Vec::new());
    if play.mode().has_breaches() {
        let breach =
            control(Icon::Hammer, "Breach", Command::ArmBreach).key(keys::BREACH).lit(play.armed);
        bar.push(breach.enabled(playing && play.puzzle.breaches_left(play.state()) > 0));
    }
    if play.mode().is_contest() {
        more.push(control(Icon::Eye, "Fog", Command::ToggleFog).key(keys::FOG).lit(fog));
    } else if playing {
        // A gamepad has no Enter, and here no use for its button that breaches.
        let play_out = control(Icon::Skip, "Play out", Command::PlayOut)
            .key(key(KeyCode::Enter))
            .key(keys::BREACH);
        match play.waiting {
            WaitOutcome::Wins | WaitOutcome::PlayingOut => main = Some(play_out.lit(true)),
            waiting => more.push(play_out.enabled(waiting == WaitOutcome::Unknown)),
        }
    }
    if play.state().outcome() == Outcome::Lost {
        main = Some(undo.clone().lit(true));
    }
    bar.extend([undo, restart, hint.enabled(playing)]);
    more.push(redo);
    (main, bar, more)
}

fn counts(play: &Play) -> El {
    let par = match play.par() {
        Par::Unwinnable => "none".into(),
        par => par.turns().map_or_else(|| "?".into(), |par| par.to_string()),
    };
    let breaches =
        || tally("breaches", play.puzzle.breaches_left(play.state()).to_string(), Ink::Text);
    pill()
        .gap(12.0)
        .with(tally("turn", play.turns().to_string(), Ink::Text))
        .with(tally("par", par, Ink::Accent))
        .all(play.mode().has_breaches().then(breaches))
}

/// The rescuer's remaining steps, or how the level ended.
fn rescuer(play: &Play, steps: Option<usize>) -> El {
    const SIZE: f32 = 20.0;
    let ending = |words, ink| no_count(words, ink, 1.2 * SIZE);
    let count = match (play.state().outcome(), steps) {
        (Outcome::Playing, Some(steps)) => step_count(steps, "to go", SIZE),
        (Outcome::Playing, None) => ending("No route", Ink::Text),
        (Outcome::Won, _) => ending("Rescued!", Ink::Good),
        (Outcome::Lost, _) if play.mode().is_contest() => ending("Too late", Ink::Danger),
        (Outcome::Lost, _) if play.state().is_caught() => ending("Caught", Ink::Danger),
        (Outcome::Lost, _) => ending("Trapped", Ink::Danger),
    };
    let before = play.summary.rerouted.as_ref().map(|it| it.before.as_ref().map(Route::steps));
    // One step fewer is only the step that the rescuer has just taken.
    let change = before.filter(|&before| before != steps.map(|steps| steps + 1));
    pill()
        .with(picture(Character::rescuer(&play.level().header).sprite(), 28.0))
        .with(count)
        .all(change.map(|before| step_change(before, steps).wide_only()))
}
