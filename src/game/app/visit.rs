//! The whole stack of screens as text, which a web page keeps across a reload.

use crate::{format::share, game::kit::prelude::*};

/// A bookmark of each screen above the title that has one, bottom first.
pub(crate) struct SavedScreenStack {
    bookmarks: Vec<Option<ScreenBookmark>>,
}

impl SavedScreenStack {
    pub(crate) fn capture(world: &mut World) -> Self {
        let screens: Vec<Entity> =
            world.resource::<ScreenStack>().iter().skip(1).copied().collect();
        let bookmark = |&entity: &Entity| {
            let mut question = BookmarkRequest { entity, answer: None };
            world.trigger_ref(&mut question);
            let bookmark = question.answer?;
            Some(match world.get::<WatchedFile>(entity) {
                Some(file) => bookmark.with_file(file),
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
    pub(crate) fn is_showing_link(&self, link: &str) -> bool {
        let top = self.bookmarks.last().and_then(Option::as_ref);
        let linked = share::decode(link).and_then(|shared| share::to_plain_text(&shared));
        linked.is_ok_and(|linked| top.is_some_and(|top| top.share_text == Some(linked)))
    }

    /// Opens the screens again, but for those that are open still. What another release wrote may
    /// open only some.
    pub(crate) fn resume(text: &str, world: &mut World) {
        // Each is read in its turn, since its file may lie in a pack that the one before has opened.
        let bookmarks: Vec<serde_json::Value> = serde_json::from_str(text).unwrap_or_default();
        let open = world.resource::<ScreenStack>().len().saturating_sub(1);
        for bookmark in
            bookmarks.into_iter().skip(open).flat_map(serde_json::from_value::<ScreenBookmark>)
        {
            world.trigger(bookmark);
            world.flush();
        }
    }
}
