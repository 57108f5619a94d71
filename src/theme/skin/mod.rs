//! A skin: the colours, art and sounds that a folder of levels has in place of the game's.
//!
//! Every file is optional. The caller supplies the bytes, so a skin can be in a folder or a ZIP.

mod default;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};

use encoding_rs::UTF_8;
use rustc_hash::FxHasher;
use serde::Deserialize;
use strum::VariantArray;

use super::error::{SkinError, SkinFileError, parse_toml};
use super::music::{self, SoundEffect, Tune};
use super::tile_art::TileArtName;
use super::{Art, Palette, Rgb, SkinDecor, Sprite, Theme, TileArt, VectorImage};

const SETTINGS_FILE: &str = "skin.toml";
const MUSIC_FILE: &str = "music.toml";
const LANDMARK_FILE: &str = "landmark.svg";

/// A dark and a light tint for expanded cells, on a floor that is too like the theme's tint.
const STRONG_TINTS: (Rgb, Rgb) = (Rgb(0x001b_3453), Rgb(0x006c_aaff));

const MAX_TILE_PICTURES: usize = 64;
const MAX_TEXT_KIB: u64 = 256;
const MAX_BINARY_KIB: u64 = 2_048;

/// The contents of `skin.toml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SkinSettings {
    place: Option<String>,
    palette: SkinColours,
}

/// A colour that is not given comes from the theme.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SkinColours {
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
    settings: SkinSettings,
    art: Vec<(Art, VectorImage)>,
    /// The pictures of levels' own tiles.
    tiles: Vec<(TileArtName, VectorImage)>,
    sounds: Vec<(SoundEffect, Vec<f32>)>,
    pub(crate) music: Option<Tune>,
    /// A hash of all its files, so that the same skin, read again, need not be drawn again.
    pub(crate) fingerprint: u64,
}

type FileResult = Result<Option<Vec<u8>>, Box<dyn std::error::Error + Send + Sync>>;

/// Reads a skin's file, given its name and the most bytes to read. None if there is no such file.
pub trait SkinFileSource: Fn(&str, u64) -> FileResult {}

impl<F: Fn(&str, u64) -> FileResult> SkinFileSource for F {}

impl Skin {
    /// The name of the folder that holds it, beside the levels.
    pub(crate) const FOLDER: &str = "skin";

    /// # Errors
    /// Names the first file that cannot be read, and why.
    pub fn read(files: impl SkinFileSource) -> Result<Self, SkinError> {
        Self::read_listed(files, &[])
    }

    /// As [`Self::read`], with the pictures of tiles too. `names` are the files', in lower case.
    pub(crate) fn read_listed(
        files: impl SkinFileSource,
        names: &[String],
    ) -> Result<Self, SkinError> {
        let mut reader = SkinReader { files, hasher: FxHasher::default() };
        let settings = reader.read(SETTINGS_FILE, parse_settings)?.unwrap_or_default();
        let music = reader.read(MUSIC_FILE, |it| Tune::parse(&UTF_8.decode(it).0))?;
        let mut skin = Self { settings, music, ..Self::default() };
        for (art, stem) in art_names() {
            let vector = reader.read_picture(&stem)?;
            // A wall's front is squeezed anyway, so it may be drawn in any proportions.
            let fit = |it: VectorImage| {
                if art == SkinDecor::WallFace.into() { it.stretched() } else { it }
            };
            skin.art.extend(vector.map(|vector| (art, fit(vector))));
        }
        let stems = names.iter().filter_map(|name| Some(name.rsplit_once('.')?.0));
        let tiles = stems.filter_map(|stem| Some((stem, TileArtName::from_file_stem(stem)?)));
        for (count, (stem, name)) in (1..).zip(tiles) {
            if count > MAX_TILE_PICTURES {
                return Err(SkinError {
                    file: stem.into(),
                    cause: SkinFileError::TooManyTiles(MAX_TILE_PICTURES),
                });
            }
            skin.tiles.extend(reader.read_picture(stem)?.map(|vector| (name, vector)));
        }
        reader.read(LANDMARK_FILE, VectorImage::from_skin_svg)?;
        for &cue in SoundEffect::VARIANTS {
            let samples = reader.read(&format!("{cue}.wav"), music::decode_wav)?;
            skin.sounds.extend(samples.map(|samples| (cue, samples)));
        }
        Ok(Self { fingerprint: reader.hasher.finish(), ..skin })
    }

    /// The picture of this place on the map. It is read alone, since the map shows many places.
    pub fn read_landmark(files: impl SkinFileSource) -> Option<VectorImage> {
        let mut reader = SkinReader { files, hasher: FxHasher::default() };
        reader.read(LANDMARK_FILE, VectorImage::from_skin_svg).ok()?
    }

    /// Whether a file, named in lower case, is of a type for skins but has no name that they use.
    pub(crate) fn is_unused_file(name: &str) -> bool {
        match name.rsplit_once('.') {
            Some((stem, "svg" | "png")) => {
                name != LANDMARK_FILE
                    && TileArtName::from_file_stem(stem).is_none()
                    && art_names().all(|it| it.1 != stem)
            }
            Some((stem, "wav")) => SoundEffect::VARIANTS.iter().all(|cue| cue.to_string() != stem),
            Some((_, "toml")) => ![SETTINGS_FILE, MUSIC_FILE].contains(&name),
            Some((_, "jpg" | "jpeg" | "gif" | "webp" | "mp3" | "ogg")) => true,
            _ => false,
        }
    }

