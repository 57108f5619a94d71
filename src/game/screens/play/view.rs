//! The page of a level in play: its counts and its controls.

use super::{
    Command, PlayHint, PlayScreen, WaitOutcome, WatchedMoves, keys, message::message,
    sending::send_dialog, win,
};
use crate::game::kit::{
    keys::{KeyChord, KeySettings, shortcuts::direction_keys},
    prelude::*,
};
use crate::game::screens::open::LevelSource;

/// A player is told the rules in words until they have won this many levels.
const BEGINNER_WINS: usize = 3;

pub(super) fn show(
    screen: TopScreen<(&PlayScreen, &LevelSource, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
    (clock, save, key_names): (Res<Clock>, Res<AsResource<SaveFile>>, Res<KeySettings>),
) {
    let (play, origin, file) = *screen;
    let title = WatchedFile::shown_title(file, play.level().header.title.as_deref());
    let steps = play.summary.route.as_ref().map(Route::steps);
    let status = match play.state().outcome() {
        GameOutcome::Playing => route_status(steps.map(|planned| play.rescuer_steps() + planned)),
        over => format!("{over} · {}", route_status(Some(play.rescuer_steps()))),
    };
    view.set_window_title(&title, &status);
    view.skin = play.world.clone().map_or_else(|| origin.skin(file), SkinChoice::Folder);
    let title = title_with_author(&title, &play.level().header);

    let novice = save.progress().levels_won() < BEGINNER_WINS;
    let (main, controls, more) = controls(play, save.settings().fog);
    let counts = vec![rescuer(play, steps), counts(play, origin)];
    let message = message(play, origin, &WatchedFile::texts(file), novice, view.is_phone());
    let mut stage = BoardPage { leave: Action::Back, title, counts, message, controls, main };
    view.more = more
        .into_iter()
        .chain([origin.edit_control(Command::Edit)])
        .chain(view_controls())
        .collect();
    if matches!(origin, LevelSource::EndlessEscort { .. }) && play.score.is_none() {
        view.more.insert(0, control(Icon::Dice, keys::SKIP.label, Command::Next).key(keys::SKIP));
    }
    if let Some(watching) = &play.watching {
        let is_own_wish = watching.moves == WatchedMoves::BestSolution;
        if is_own_wish && !matches!(origin, LevelSource::EditorTest) {
            stage.leave = Command::StopWatching.into();
        }
        let (icon, label) = if is_own_wish {
            (Icon::Close, t!("play-stop-watching"))
        } else {
            (Icon::Play, t!("play-try-it"))
        };
        let stop = control(icon, label, Command::StopWatching).highlighted(!is_own_wish);
        (stage.main, stage.controls) = (Some(stop.key(keys::WATCH).key(letter(' '))), Vec::new());
    } else if let Some((score, _)) = play.score {
        stage = win::show_result(stage, play, score, origin, &clock);
        view.dialog = play.is_send_dialog_open.then(|| send_dialog(play.turns()));
    }
    view.page = stage.page(&mut view);
    play.live.add_to(&mut view, &key_names);
    for (way, chords) in direction_keys().filter(|_| play.mode().has_breaches()) {
        view.page
            .keys
            .extend(chords.map(|it| (KeyChord::with_shift(it), Command::Breach(way).into())));
    }
}

/// Returns the main control, those that show beside it, and those behind "More".
fn controls(play: &PlayScreen, fog: bool) -> (Option<Control>, Vec<Control>, Vec<Control>) {
    let playing = !play.is_over();
    let [undo, redo] = undo_redo(play.history.can_undo(), play.history.can_redo());
    let (undo, redo) = (undo.key(key(KeyCode::PageUp)), redo.key(key(KeyCode::PageDown)));
    let wait = control(Icon::Wait, keys::WAIT.label, Command::Wait);
    // After a win its key goes on to the next level.
    let wait = if play.score.is_none() { wait.key(keys::WAIT).key(letter('.')) } else { wait };
    let restart = control(Icon::Restart, RESTART.label, Command::Restart).key(RESTART);
    let hint = control(Icon::Hint, HINT.label, Command::Hint)
        .key(HINT)
        .highlighted(play.hint != PlayHint::None);
    let (mut main, mut bar, mut more) = (None, vec![wait.enabled(playing)], Vec::new());
    if play.mode().has_breaches() {
        let breach = control(Icon::Hammer, keys::BREACH.label, Command::ArmBreach)
            .key(keys::BREACH)
            .highlighted(play.armed);
        bar.push(breach.enabled(playing && play.puzzle.breaches_left(play.state()) > 0));
    }
    if play.mode().is_contest() {
        more.push(
            control(Icon::Eye, keys::FOG.label, Command::ToggleFog).key(keys::FOG).highlighted(fog),
        );
    } else if playing {
        // A gamepad has no Enter, and here no use for its button that breaches.
        let play_out = control(Icon::Skip, t!("play-play-out"), Command::PlayOut)
            .key(key(KeyCode::Enter))
            .key(keys::BREACH);
        match play.waiting {
            WaitOutcome::Wins | WaitOutcome::PlayingOut => main = Some(play_out.highlighted(true)),
            waiting => more.push(play_out.enabled(waiting == WaitOutcome::Unknown)),
        }
    }
    if play.state().outcome() == GameOutcome::Lost {
        main = Some(undo.clone().highlighted(true));
    }
    bar.extend([undo, restart, hint.enabled(playing)]);
    more.push(redo);
    (main, bar, more)
}

fn counts(play: &PlayScreen, origin: &LevelSource) -> Element {
    let par = match play.par() {
        KnownPar::Unwinnable => t!("play-par-none"),
        par => par.turns().map_or_else(|| "?".into(), |par| par.to_string()),
    };
    let to_beat = if let LevelSource::Challenge(turns) = origin { Some(turns) } else { None };
    let breaches = || {
        labelled_count(
            t!("play-breaches"),
            play.puzzle.breaches_left(play.state()).to_string(),
            UiColour::Text,
        )
    };
    pill()
        .gap(12.0)
        .with(labelled_count(t!("play-turn"), play.turns().to_string(), UiColour::Text))
        .with(labelled_count(t!("play-par"), par, UiColour::Accent))
        .with_all(
            to_beat
                .map(|turns| labelled_count(t!("play-to-beat"), turns.to_string(), UiColour::Good)),
        )
        .with_all(play.mode().has_breaches().then(breaches))
}

/// The rescuer's remaining steps, or how the level ended.
fn rescuer(play: &PlayScreen, steps: Option<usize>) -> Element {
    const SIZE: f32 = 20.0;
    let ending = |words: String, ink| step_count_words(&words, ink, 1.2 * SIZE);
    let count = match (play.state().outcome(), steps) {
        (GameOutcome::Playing, Some(steps)) => {
            step_count(steps, &t!("play-steps-to-go", steps = steps), SIZE)
        }
        (GameOutcome::Playing, None) => ending(t!("play-no-route"), UiColour::Text),
        (GameOutcome::Won, _) => ending(t!("play-rescued"), UiColour::Good),
        (GameOutcome::Lost, _) if play.mode().is_contest() => {
            ending(t!("play-too-late"), UiColour::Danger)
        }
        (GameOutcome::Lost, _) if play.state().is_caught() => {
            ending(t!("play-caught"), UiColour::Danger)
        }
        (GameOutcome::Lost, _) => ending(t!("play-trapped"), UiColour::Danger),
    };
    let before = play.summary.rerouted.as_ref().map(|it| it.before.as_ref().map(Route::steps));
    // One step fewer is only the step that the rescuer has just taken.
    let change = before.filter(|&before| before != steps.map(|steps| steps + 1));
    pill()
        .with(picture(Character::rescuer(&play.level().header).sprite(), 28.0))
        .with(count.unannounced())
        .with_all(change.map(|before| step_change(before, steps).wide_only()))
}
