//! A Detour comes back with its walls.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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

/// Where it came from, its walls, and the day on which it was opened.
#[derive(Serialize, Deserialize)]
struct State(Origin, String, #[serde(default)] Option<u32>);

pub(super) fn mark(mut asked: On<Mark>, screens: Query<(&Builder, &Origin)>) {
    let Ok((Builder { detour, opened, .. }, origin)) = screens.get(asked.entity) else { return };
    let state = State(origin.clone(), spell_cells(detour.walls()), Some(*opened));
    asked.answer =
        Bookmark::new(SCREEN, &state).and_then(|it| it.showing(detour.level(), Shared::Level));
}

pub(super) fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some(State(origin, walls, opened)) = bookmark.state(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.live_file()) else { return };
    let opened = opened.unwrap_or(kit.clock.today());
    let mut builder = Builder::new(&level, world_for(&origin, &kit), opened);
    builder.take_up(&walls);
    kit.push((builder, origin), file);
}
