//! After a reload, the list shows the same pack and page. A small dropped pack comes back too.

use super::PackListScreen;
use crate::{format::share, game::kit::prelude::*};

const SCREEN: &str = "levels";

/// A bookmark is made after each key, so a larger pack is left out of it.
const MAX_PACK_BYTES: usize = 1 << 19;

pub(super) fn save(mut asked: On<BookmarkRequest>, screens: Query<&PackListScreen>) {
    let Ok(it) = screens.get(asked.entity) else { return };
    asked.answer = ScreenBookmark::new(SCREEN, &(&it.named, it.pack, it.page));
    let visitor = it.named.as_ref().and_then(Location::in_zip).map(|(packed, _)| &packed.archive);
    let small =
        visitor.filter(|it| it.files().map(|file| file.1.len()).sum::<usize>() <= MAX_PACK_BYTES);
    if let Some((bookmark, archive)) = asked.answer.as_mut().zip(small) {
        bookmark.share_text = share::to_plain_text(&SharedContent::Pack(archive.clone())).ok();
    }
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((named, pack, page)) = bookmark.state::<(Option<Location>, _, _)>(SCREEN) else {
        return;
    };
    let named = match (named, bookmark.shared()) {
        (Some(named), Some(SharedContent::Pack(archive))) => {
            Some(Location::zip_root(named.path().into(), archive))
        }
        (named, _) => named.filter(|it| !it.is_in_memory()),
    };
    let mut levels = PackListScreen::new(named, &kit.folders);
    levels.go_to_page(pack, page);
    kit.push(levels, None);
}
