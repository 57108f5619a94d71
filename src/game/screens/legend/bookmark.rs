//! After a reload, the screen comes back with the answers that were given.

use bevy::prelude::*;

use super::LegendScreen;
use crate::{
    format::Flags,
    game::{
        kit::{
            Kit,
            bookmark::{Bookmark, Mark},
        },
        screens::open::{Origin, Purpose, Request},
    },
};

const SCREEN: &str = "legend";

pub(super) fn save(mut asked: On<Mark>, screens: Query<&LegendScreen>) {
    let Ok(LegendScreen { request, file, .. }) = screens.get(asked.entity) else { return };
    let is_for_editing = matches!(request.purpose, Purpose::Edit | Purpose::Mend);
    let state = (request.options.flags(), &request.origin, is_for_editing);
    asked.answer = Bookmark::new(SCREEN, &state).map(|it| it.following(file));
}

pub(super) fn restore(bookmark: On<Bookmark>, mut kit: Kit) {
    if let Some((answers, origin, is_for_editing)) = bookmark.state::<(Flags, Origin, bool)>(SCREEN)
        && let Some(mut file) = bookmark.live_file()
    {
        file.read_quietly();
        let purpose = if is_for_editing { Purpose::Edit } else { default() };
        let request = Request::new(Some(file.location.clone()), purpose);
        let options = file.options.with(&answers);
        kit.push(LegendScreen::new(Request { options, origin, ..request }, file), None);
    }
}
