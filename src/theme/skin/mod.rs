//! A skin: the colours, art and sounds that a folder of levels has in place of the game's.

mod default;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde::Deserialize;
use strum::VariantArray;

use super::{Art, Decor, Palette, Rgb, Sprite, Theme, Vector};
use crate::theme::music::{self, Cue, Tune};

const SETTINGS: &str = "skin.toml";
const MUSIC: &str = "music.toml";
const LANDMARK: &str = "landmark.svg";

/// The most that a file may hold, in KiB.
const MOST_TEXT: u64 = 256;
const MOST_BINARY: u64 = 2_048;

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

#[derive(Debug, Default)]
#[cfg_attr(
    not(any(sound, test)),
    allow(dead_code, reason = "a silent build only checks its sounds")
)]
pub struct Skin {
    settings: Settings,
    art: Vec<(Art, Vector)>,
    sounds: Vec<(Cue, Vec<f32>)>,
    pub(crate) music: Option<Tune>,
    /// Of all its files, so that the same skin, read again, need not be drawn again.
    pub(crate) fingerprint: u64,
}

/// Gives up to so many bytes of a skin's file by its name: None if there is no such file.
pub trait Files: Fn(&str, u64) -> Result<Option<Vec<u8>>, String> {}

impl<F: Fn(&str, u64) -> Result<Option<Vec<u8>>, String>> Files for F {}

impl Skin {
    /// The name of the folder that holds it, beside the levels.
    pub(crate) const FOLDER: &str = "skin";

    /// # Errors
    /// Names the first file that cannot be read, and why.
    pub fn read(files: impl Files) -> Result<Self, String> {
        let mut reader = Reader { files, hasher: FxHasher::default() };
        let settings = reader.text(SETTINGS, settings)?.unwrap_or_default();
        let mut skin =
            Self { settings, music: reader.text(MUSIC, Tune::parse)?, ..Self::default() };
        for (art, stem) in art_names() {
            // A PNG is added to a folder that the default skin's SVGs may still be in.
            let vector =
                match reader.bytes(&format!("{stem}.png"), MOST_BINARY, Vector::of_pixels)? {
                    None => reader.bytes(&format!("{stem}.svg"), MOST_TEXT, Vector::of_a_cell)?,
                    pixels => pixels,
                };
            // A wall's front is squeezed anyway, so it may be drawn in any proportions.
            let fit = |it: Vector| if art == Decor::WallFace.into() { it.stretched() } else { it };
            skin.art.extend(vector.map(|vector| (art, fit(vector))));
        }
        reader.bytes(LANDMARK, MOST_TEXT, Vector::of_a_cell)?;
        for &cue in Cue::VARIANTS {
            let samples = reader.bytes(&format!("{cue}.wav"), MOST_BINARY, music::samples_of)?;
            skin.sounds.extend(samples.map(|samples| (cue, samples)));
        }
        Ok(Self { fingerprint: reader.hasher.finish(), ..skin })
    }

    /// What stands for the place on a map. It is read apart, since a map shows many.
    pub fn landmark(files: impl Files) -> Option<Vector> {
        Reader { files, hasher: FxHasher::default() }
            .bytes(LANDMARK, MOST_TEXT, Vector::of_a_cell)
            .ok()?
    }

    /// Whether a file, named in lower case, is of a kind that a skin holds but has no part in one.
    pub(crate) fn is_stray(name: &str) -> bool {
        match name.rsplit_once('.') {
            Some((stem, "svg" | "png")) => name != LANDMARK && art_names().all(|it| it.1 != stem),
            Some((stem, "wav")) => Cue::VARIANTS.iter().all(|cue| cue.to_string() != stem),
            Some((_, "toml")) => ![SETTINGS, MUSIC].contains(&name),
            Some((_, "jpg" | "jpeg" | "gif" | "webp" | "mp3" | "ogg")) => true,
            _ => false,
        }
    }

    /// Whether a file, named in lower case, has a part in a skin.
    pub(crate) fn uses(name: &str) -> bool {
        let is_of_a_kind =
            matches!(name.rsplit_once('.'), Some((_, "svg" | "png" | "wav" | "toml")));
        is_of_a_kind && !Self::is_stray(name)
    }

    /// The projector's theme is for a washed-out screen, so it keeps its own plain look.
    pub(crate) fn suits(theme: Theme) -> bool {
        theme != Theme::Projector
    }

    pub(crate) fn place(&self) -> Option<&str> {
        self.settings.place.as_deref()
    }

    /// Whether it has a ground of its own, which then also lies around the level. Any other keeps
    /// the game's stonework and frame.
    pub(crate) fn has_ground(&self) -> bool {
        let is_decor = |(art, _): (Art, _)| matches!(art, Art::Decor(_));
        self.settings.palette.outside.is_some() || self.art().any(is_decor)
    }

    pub(crate) fn art(&self) -> impl Iterator<Item = (Art, &Vector)> {
        self.art.iter().map(|(art, vector)| (*art, vector))
    }

    #[cfg(any(sound, test))]
    pub(crate) fn sound(&self, cue: Cue) -> Option<&[f32]> {
        self.sounds.iter().find(|own| own.0 == cue).map(|own| &*own.1)
    }

    /// A board's colours. Its `background` is what lies outside the walls.
    pub(crate) fn dress(&self, theme: &Palette) -> Palette {
        let own = &self.settings.palette;
        // A search's tints are those of the theme that has such ink, so that numbers read on them.
        let tints = own
            .ink
            .map_or(theme, |ink| if ink.is_dark() { Theme::Light } else { Theme::Dark }.palette());
        Palette {
            expanded: tints.expanded,
            frontier: tints.frontier,
            on_frontier: tints.on_frontier,
            heat: tints.heat,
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

/// With its file's name, less the ending.
fn art_names() -> impl Iterator<Item = (Art, String)> {
    let sprites = Sprite::ALL.iter().map(|&it| (Art::from(it), it.name().into()));
    sprites.chain(Decor::VARIANTS.iter().map(|&it| (it.into(), it.to_string())))
}

fn settings(text: &str) -> Result<Settings, String> {
    let settings: Settings = toml::from_str(text).map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start));
        format!("line {}: {}", before.unwrap_or_default().split('\n').count(), error.message())
    })?;
    // Another encoding does no harm in a comment, and `place` is the only text that is shown.
    if settings.place.as_ref().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        return Err("its `place` is not UTF-8; save the file as UTF-8".into());
    }
    Ok(settings)
}

struct Reader<F> {
    files: F,
    hasher: FxHasher,
}

impl<F: Files> Reader<F> {
    fn text<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.bytes(name, MOST_TEXT, |bytes| parse(&encoding_rs::UTF_8.decode(bytes).0))
    }

    fn bytes<T>(
        &mut self,
        name: &str,
        kibibytes: u64,
        parse: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let (named, most) = (|why| format!("{name}: {why}"), kibibytes << 10);
        let bytes = (self.files)(name, most + 1).map_err(named)?;
        bytes.hash(&mut self.hasher);
        if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 > most) {
            return Err(named(format!("such a file holds at most {kibibytes} KiB")));
        }
        bytes.as_deref().map(parse).transpose().map_err(named)
    }
}
