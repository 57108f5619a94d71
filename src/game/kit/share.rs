//! What goes to other programs: copied text and share links.

use bevy::prelude::*;

use super::{keys::Keys, notice::Notices};
use crate::format::share::{self, Shared};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToCopy>();
}

pub(crate) struct Clipping {
    pub text: String,
    /// What the user is told, if anything, once the clipboard has taken it.
    pub news: String,
}

/// Text that the window has yet to put on the system's clipboard.
#[derive(Resource, Default)]
pub(crate) struct ToCopy(pub Option<Clipping>);

impl ToCopy {
    pub(crate) fn put(&mut self, text: String, news: impl Into<String>) {
        self.0 = Some(Clipping { text, news: news.into() });
    }

    pub(super) fn share(&mut self, shared: &Shared, keys: &Keys, notices: &mut Notices) {
        let paste = format!("{}V", keys.command());
        match share::encode(shared) {
            #[cfg(target_family = "wasm")]
            Ok(code) => self.put(
                super::web::link(&code),
                format!("The link is copied. {paste} opens it in the desktop game too."),
            ),
            #[cfg(not(target_family = "wasm"))]
            Ok(code) => {
                self.put(
                    code,
                    format!("Copied. {paste} opens this code in any Maze Rescue window."),
                );
            }
            Err(why) => notices.warn(format!("Nothing was copied: {why}")),
        }
    }
}
