//! What comes from other programs: dropped files and pasted text.
//!
//! A text field has the first pick, then the screen on top, and the app opens what is left.

use bevy::prelude::*;

use super::{notice::Notices, storage::Location};
use crate::{
    deck,
    format::{ReadOptions, Target, share},
    maze::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
}

#[derive(Resource, Default)]
pub(crate) struct Inbox {
    pub file: Option<Location>,
    pub text: Option<String>,
}

impl Inbox {
    /// Takes the text as a maze, unless it is a share code or a deck. If it is none of these, the user is told.
    pub(crate) fn take_level(&mut self, target: Target, notices: &mut Notices) -> Option<Level> {
        let text = self
            .text
            .take_if(|text| !share::looks_like_code(text) && !deck::looks_like_one(text))?;
        let pasted = Location::Memory("pasted text".into(), text.into_bytes().into());
        let loaded = pasted.read_maze(&ReadOptions { target, ..default() });
        loaded.map(|it| it.level).map_err(|error| refuse(&error.headline(), notices)).ok()
    }
}

pub(crate) fn refuse(why: &str, notices: &mut Notices) {
    notices.warn(format!("Nothing was opened: {why}"));
}
