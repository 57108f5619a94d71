//! The list comes back at its pack and page.

use bevy::prelude::*;

use super::Levels;
use crate::game::kit::{
    Kit,
    bookmark::{Bookmark, Mark},
};

const SCREEN: &str = "levels";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(resume);
}

fn mark(mut asked: On<Mark>, screens: Query<&Levels>) {
    if let Ok(it) = screens.get(asked.entity) {
        asked.answer = Bookmark::new(SCREEN, &(&it.named, it.pack, it.page));
    }
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((named, pack, page)) = bookmark.state(SCREEN) else { return };
    let mut levels = Levels::new(named, &kit.folders);
    levels.turn_to(pack, page);
    kit.push(levels, None);
}
