//! The page of a level in play: its counts, and in words, what is happening and why.

use bevy::prelude::*;

use super::{
    Command, Play, keys,
    summary::{Event, Reroute},
    win,
};
use crate::{
    drawing::Look,
    game::{
        kit::{
            action::Action,
            clock::Clock,
            keys::{
                Chord, key, letter,
                shortcuts::{RESTART, steering},
            },
            stack::Top,
            storage::{LiveFile, Par, SaveFile, name_of},
            ui::*,
        },
        screens::open::Origin,
    },
    maze::Tile,
    rules::{Move, Outcome, Verdict},
    theme::Sprite,
};

/// How long a rescue is left in view before its card covers it.
const APPLAUSE: f32 = 1.1;

pub(super) fn show(
    screen: Top<(&Play, &Origin, Option<&LiveFile>)>,
    mut view: ResMut<View>,
    (clock, save): (Res<Clock>, Res<SaveFile>),
) {
    let ((play, origin, file), tall) = (*screen, view.tall);
    let name = name_of(play.level(), file.map(|file| &file.location));
    let status = match play.state().outcome() {
        Outcome::Playing => {
            route_status(play.summary.steps().map(|planned| play.walked() + planned))
        }
        over => format!("{over} · {}", route_status(Some(play.walked()))),
    };
    view.name_window(&name, &status);

    let (mut bar, more) = controls(play, tall, save.settings().fog);
    view.more =
        more.into_iter().chain([origin.edit_control(Command::Edit)]).chain(viewing()).collect();
    let mut leave = Action::Back;
    if play.set_aside.is_some() {
        leave = if matches!(origin, Origin::Trial) { leave } else { Command::WatchSolution.into() };
        let stop = control(Icon::Close, "Stop watching", Command::WatchSolution);
        bar = vec![stop.key(keys::WATCH).key(letter(' '))];
    }

    let rule = if play.mode().is_contest() {
        "Reach the hostage before the rescuer does."
    } else {
        "Keep the rescuer off the traps."
    };
    let hint = play.level().header.hint.as_deref().unwrap_or(rule);
    let mut middle = board_with_side(tall, if tall { brief_side(play) } else { side(play) });
    for (way, chords) in steering().filter(|_| play.mode().has_breaches()) {
        middle = middle.bind(chords.map(Chord::shifted), Command::Breach(way));
    }
    if let Some((score, _)) = play.score {
        middle = middle.bind([key(KeyCode::Enter)], Command::Next);
        let card = || win::card(play, score, origin);
        view.dialog = clock.has_passed(play.last_turn, APPLAUSE).then(card);
    }
    view.page = page().with(header(leave, &name, hint)).with(middle).with(toolbar(tall, bar));
}

fn controls(play: &Play, tall: bool, fog: bool) -> (Vec<Control>, Vec<Control>) {
    let playing = !play.is_over();
    let [undo, redo] = undo_redo(play.history.can_undo(), play.history.can_redo());
    let is_safe =
        play.mode().has_pieces() && play.summary.route.is_some() && play.summary.trap_in.is_none();
    let wait = control(Icon::Wait, "Wait", Command::Wait).key(keys::WAIT).key(letter('.'));
    let (mut bar, mut more) = (vec![wait.enabled(playing).lit(is_safe)], Vec::new());
    if play.mode().has_breaches() {
        let breach =
            control(Icon::Hammer, "Breach", Command::ArmBreach).key(keys::BREACH).lit(play.armed);
        bar.push(breach.enabled(playing && play.puzzle.breaches_left(play.state()) > 0));
    }
    if play.mode().is_contest() {
        more.push(control(Icon::Eye, "Fog", Command::ToggleFog).key(keys::FOG).lit(fog));
    }
    bar.push(undo.key(key(KeyCode::PageUp)).lit(play.state().outcome() == Outcome::Lost));
    if tall { &mut more } else { &mut bar }.push(redo.key(key(KeyCode::PageDown)));
    bar.push(control(Icon::Restart, "Restart", Command::Restart).key(RESTART));
    let hint = control(Icon::Hint, "Hint", Command::Hint).key(keys::HINT);
    bar.push(hint.lit(play.wants_hint).enabled(playing));
    (bar, more)
}

fn counts(play: &Play) -> El {
    let par = match play.par() {
        Par::Unwinnable => "none".into(),
        par => par.turns().map_or_else(|| "?".into(), |par| par.to_string()),
    };
    let breaches =
        || stat("breaches", play.puzzle.breaches_left(play.state()).to_string(), Ink::Text);
    let turn = stat("turn", play.turns().to_string(), Ink::Text);
    row()
        .gap(8.0)
        .with(turn)
        .with(stat("par", par, Ink::Accent))
        .all(play.mode().has_breaches().then(breaches))
}

fn route(play: &Play, size: f32) -> El {
    match (play.state().outcome(), play.summary.steps()) {
        (Outcome::Playing, Some(steps)) => step_count(steps, "to go", size),
        (Outcome::Playing, None) => no_count("No route", Ink::Text, size),
        (Outcome::Won, _) => no_count("Rescued!", Ink::Good, size),
        (Outcome::Lost, _) => no_count(
            if play.mode().is_contest() { "Too late" } else { "Trapped" },
            Ink::Danger,
            size,
        ),
    }
}

