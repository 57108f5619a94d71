//! After a reload, a Detour comes back with its walls.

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

/// The level's source, its placed walls, and the day on which it was opened.
#[derive(Serialize, Deserialize)]
struct DetourBookmark(Origin, String, #[serde(default)] Option<u32>);

pub(super) fn save(mut asked: On<Mark>, screens: Query<(&Builder, &Origin)>) {
    let Ok((Builder { detour, opened, .. }, origin)) = screens.get(asked.entity) else { return };
    let state = DetourBookmark(origin.clone(), spell_cells(detour.walls()), Some(*opened));
    asked.answer =
        Bookmark::new(SCREEN, &state).and_then(|it| it.showing(detour.level(), Shared::Level));
}

pub(super) fn restore(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some(DetourBookmark(origin, walls, opened)) = bookmark.state(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.live_file()) else { return };
    let opened = opened.unwrap_or(kit.clock.today());
    let mut builder = Builder::new(&level, world_for(&origin, &kit), opened);
    builder.restore_attempt(&walls);
    kit.push((builder, origin), file);
}
