//! After a reload, a level comes back with the moves that were played.

use super::PlayScreen;
use crate::game::kit::prelude::*;
use crate::game::screens::open::LevelSource;
use crate::rules::format_moves;

const SCREEN: &str = "play";

pub(super) fn save(mut asked: On<BookmarkRequest>, screens: Query<(&PlayScreen, &LevelSource)>) {
    let Ok((play, origin)) = screens.get(asked.entity) else { return };
    let moves = format_moves(&play.own_game().moves());
    asked.answer = ScreenBookmark::new(SCREEN, &(origin, moves))
        .and_then(|it| it.try_with_level(play.level(), SharedContent::Level));
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((origin, moves)) = bookmark.state::<(LevelSource, String)>(SCREEN) else { return };
    let (Some(level), file) = (bookmark.level(), bookmark.watched_file()) else { return };
    let mut play = PlayScreen::opened_from(&level, &origin, &kit);
    play.restore_attempt(&moves, &kit);
    kit.push((play, origin), file);
}
