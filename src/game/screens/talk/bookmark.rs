//! A talk comes back at its pause, with what was drawn on the scene.

use bevy::prelude::*;

use super::Talk;
use crate::{
    format,
    game::kit::{
        Kit,
        bookmark::{Bookmark, Mark},
        comparison::Comparison,
        storage::{LiveFile, Location},
    },
};

const SCREEN: &str = "talk";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(resume);
}

fn mark(mut asked: On<Mark>, screens: Query<(&Talk, &Comparison, &LiveFile)>) {
    let Ok((talk, comparison, file)) = screens.get(asked.entity) else { return };
    let dropped = if let Location::Memory(_, bytes) = &file.location {
        Some(format::decode(bytes))
    } else {
        None
    };
    let is_drawn_on = comparison.document.can_undo();
    asked.answer =
        Bookmark::new(SCREEN, &(talk.scene, talk.pause, is_drawn_on, dropped)).map(|it| {
            it.clone()
                .showing(comparison.document.level(), |level| comparison.shared(level))
                .unwrap_or(it)
        });
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((scene, pause, is_drawn_on, dropped)) =
        bookmark.state::<(_, _, bool, Option<String>)>(SCREEN)
    else {
        return;
    };
    let Some(mut location) = bookmark.file.clone() else { return };
    if let (Location::Memory(_, bytes), Some(text)) = (&mut location, dropped) {
        *bytes = text.into_bytes().into();
    }
    let mut file = LiveFile::new(location, default());
    let Some(mut talk) = file.read_deck().map(Talk::new) else { return };
    let mut comparison = talk.fresh_comparison();
    talk.enter(scene, pause, &mut comparison);
    if let Some(level) = bookmark.level().filter(|_| is_drawn_on) {
        _ = comparison.reload(level);
    }
    kit.push((comparison, talk), Some(file));
}
