//! After a reload, the Sandbox comes back as it was painted, with its figures at their starts.

use super::Sandbox;
use crate::game::{kit::prelude::*, screens::open::LevelSource};

const SCREEN: &str = "sandbox";

pub(super) fn save(mut asked: On<BookmarkRequest>, screens: Query<(&Sandbox, &LevelSource)>) {
    let Ok((sandbox, origin)) = screens.get(asked.entity) else { return };
    asked.answer =
        ScreenBookmark::new(SCREEN, &(origin, sandbox.pace.paused, sandbox.is_generated))
            .and_then(|it| it.try_with_level(sandbox.document.level(), SharedContent::Level));
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    if let Some((origin, paused, is_generated)) = bookmark.state::<(LevelSource, _, _)>(SCREEN)
        && let Some(level) = bookmark.level()
    {
        let sandbox = Sandbox { is_generated, ..Sandbox::new(level, paused) };
        kit.push((sandbox, origin), bookmark.watched_file());
    }
}
