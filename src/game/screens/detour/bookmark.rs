//! After a reload, a Detour comes back with its walls.

use serde::{Deserialize, Serialize};

use super::DetourScreen;
use crate::game::kit::prelude::*;
use crate::game::screens::open::LevelSource;
use crate::rules::detour::format_cells;

const SCREEN: &str = "detour";

/// The level's source, its placed walls, and the day on which it was opened.
#[derive(Serialize, Deserialize)]
struct DetourBookmark(LevelSource, String, #[serde(default)] Option<u32>);

pub(super) fn save(mut asked: On<BookmarkRequest>, screens: Query<(&DetourScreen, &LevelSource)>) {
    let Ok((DetourScreen { detour, opened, .. }, origin)) = screens.get(asked.entity) else {
        return;
    };
    let state = DetourBookmark(origin.clone(), format_cells(detour.walls()), Some(*opened));
    asked.answer = ScreenBookmark::new(SCREEN, &state)
        .and_then(|it| it.try_with_level(detour.level(), SharedContent::Level));
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some(DetourBookmark(origin, walls, opened)) = bookmark.state(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.watched_file()) else { return };
    let opened = opened.unwrap_or(kit.clock.today());
    let mut builder = DetourScreen::new(&level, origin.borrowed_world(&kit.folders), opened);
    builder.restore_attempt(&walls);
    kit.push((builder, origin), file);
}
