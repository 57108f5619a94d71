//! A skin: the colours, art and music that make a folder of levels a place.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde::Deserialize;
use strum::VariantArray;

use super::{Art, Decor, Palette, Rgb, Sprite, Vector};
use crate::music::Tune;

const SETTINGS: &str = "skin.toml";

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    place: Option<String>,
    palette: Colours,
}

/// Each is the theme's where it is not given.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Colours {
    floor: Option<Rgb>,
    floor_alt: Option<Rgb>,
    wall: Option<Rgb>,
    wall_face: Option<Rgb>,
    outside: Option<Rgb>,
    route: Option<Rgb>,
    danger: Option<Rgb>,
    ink: Option<Rgb>,
}

#[derive(Debug)]
pub(crate) struct Skin {
    settings: Settings,
    art: Vec<(Art, Vector)>,
    #[cfg_attr(not(any(sound, test)), allow(dead_code, reason = "a silent build only checks it"))]
    pub music: Option<Tune>,
    /// Of all its files, so that the same skin, read again, need not be drawn again.
    pub fingerprint: u64,
}

/// Gives the text of a skin's file by its name: None if there is no such file.
pub(crate) trait Files: Fn(&str) -> Result<Option<String>, String> {}

impl<F: Fn(&str) -> Result<Option<String>, String>> Files for F {}

impl Skin {
    /// The name of the folder that holds it, beside the levels.
    pub(crate) const FOLDER: &str = "skin";
    /// The most that any one of its files may hold.
    pub(crate) const MAX_FILE_BYTES: u64 = 1 << 18;

    /// None if there is no `skin.toml`.
    ///
    /// # Errors
    /// Names the first file that cannot be read, and why.
    pub(crate) fn read(files: impl Files) -> Result<Option<Self>, String> {
        let mut hasher = FxHasher::default();
        let settings = |text: &str| {
            toml::from_str(text).map_err(|error: toml::de::Error| {
                let before = error.span().and_then(|span| text.get(..span.start));
                format!(
                    "line {}: {}",
                    before.unwrap_or_default().split('\n').count(),
                    error.message()
                )
            })
        };
        let Some(settings) = parsed(&files, SETTINGS, settings, &mut hasher)? else {
            return Ok(None);
        };
        let sprites = Sprite::ALL.iter().map(|&it| (Art::from(it), format!("{}.svg", it.name())));
        let decor = Decor::VARIANTS.iter().map(|&it| (it.into(), format!("{it}.svg")));
        let mut art = Vec::new();
        for (which, name) in sprites.chain(decor) {
            art.extend(parsed(&files, &name, Vector::parse, &mut hasher)?.map(|it| (which, it)));
        }
        let music = parsed(&files, "music.toml", Tune::parse, &mut hasher)?;
        Ok(Some(Self { settings, art, music, fingerprint: hasher.finish() }))
    }

    /// What stands for the place on a map. It is read apart, since a map shows many.
    pub(crate) fn landmark(files: impl Files) -> Option<Vector> {
        Vector::parse(&files("landmark.svg").ok()??).ok()
    }

    pub(crate) fn place(&self) -> Option<&str> {
        self.settings.place.as_deref()
    }

    pub(crate) fn art(&self) -> impl Iterator<Item = (Art, &Vector)> {
        self.art.iter().map(|(art, vector)| (*art, vector))
    }

    /// A board's colours. Its `background` is what lies outside the walls.
    pub(crate) fn dress(&self, theme: &Palette) -> Palette {
        let own = &self.settings.palette;
        Palette {
            floor: own.floor.unwrap_or(theme.floor),
            floor_alt: own.floor_alt.or(own.floor).unwrap_or(theme.floor_alt),
            wall: own.wall.unwrap_or(theme.wall),
            wall_face: own.wall_face.unwrap_or(theme.wall_face),
            background: own.outside.unwrap_or(theme.background),
            route: own.route.unwrap_or(theme.route),
            danger: own.danger.unwrap_or(theme.danger),
            text: own.ink.unwrap_or(theme.text),
            ..*theme
        }
    }
}

fn parsed<T>(
    files: &impl Files,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
    hasher: &mut FxHasher,
) -> Result<Option<T>, String> {
    let named = |why| format!("{name}: {why}");
    let text = files(name).map_err(named)?;
    text.hash(hasher);
    text.as_deref().map(parse).transpose().map_err(named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Theme;

    fn skin(files: &[(&str, &str)]) -> Result<Option<Skin>, String> {
        Skin::read(|name: &str| Ok(files.iter().find(|it| it.0 == name).map(|it| it.1.into())))
    }

    #[test]
    fn what_a_skin_leaves_out_is_the_themes() {
        let dog = ("dog.svg", Sprite::Guard.svg());
        let skin = skin(&[(SETTINGS, "[palette]\nwall = '#10FF30'"), dog]).unwrap().unwrap();
        let dark = Theme::Dark.palette();
        assert_eq!(skin.dress(dark), Palette { wall: Rgb(0x0010_ff30), ..*dark });
        assert_eq!(skin.art().map(|it| it.0).collect::<Vec<_>>(), [Sprite::Dog.into()]);
    }

    #[test]
    fn a_fault_names_its_file_and_a_folder_with_no_settings_is_no_skin() {
        assert!(skin(&[("wall-1.svg", "?")]).unwrap().is_none());
        for (files, message) in [
            (
                &[(SETTINGS, "\n[palette]\nwall = 'red'")][..],
                "skin.toml: line 3: expected a colour",
            ),
            (&[(SETTINGS, "plaice = 'Sea'")], "skin.toml: line 1: unknown field `plaice`"),
            (&[(SETTINGS, ""), ("wall-1.svg", "<svg")], "wall-1.svg: "),
            (&[(SETTINGS, ""), ("music.toml", "?")], "music.toml: "),
        ] {
            let error = skin(files).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
