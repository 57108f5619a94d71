//! The whole stack of screens as text, which a web page keeps across a reload.

use bevy::prelude::*;

use crate::{
    format::share,
    game::kit::{
        bookmark::{Bookmark, Mark},
        stack::Stack,
        storage::LiveFile,
    },
};

/// A bookmark of each screen above the title that has one, bottom first.
pub(crate) struct Visit {
    bookmarks: Vec<Option<Bookmark>>,
}

impl Visit {
    pub(crate) fn of(world: &mut World) -> Self {
        let screens: Vec<Entity> = world.resource::<Stack>().iter().skip(1).copied().collect();
        let bookmark = |&entity: &Entity| {
            let mut question = Mark { entity, answer: None };
            world.trigger_ref(&mut question);
            let bookmark = question.answer?;
            Some(match world.get::<LiveFile>(entity) {
                Some(file) => bookmark.following(file),
                None => bookmark,
            })
        };
        Self { bookmarks: screens.iter().map(bookmark).collect() }
    }

    pub(crate) fn depth(&self) -> usize {
        self.bookmarks.len()
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(&self.bookmarks).unwrap_or_default()
    }

    /// Whether a link opens just what is on the screen.
    pub(crate) fn is_at(&self, link: &str) -> bool {
        let top = self.bookmarks.last().and_then(Option::as_ref);
        let linked = share::decode(link).and_then(|shared| share::unpacked(&shared));
        linked.is_ok_and(|linked| top.is_some_and(|top| top.shown == Some(linked)))
    }

    /// Opens the screens again. What another release wrote may open only some.
    pub(crate) fn resume(text: &str, world: &mut World) {
        // Each is read in its turn, since its file may lie in a pack that the one before has opened.
        let bookmarks: Vec<serde_json::Value> = serde_json::from_str(text).unwrap_or_default();
        for bookmark in bookmarks.into_iter().flat_map(serde_json::from_value::<Bookmark>) {
            world.trigger(bookmark);
            world.flush();
        }
    }
}
