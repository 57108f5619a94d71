//! A win: its score, its card and what comes next.

use bevy::prelude::*;

use super::{Command, Play};
use crate::{
    format,
    game::{
        kit::{
            Kit,
            action::Action,
            keys::{key, letter},
            stack::Top,
            storage::{DAILY, LiveFile, Location, Score, pack_id},
            ui::*,
        },
        screens::open::{Open, Origin, Request},
    },
    rules::{Outcome, race},
    theme::Sprite,
};

/// Keeps a win's score. One with no stated par waits for the proof.
pub(super) fn record(screen: Top<(&mut Play, &Origin, Option<&LiveFile>)>, mut kit: Kit) {
    let (mut play, origin, file) = screen.into_inner();
    let won = play.state().outcome() == Outcome::Won && play.set_aside.is_none();
    if !won || play.score.is_some() || (play.par().is_none() && play.proof.verdict().is_none()) {
        return;
    }
    let score = Score::of(play.turns() as u32, play.par());
    play.score = Some(score);
    // A level that is played in a mode other than its own earns nothing.
    match (origin, file.filter(|file| !file.mode_is_overridden).map(|file| &file.location)) {
        (Origin::Endless { round, .. }, _) => kit.save.record_endless(*round),
        (Origin::Daily(day), _) => kit.save.record(DAILY, &day.to_string(), score),
        (_, Some(Location::Disk(path) | Location::BuiltIn(path))) => {
            let pack = pack_id(path.parent().unwrap_or(path), &kit.folders);
            kit.save.record(&pack, &format::level_id(&play.level().header, path), score);
        }
        _ => {}
    }
}

pub(super) fn go_on(origin: &Origin, kit: &mut Kit) {
    kit.pop();
    match *origin {
        Origin::Endless { seed, round } => {
            let round = round + 1;
            kit.commands
                .trigger(Open::level(race::endless(seed, round), Origin::Endless { seed, round }));
        }
        Origin::Pack { ref rest, campaign } => match rest.split_first() {
            Some((next, rest)) => {
                let origin = Origin::Pack { rest: rest.to_vec(), campaign };
                kit.commands.trigger(Open::File(Request {
                    location: Some(next.clone()),
                    origin,
                    ..default()
                }));
            }
            None if campaign => kit.commands.trigger(Open::Ending),
            None => {}
        },
        Origin::Alone | Origin::Daily(_) | Origin::Trial => {}
    }
}

pub(super) fn card(play: &Play, score: Score, origin: &Origin) -> El {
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
        control(Icon::Eye, "Watch the best solution", Command::WatchSolution).key(letter('v'));
    let buttons = [
        control(Icon::Arrow, onward, Command::Next).key(key(KeyCode::Enter)).lit(true),
        watch.enabled(play.proof.solution().is_some()),
        control(Icon::Restart, "Play again", Command::Restart).key(letter('r')),
        control(Icon::Undo, "Undo", Action::Undo).key(letter('z')),
        control(Icon::Left, "Leave", Action::Back).key(key(KeyCode::Escape)),
    ];
    let top = column()
        .centered()
        .gap(10.0)
        .with(picture(Sprite::Freed, 84.0))
        .with(
            text(if play.mode().is_contest() { "You were first!" } else { "Rescued!" }, 30.0)
                .bold(),
        )
        .with(stars(score.stars, 46.0))
        .with(text(verdict, 15.0).muted().centered());
    let card = panel().padding(24.0, 22.0).gap(18.0).width(370.0).edge(Ink::Raised, 1.5);
    card.with(top).with(column().gap(7.0).all(buttons.map(Control::line)))
}
