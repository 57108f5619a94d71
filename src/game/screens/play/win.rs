//! A win: its score, its card and what comes next.

use bevy::prelude::*;

use super::{Command, Play, keys::WATCH};
use crate::{
    format::edition_of,
    game::{
        kit::{
            Kit,
            action::Action,
            keys::{
                key,
                shortcuts::{RESTART, UNDO},
            },
            stack::Top,
            storage::{DAILY, LevelKey, LiveFile, Score},
            ui::*,
        },
        screens::open::{Open, Origin, Request},
    },
    rules::{Outcome, race},
    theme::Sprite,
};

/// Keeps a win's score. It is kept at once, and again when the par is proven.
pub(super) fn record(screen: Top<(&mut Play, &Origin, Option<&LiveFile>)>, mut kit: Kit) {
    let (mut play, origin, file) = screen.into_inner();
    let won = play.state().outcome() == Outcome::Won && play.set_aside.is_none();
    let (turns, par) = (play.turns() as u32, play.par());
    if !won || play.score.is_some_and(|(_, known)| known == par) {
        return;
    }
    let score = Score::of(turns, par.turns());
    play.score = Some((score, par));
    // A level that is played in a mode other than its own earns nothing.
    match (origin, file.filter(|file| !file.mode_is_overridden).map(|file| &file.location)) {
        (Origin::Endless { round, .. }, _) => kit.save.record_endless(*round),
        (Origin::Daily(day), _) => kit.save.record(DAILY, &day.to_string(), score),
        (_, Some(file)) => {
            if let Some((pack, ids)) = &kit.folders.names_of(file) {
                let edition = &edition_of(play.level());
                kit.save.record_win(&LevelKey { pack, ids, edition, par }, turns);
            }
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
    let verdict = match play.par().turns() {
        Some(_) if score.stars == 3 => format!("{turns}: that is par, and cannot be beaten."),
        Some(par) => format!("{turns}. Three stars take {par}."),
        None => format!("{turns}."),
    };
    let watch = control(Icon::Eye, "Watch the best solution", Command::WatchSolution).key(WATCH);
    let buttons = [
        control(Icon::Arrow, onward, Command::Next).key(key(KeyCode::Enter)).lit(true),
        watch.enabled(play.proof.solution().is_some()),
        control(Icon::Restart, "Play again", Command::Restart).key(RESTART),
        control(Icon::Undo, "Undo", Action::Undo).key(UNDO),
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