    /// Whether a file, named in lower case, is one that a skin uses.
    pub(crate) fn uses_file(name: &str) -> bool {
        let is_of_a_kind =
            matches!(name.rsplit_once('.'), Some((_, "svg" | "png" | "wav" | "toml")));
        is_of_a_kind && !Self::is_unused_file(name)
    }

    /// The projector's theme is for a washed-out screen, so it keeps its own plain look.
    pub(crate) fn is_allowed_in_theme(theme: Theme) -> bool {
        theme != Theme::Projector
    }

    pub(crate) fn place_name(&self) -> Option<&str> {
        self.settings.place.as_deref()
    }

    /// Whether the skin has its own ground, which also surrounds the level. Any other skin keeps
    /// the game's stonework and frame.
    pub(crate) fn has_ground(&self) -> bool {
        let is_decor = |(art, _): (Art, _)| matches!(art, Art::Decor(_));
        self.settings.palette.outside.is_some() || self.art().any(is_decor)
    }

    pub(crate) fn art(&self) -> impl Iterator<Item = (Art, &VectorImage)> {
        self.art.iter().map(|(art, vector)| (*art, vector))
    }

    pub(crate) fn picture(&self, art: Art) -> Option<&VectorImage> {
        self.art().find(|own| own.0 == art).map(|own| own.1)
    }

    pub(crate) fn tile_picture(&self, tile: TileArt) -> Option<&VectorImage> {
        self.tiles.iter().find(|own| own.0 == tile.name).map(|own| &own.1)
    }

    #[cfg(any(sound, test))]
    pub(crate) fn sound(&self, cue: SoundEffect) -> Option<&[f32]> {
        self.sounds.iter().find(|own| own.0 == cue).map(|own| &*own.1)
    }

    /// The theme's palette with this skin's colours put in. `background` lies outside the walls.
    pub(crate) fn apply_to_palette(&self, theme: &Palette) -> Palette {
        let own = &self.settings.palette;
        // Dark ink gets the light theme's search tints, and the reverse, so that numbers stay readable.
        let tints = own
            .ink
            .map_or(theme, |ink| if ink.is_dark() { Theme::Light } else { Theme::Dark }.palette());
        let floor = own.floor.unwrap_or(theme.floor);
        let floor_alt = own.floor_alt.or(own.floor).unwrap_or(theme.floor_alt);
        let stronger = if tints.expanded.is_dark() { STRONG_TINTS.0 } else { STRONG_TINTS.1 };
        let shows = |tint: &Rgb| tint.is_distinct_from(floor) && tint.is_distinct_from(floor_alt);
        Palette {
            expanded: [tints.expanded, stronger].into_iter().find(shows).unwrap_or(tints.expanded),
            frontier: tints.frontier,
            on_frontier: tints.on_frontier,
            heat: tints.heat,
            floor,
            floor_alt,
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

/// All the art that a skin can have, each with its file name without the ending.
fn art_names() -> impl Iterator<Item = (Art, String)> {
    let sprites = Sprite::ALL.iter().map(|&it| (Art::from(it), it.file_stem().into()));
    sprites.chain(SkinDecor::VARIANTS.iter().map(|&it| (it.into(), it.to_string())))
}

fn parse_settings(bytes: &[u8]) -> Result<SkinSettings, SkinFileError> {
    let settings: SkinSettings = parse_toml(&UTF_8.decode(bytes).0)?;
    // Another encoding does no harm in a comment, and `place` is the only text that is shown.
    if settings.place.as_ref().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(SkinFileError::PlaceNotUtf8);
    }
    Ok(settings)
}

/// Reads files within their size limits, and hashes them for the fingerprint.
struct SkinReader<F> {
    files: F,
    hasher: FxHasher,
}

impl<F: SkinFileSource> SkinReader<F> {
    /// The PNG comes first, since the folder may still hold the default skin's SVG.
    fn read_picture(&mut self, stem: &str) -> Result<Option<VectorImage>, SkinError> {
        match self.read(&format!("{stem}.png"), VectorImage::from_skin_png)? {
            None => self.read(&format!("{stem}.svg"), VectorImage::from_skin_svg),
            pixels => Ok(pixels),
        }
    }

    fn read<T, E: Into<SkinFileError>>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<Option<T>, SkinError> {
        let is_binary = matches!(name.rsplit_once('.'), Some((_, "png" | "wav")));
        let max_kib = if is_binary { MAX_BINARY_KIB } else { MAX_TEXT_KIB };
        let (error, max) = (|cause| SkinError { file: name.into(), cause }, max_kib << 10);
        let bytes =
            (self.files)(name, max + 1).map_err(SkinFileError::Unreadable).map_err(error)?;
        (name, &bytes).hash(&mut self.hasher);
        if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 > max) {
            return Err(error(SkinFileError::TooLarge { max_kib }));
        }
        bytes.as_deref().map(parse).transpose().map_err(|cause| error(cause.into()))
    }
}
