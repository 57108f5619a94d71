//! Dropped files and pasted text, which wait here until something takes them.
//!
//! A text field may take them first, then the screen on top, and the app opens what is left.

use super::notice::Notices;
use crate::deck;
use crate::format::{ReadReport, share};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileAndTextInbox>().add_systems(First, hand_over);
}

#[derive(Resource, Default)]
pub(crate) struct FileAndTextInbox {
    pub file: Option<Location>,
    pub text: Option<String>,
    /// Becomes `file` in the next frame, once the screen that chose it is gone.
    pub chosen: Option<Location>,
}

fn hand_over(mut inbox: ResMut<FileAndTextInbox>) {
    inbox.file = inbox.chosen.take().or(inbox.file.take());
}

impl FileAndTextInbox {
    /// Takes the pasted text as a maze, unless it is a share code or a deck. A graph, or a maze that
    /// needs a legend, is passed on as `file`. If the text cannot be read, the user is told.
    pub(crate) fn take_level(
        &mut self,
        target: ReadPurpose,
        notices: &mut Notices,
    ) -> Option<Level> {
        let text = self
            .text
            .take_if(|text| !share::looks_like_code(text) && !deck::looks_like_a_deck(text))?;
        let pasted = Location::Memory(t!("kit-pasted-text").into(), text.into_bytes().into());
        let inspection =
            pasted.inspect(&ReadOptions { purpose: target, ..default() }).map(|it| it.0);
        if inspection.as_ref().is_ok_and(|it| it.is_question() || it.graph.is_some()) {
            self.file = Some(pasted);
            return None;
        }
        let loaded = inspection.and_then(ReadReport::into_result);
        loaded.map(|it| it.level).map_err(|error| warn_not_opened(&error.headline(), notices)).ok()
    }
}

pub(crate) fn warn_not_opened(why: &dyn std::fmt::Display, notices: &mut Notices) {
    notices.warn(t!("kit-not-opened", why = why));
}
