//! The sheet comes back with its answers.

use bevy::prelude::*;

use super::Sheet;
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

pub(super) fn mark(mut asked: On<Mark>, sheets: Query<&Sheet>) {
    let Ok(Sheet { request, file, .. }) = sheets.get(asked.entity) else { return };
    let is_for_editing = matches!(request.purpose, Purpose::Edit | Purpose::Mend);
    let state = (request.options.flags(), &request.origin, is_for_editing);
    asked.answer = Bookmark::new(SCREEN, &state).map(|it| it.following(file));
}

pub(super) fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    if let Some((answers, origin, is_for_editing)) = bookmark.state::<(Flags, Origin, bool)>(SCREEN)
        && let Some(mut file) = bookmark.live_file()
    {
        file.read_quietly();
        let purpose = if is_for_editing { Purpose::Edit } else { default() };
        let request = Request::new(Some(file.location.clone()), purpose);
        let options = file.options.with(&answers);
        kit.push(Sheet::new(Request { options, origin, ..request }, file), None);
    }
}
