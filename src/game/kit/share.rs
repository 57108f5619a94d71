//! What goes to other programs: copied text and share links.

use bevy::prelude::*;

use super::{keys::Keys, notice::Notices};
use crate::{
    format::share::{self, Shared},
    library::SaveFile,
};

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

    pub(super) fn share(
        &mut self,
        shared: &Shared,
        save: &SaveFile,
        keys: &Keys,
        notices: &mut Notices,
    ) {
        let paste = format!("{}V", keys.command());
        match share::encode(shared).map(|code| (link(&code, save), code)) {
            Ok((Some(link), _)) => self.put(
                link,
                format!("The link is copied. {paste} opens it in the desktop game too."),
            ),
            Ok((None, code)) => self
                .put(code, format!("Copied. {paste} opens this code in any Maze Rescue window.")),
            Err(why) => notices.warn(format!("Nothing was copied: {why}")),
        }
    }

    /// As the HTML of a frame.
    pub(crate) fn embed(&mut self, shared: &Shared, save: &SaveFile, notices: &mut Notices) {
        let site = site(save).ok_or(
            "a frame needs the site's address; give it in the settings, or copy the frame on the site"
                .to_owned(),
        );
        match site.and_then(|site| Ok(share::link(&site, &share::encode(shared)?))) {
            Ok(link) => self.put(
                format!(
                    r#"<iframe src="{}" width="960" height="540" title="Maze Rescue"></iframe>"#,
                    link.replace('"', "%22")
                ),
                "The frame is copied. Paste it into a page or a slide.",
            ),
            Err(why) => notices.warn(format!("Nothing was copied: {why}")),
        }
    }
}

/// The address of the game on the web, if it is known.
#[cfg_attr(
    target_family = "wasm",
    expect(unused_variables, clippy::unnecessary_wraps, reason = "a page knows its own")
)]
pub(crate) fn site(save: &SaveFile) -> Option<String> {
    #[cfg(target_family = "wasm")]
    return Some(super::web::site());
    #[cfg(not(target_family = "wasm"))]
    share::site(save.site())
}

#[cfg_attr(
    target_family = "wasm",
    expect(unused_variables, clippy::unnecessary_wraps, reason = "a page knows its own")
)]
fn link(code: &str, save: &SaveFile) -> Option<String> {
    #[cfg(target_family = "wasm")]
    return Some(super::web::link(code));
    #[cfg(not(target_family = "wasm"))]
    site(save).map(|site| share::link(&site, code))
}
