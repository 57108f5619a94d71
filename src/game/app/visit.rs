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

/// A bookmark of each screen above the title, bottom first.
pub(crate) struct Visit {
    bookmarks: Vec<Bookmark>,
    /// How many screens there are, with those that have no bookmark.
    pub depth: usize,
}

impl Visit {
    pub(crate) fn of(world: &mut World) -> Self {
        let screens: Vec<Entity> = world.resource::<Stack>().iter().skip(1).copied().collect();
        let bookmark = |&entity: &Entity| {
            let mut question = Mark { entity, answer: None };
            world.trigger_ref(&mut question);
            let mut bookmark = question.answer?;
            bookmark.file = world.get::<LiveFile>(entity).map(|file| file.location.clone());
            Some(bookmark)
        };
        Self { bookmarks: screens.iter().map_while(bookmark).collect(), depth: screens.len() }
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(&self.bookmarks).unwrap_or_default()
    }

    /// Whether a link opens just what is on the screen.
    pub(crate) fn is_at(&self, link: &str) -> bool {
        let top = self.bookmarks.last().filter(|_| self.bookmarks.len() == self.depth);
        let linked = share::decode(link).and_then(|shared| share::unpacked(&shared));
        linked.is_ok_and(|linked| top.is_some_and(|top| top.shown == Some(linked)))
    }

    /// Opens the screens again. What another release wrote may open only some.
    pub(crate) fn resume(text: &str, world: &mut World) {
        for bookmark in serde_json::from_str::<Vec<Bookmark>>(text).unwrap_or_default() {
            world.trigger(bookmark);
            world.flush();
        }
    }
}
