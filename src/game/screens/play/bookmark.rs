//! After a reload, a level comes back with the moves that were played.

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
    rules::spell_moves,
};

const SCREEN: &str = "play";

pub(super) fn save(mut asked: On<Mark>, screens: Query<(&Play, &Origin)>) {
    let Ok((play, origin)) = screens.get(asked.entity) else { return };
    let moves = spell_moves(&play.paused_game.as_ref().unwrap_or(&play.history).moves());
    asked.answer = Bookmark::new(SCREEN, &(origin, moves))
        .and_then(|it| it.showing(play.level(), Shared::Level));
}

pub(super) fn restore(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((origin, moves)) = bookmark.state::<(Origin, String)>(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.live_file()) else { return };
    let mut play = Play::new(&level);
    play.restore_attempt(&moves, &kit);
    kit.push((play, origin), file);
}
