//! Copies text and share links for other programs.
//!
//! A screen only leaves the text here. The app puts it on the clipboard, because a desktop and a
//! browser do that differently.

use super::{keys::KeySettings, notice::Notices};
use crate::{format::share, game::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingCopy>();
}

pub(crate) struct CopiedText {
    pub text: String,
    /// What the user is told, if anything, once the clipboard has taken it.
    pub confirmation: String,
}

/// Text that the window has yet to put on the system's clipboard.
#[derive(Resource, Default)]
pub(crate) struct PendingCopy(pub Option<CopiedText>);

impl PendingCopy {
    pub(crate) fn put(&mut self, text: String, news: impl Into<String>) {
        self.0 = Some(CopiedText { text, confirmation: news.into() });
    }

    pub(super) fn copy_link(
        &mut self,
        shared: &SharedContent,
        save: &SaveFile,
        keys: &KeySettings,
        notices: &mut Notices,
    ) {
        let paste = format!("{}V", keys.ctrl_prefix());
        match share::encode(shared).map(|code| (link(&code, save), code)) {
            Ok((Some(link), _)) => self.put(link, t!("kit-link-copied", paste = paste)),
            Ok((None, code)) => self.put(code, t!("kit-code-copied", paste = paste)),
            Err(why) => warn_not_copied(why, notices),
        }
    }

    /// Copies the HTML of an `<iframe>` that shows this in another page.
    pub(crate) fn copy_iframe(
        &mut self,
        shared: &SharedContent,
        save: &SaveFile,
        notices: &mut Notices,
    ) {
        let Some(site) = web_address(save) else {
            let why = t!("kit-frame-needs-site");
            return warn_not_copied(why, notices);
        };
        match share::encode(shared) {
            Ok(code) => self.put(
                format!(
                    r#"<iframe src="{}" width="960" height="540" title="Maze Rescue"></iframe>"#,
                    share::link(&site, &code).replace('"', "%22")
                ),
                t!("kit-frame-copied"),
            ),
            Err(why) => warn_not_copied(why, notices),
        }
    }
}

fn warn_not_copied(why: impl std::fmt::Display, notices: &mut Notices) {
    notices.warn(t!("kit-not-copied", why = why));
}

/// The address of the game on the web, if it is known.
#[cfg_attr(
    target_family = "wasm",
    expect(unused_variables, clippy::unnecessary_wraps, reason = "a page knows its own")
)]
pub(crate) fn web_address(save: &SaveFile) -> Option<String> {
    #[cfg(target_family = "wasm")]
    return Some(super::web::site());
    #[cfg(not(target_family = "wasm"))]
    share::site_address(save.site())
}

#[cfg_attr(
    target_family = "wasm",
    expect(unused_variables, clippy::unnecessary_wraps, reason = "a page knows its own")
)]
fn link(code: &str, save: &SaveFile) -> Option<String> {
    #[cfg(target_family = "wasm")]
    return Some(super::web::link(code));
    #[cfg(not(target_family = "wasm"))]
    web_address(save).map(|site| share::link(&site, code))
}
