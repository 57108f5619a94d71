//! After a reload, the screen comes back with the answers that were given.

use super::LegendScreen;
use crate::format::ReadFlags;
use crate::game::kit::prelude::*;
use crate::game::screens::open::{LevelSource, OpenFileRequest, OpenIntent};

const SCREEN: &str = "legend";

pub(super) fn save(mut asked: On<BookmarkRequest>, screens: Query<&LegendScreen>) {
    let Ok(LegendScreen { request, file, .. }) = screens.get(asked.entity) else { return };
    let is_for_editing = matches!(request.purpose, OpenIntent::Edit | OpenIntent::Repair);
    let state = (request.options.flags(), &request.origin, is_for_editing);
    asked.answer = ScreenBookmark::new(SCREEN, &state).map(|it| it.with_file(file));
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    if let Some((answers, origin, is_for_editing)) =
        bookmark.state::<(ReadFlags, LevelSource, bool)>(SCREEN)
        && let Some(mut file) = bookmark.watched_file()
    {
        file.read_quietly();
        let purpose = if is_for_editing { OpenIntent::Edit } else { default() };
        let request = OpenFileRequest::new(Some(file.location.clone()), purpose);
        let options = file.options.with(&answers);
        kit.push(LegendScreen::new(OpenFileRequest { options, origin, ..request }, file), None);
    }
}