fn change(play: &Play) -> Option<El> {
    play.summary.rerouted.map(|Reroute { before }| {
        // One step fewer is only the step that the rescuer has just taken.
        let after = play.summary.steps();
        if before == after.map(|steps| steps + 1) {
            badge("just as long")
        } else {
            step_change(before, after)
        }
    })
}

/// The one thing that matters most about the rescuer's route.
fn status(play: &Play) -> El {
    let danger = |words: &str| remark(Icon::Warning, words, Ink::Danger);
    match (play.state().outcome(), play.summary.trap_in) {
        (Outcome::Lost, _) if play.mode().is_contest() => {
            danger("The rescuer got there first. Undo, or restart.")
        }
        (Outcome::Lost, _) => {
            danger("Its shortest route crossed a trap, and it cannot see traps. Undo, or restart.")
        }
        (Outcome::Won, _) => remark(Sprite::Freed, "Free at last.", Ink::Good),
        _ if play.summary.route.is_none() => {
            remark(Icon::Wait, "It waits until a way opens.", Ink::Muted)
        }
        (_, Some(steps)) => danger(&format!("It will hit a trap in {}!", count(steps, "step"))),
        _ if play.mode().is_contest() => {
            remark(Icon::Flag, "Be first. A tie goes to you.", Ink::Muted)
        }
        _ => remark(Icon::Check, "This route is safe. Wait, and it walks on.", Ink::Good),
    }
}

fn advice(play: &Play) -> Option<El> {
    let hint = |words: &str| Some(remark(Icon::Hint, words, Ink::Accent));
    let quiet = |icon: Icon, words: &str| Some(remark(icon, words, Ink::Muted));
    match (play.proof_from_here().verdict(), play.best_move()) {
        _ if play.set_aside.is_some() => hint("This is the best solution."),
        _ if play.is_over() => None,
        (Some(Verdict::Unwinnable), _) if play.turns() == 0 => {
            quiet(Icon::Close, "This level cannot be won.")
        }
        (Some(Verdict::Unwinnable), _) => {
            quiet(Icon::Undo, "There is no win from here. Undo until this goes.")
        }
        _ if play.armed => Some(remark(Icon::Hammer, "Now move into a wall.", Ink::Accent)),
        _ if !play.wants_hint => None,
        (_, Some(Move::Step(way))) => hint(&format!("Move {}.", way.name())),
        (_, Some(Move::Breach(way))) => hint(&format!("Breach {}.", way.name())),
        (_, Some(Move::Wait)) => hint("Wait a turn."),
        (None, _) => hint("Thinking…"),
        (Some(_), None) => hint("This level is too large for a hint."),
    }
}

fn event(play: &Play) -> Option<El> {
    play.summary.events.iter().find_map(|event| {
        let (sprite, words) = match *event {
            Event::Gate { channel, open: true, .. } => {
                (Look::sprite_of(Tile::Plate(channel))?, "This gate opened.")
            }
            Event::Gate { channel, open: false, .. } => {
                (Look::sprite_of(Tile::Gate(channel))?, "This gate closed.")
            }
            Event::Filled(_) => (Sprite::Crate, "The crate filled the trap."),
            Event::Breached(_) => (Sprite::Rubble, "The gap is open to you both."),
            Event::Freed(_) if !play.is_over() => (Sprite::Freed, "One hostage is free."),
            Event::Freed(_) | Event::Pushed { .. } => return None,
        };
        Some(remark(sprite, words, Ink::Text))
    })
}

fn tie(play: &Play) -> Option<El> {
    play.summary.tie.as_ref().map(|tie| {
        let (taken, passed) = (tie.taken.name(), tie.passed.name());
        text(format!("The dotted way is as short, but {taken} comes before {passed} in its order: → ↓ ← ↑"), 13.0).muted()
    })
}

fn side(play: &Play) -> El {
    let rescuer = panel()
        .least_height(250.0)
        .with(nameplate(Sprite::Rescuer, "rescuer"))
        .with(route(play, 44.0))
        .with(status(play))
        .all(
            change(play)
                .map(|change| row().with(text("New route", 13.0).muted().grow()).with(change)),
        )
        .all(event(play))
        .all(tie(play))
        .with(spacer())
        .all(
            (play.turns() == 0)
                .then(|| text("It takes one step after each of your turns.", 13.0).muted()),
        );
    let how = if play.mode().has_breaches() {
        tip("⇧ + move", "breaches a wall")
    } else {
        tip_of(keys::WAIT, "lets a turn pass")
    };
    let tips = column().gap(6.0).with(steering_tip("move")).with(how);
    let you = panel().least_height(164.0).with(nameplate(Sprite::Player, "you")).with(counts(play));
    let you = you.with(spacer()).with(advice(play).unwrap_or(tips));
    column().gap(8.0).centered().stretch().with(you).with(rescuer)
}

fn brief_side(play: &Play) -> El {
    let how = || text("Swipe, or tap beside the fox, to move.", 13.0).muted();
    let top = row().gap(8.0).with(picture(Sprite::Rescuer, 30.0)).with(route(play, 30.0));
    panel()
        .least_height(184.0)
        .with(top.with(spacer()).all(change(play)))
        .with(counts(play))
        .with(status(play))
        .with(advice(play).or_else(|| event(play)).or_else(|| tie(play)).unwrap_or_else(how))
}
