//! A level in play comes back with its moves.

use bevy::prelude::*;

use super::Play;
use crate::{
    format::share::Shared,
    game::{
        kit::{
            Kit,
            bookmark::{Bookmark, Mark},
        },
        screens::open::Origin,
    },
    rules::{parse_moves, spell_moves},
};

const SCREEN: &str = "play";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(resume);
}

fn mark(mut asked: On<Mark>, screens: Query<(&Play, &Origin)>) {
    let Ok((play, origin)) = screens.get(asked.entity) else { return };
    let moves = spell_moves(&play.set_aside.as_ref().unwrap_or(&play.history).moves());
    asked.answer = Bookmark::new(SCREEN, &(origin, moves))
        .and_then(|it| it.showing(play.level(), Shared::Level));
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((origin, moves)) = bookmark.state::<(Origin, String)>(SCREEN) else { return };
    let Some(mut play) = bookmark.level().as_ref().map(Play::new) else { return };
    for wanted in parse_moves(&moves).unwrap_or_default() {
        if let Some(state) = play.puzzle.play(play.state(), wanted) {
            play.history.push(wanted, state);
        }
    }
    play.look_afresh(&kit);
    kit.push((play, origin), bookmark.live_file());
}
