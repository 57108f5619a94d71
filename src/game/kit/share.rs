//! What goes to other programs: copied text and share links.

use bevy::prelude::*;

use super::notice::Notices;
use crate::format::share::{self, Shared};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToCopy>();
}

/// Text that the window has yet to put on the system's clipboard.
#[derive(Resource, Default)]
pub(crate) struct ToCopy(pub Option<String>);

impl ToCopy {
    pub(super) fn share(&mut self, shared: &Shared, notices: &mut Notices) {
        match share::encode(shared) {
            #[cfg(target_family = "wasm")]
            Ok(code) => {
                self.0 = Some(super::web::link(&code));
                notices.say("The link is copied, and is in the address bar.");
            }
            #[cfg(not(target_family = "wasm"))]
            Ok(code) => {
                self.0 = Some(code);
                notices.say("Copied. Ctrl+V opens this code in any Maze Rescue window.");
            }
            Err(why) => notices.warn(format!("Nothing was copied: {why}")),
        }
    }
}
