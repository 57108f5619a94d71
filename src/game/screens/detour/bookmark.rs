//! A Detour comes back with its walls.

use bevy::prelude::*;

use super::{Builder, world_for};
use crate::{
    format::share::Shared,
    game::{
        kit::{
            Kit,
            bookmark::{Bookmark, Mark},
        },
        screens::open::Origin,
    },
    rules::detour::spell_cells,
};

const SCREEN: &str = "detour";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(resume);
}

fn mark(mut asked: On<Mark>, screens: Query<(&Builder, &Origin)>) {
    let Ok((Builder { detour, .. }, origin)) = screens.get(asked.entity) else { return };
    asked.answer = Bookmark::new(SCREEN, &(origin, spell_cells(detour.walls())))
        .and_then(|it| it.showing(detour.level(), Shared::Level));
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((origin, walls)) = bookmark.state::<(Origin, String)>(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.live_file()) else { return };
    let mut builder = Builder::new(&level, world_for(&origin, &kit));
    builder.take_up(&walls);
    kit.push((builder, origin), file);
}
