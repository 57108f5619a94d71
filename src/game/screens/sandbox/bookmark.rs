//! After a reload, the Sandbox comes back as it was painted, with its figures at their starts.

use bevy::prelude::*;

use super::Sandbox;
use crate::{
    format::share::Shared,
    game::{
        kit::{
            Kit,
            bookmark::{Bookmark, Mark},
        },
        screens::open::Origin,
    },
};

const SCREEN: &str = "sandbox";

pub(super) fn save(mut asked: On<Mark>, screens: Query<(&Sandbox, &Origin)>) {
    let Ok((sandbox, origin)) = screens.get(asked.entity) else { return };
    asked.answer = Bookmark::new(SCREEN, &(origin, sandbox.pace.paused, sandbox.is_generated))
        .and_then(|it| it.showing(sandbox.document.level(), Shared::Level));
}

pub(super) fn restore(bookmark: On<Bookmark>, mut kit: Kit) {
    if let Some((origin, paused, is_generated)) = bookmark.state::<(Origin, _, _)>(SCREEN)
        && let Some(level) = bookmark.level()
    {
        let sandbox = Sandbox { is_generated, ..Sandbox::new(level, paused) };
        kit.push((sandbox, origin), bookmark.live_file());
    }
}
