//! The game's own look and sounds, as the files of a skin.

use strum::VariantArray;

use super::{SETTINGS_FILE, Skin};
use crate::theme::{
    Palette, Sprite, Theme,
    music::{self, SoundEffect},
};

impl Skin {
    /// The name and contents of each file.
    pub(crate) fn default_files() -> Vec<(String, Vec<u8>)> {
        let art = Sprite::ALL.iter().map(|it| (format!("{}.svg", it.file_stem()), it.svg().into()));
        let sounds = SoundEffect::VARIANTS
            .iter()
            .map(|cue| (format!("{cue}.wav"), music::encode_wav(&cue.samples())));
        [(SETTINGS_FILE.into(), settings().into())].into_iter().chain(art).chain(sounds).collect()
    }
}

fn settings() -> String {
    let Palette { floor, floor_alt, wall, wall_face, background, route, danger, text, .. } =
        Theme::Dark.palette();
    format!(
        r#"# Change any file here while a level beside this folder is open. What you delete is the game's own.

[palette]
floor = "{floor}"
floor_alt = "{floor_alt}"
wall = "{wall}"
wall_face = "{wall_face}"
route = "{route}"
danger = "{danger}"
ink = "{text}"
# With this, or any tile, the level stands in a place that fills the window.
# outside = "{background}"
"#
    )
}
