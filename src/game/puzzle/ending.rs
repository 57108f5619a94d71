//! A win: its score, its card and what comes next.

use bevy::prelude::*;

use super::Play;
use crate::{
    format,
    game::{
        Request,
        action::Action,
        input::{key, letter},
        menus,
        open::Origin,
        screen::{Shell, Top},
        storage::{Best, Live, Place, shelf_of},
        ui::*,
    },
    rules::{Outcome, race},
    theme::Sprite,
};

/// Keeps a win's score. One with no stated par waits for the proof.
pub(super) fn record(screen: Top<(&mut Play, &Origin, Option<&Live>)>, mut shell: Shell) {
    let (mut play, origin, live) = screen.into_inner();
    let won = play.state().outcome() == Outcome::Won && play.set_aside.is_none();
    if !won || play.score.is_some() || (play.par().is_none() && play.proof.verdict().is_none()) {
        return;
    }
    let score = Best::of(play.turns() as u32, play.par());
    play.score = Some(score);
    // A level that is played in a mode other than its own earns nothing.
    match (origin, live.filter(|live| !live.is_recast).map(|live| &live.place)) {
        (Origin::Endless { round, .. }, _) => shell.store.record_endless(*round),
        (Origin::Daily(day), _) => shell.store.record(menus::DAILY, &day.to_string(), score),
        (_, Some(Place::Disk(path) | Place::BuiltIn(path))) => {
            let shelf = shelf_of(path.parent().unwrap_or(path), &shell.folders);
            shell.store.record(&shelf, &format::level_id(&play.level().header, path), score);
        }
        _ => {}
    }
}

pub(super) fn go_on(origin: &Origin, shell: &mut Shell) {
    shell.pop();
    match *origin {
        Origin::Endless { seed, round } => {
            shell.start(race::endless(seed, round + 1), Origin::Endless { seed, round: round + 1 });
        }
        Origin::Pack { ref rest, campaign } => match rest.split_first() {
            Some((next, rest)) => {
                let origin = Origin::Pack { rest: rest.to_vec(), campaign };
                shell.open(Request { place: Some(next.clone()), origin, ..default() });
            }
            None if campaign => shell.commands.queue(menus::open_finale),
            None => {}
        },
        Origin::Alone | Origin::Daily(_) | Origin::Trial => {}
    }
}

pub(super) fn card(play: &Play, score: Best, origin: &Origin) -> El {
    let onward = match origin {
        Origin::Pack { rest, .. } if !rest.is_empty() => "Next level",
        Origin::Endless { .. } => "Next round",
        Origin::Trial => "Back to the editor",
        _ => "Done",
    };
    let turns = count(play.turns(), "turn");
    let verdict = match play.par() {
        Some(_) if score.stars == 3 => format!("{turns}: that is par, and cannot be beaten."),
        Some(par) => format!("{turns}. Three stars take {par}."),
        None => format!("{turns}."),
    };
    let watch =
        control(Icon::Eye, "Watch the best solution", Action::WatchSolution).key(letter('v'));
    let buttons = [
        control(Icon::Arrow, onward, Action::Next).key(key(KeyCode::Enter)).lit(true),
        watch.enabled(play.proof.solution().is_some()),
        control(Icon::Restart, "Play again", Action::Restart).key(letter('r')),
        control(Icon::Undo, "Undo", Action::Undo).key(letter('z')),
        control(Icon::Left, "Leave", Action::Back).key(key(KeyCode::Escape)),
    ];
    let top = column()
        .centered()
        .gap(10.0)
        .with(picture(Sprite::Freed, 84.0))
        .with(text(if play.is_race() { "You were first!" } else { "Rescued!" }, 30.0).bold())
        .with(stars(score.stars, 46.0))
        .with(text(verdict, 15.0).muted().centered());
    let card = panel().padding(24.0, 22.0).gap(18.0).width(370.0).edge(Ink::Raised, 1.5);
    card.with(top).with(column().gap(7.0).all(buttons.map(Control::line)))
}
