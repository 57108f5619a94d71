//! Why a skin or a picture is refused. Most messages start in lower case, after a file's name.

use resvg::usvg::{self, roxmltree};
use thiserror::Error;

use crate::words::with_commas;

/// The first file of a skin that cannot be used.
#[derive(Debug, Error)]
#[error("{file}: {cause}")]
pub struct SkinError {
    pub(super) file: String,
    pub(super) cause: SkinFileError,
}

impl SkinError {
    /// The file's name and the parser's error, if this is a mistake at some place in a TOML file.
    pub(crate) fn toml_mistake(&self) -> Option<(&str, &toml::de::Error)> {
        let SkinFileError::Toml { cause, .. } = &self.cause else { return None };
        Some((&self.file, cause))
    }
}

/// What is wrong with one file of a skin.
#[derive(Debug, Error)]
pub(crate) enum SkinFileError {
    #[error(transparent)]
    Unreadable(Box<dyn std::error::Error + Send + Sync>),
    #[error("such a file holds at most {max_kib} KiB")]
    TooLarge { max_kib: u64 },
    #[error("line {line}: {}", .cause.message())]
    Toml { line: usize, cause: Box<toml::de::Error> },
    #[error("expected a colour such as \"#80a0ff\"")]
    BadColour,
    #[error("its `place` is not UTF-8; save the file as UTF-8")]
    PlaceNotUtf8,
    #[error("a skin has at most {0} pictures of tiles")]
    TooManyTiles(usize),
    #[error(transparent)]
    Art(#[from] ArtError),
    #[error("expected a whole WAV file")]
    IncompleteWav,
    #[error("expected an uncompressed WAV file of up to 32 bits: {0}")]
    UnsupportedWav(hound::Error),
    #[error("a sound lasts at most {max_seconds} seconds")]
    SoundTooLong { max_seconds: u32 },
    #[error("the file is over {max_kib} KiB")]
    ScoreTooLarge { max_kib: usize },
    #[error("{what} must be from {min} to {max}, not {}", rounded(*.value))]
    OutOfRange { what: &'static str, value: f64, min: f64, max: f64 },
    #[error("voice {number}: {cause}")]
    InVoice { number: usize, cause: Box<Self> },
    #[error("its {} beats do not go evenly into the longest voice's {}", rounded(*.0), rounded(*.1))]
    UnevenVoice(f64, f64),
    #[error("the first `-` has no note to hold")]
    NothingToHold,
    #[error("{word:?} is not a note or chord from C2 to C7, such as F#4 or Bb3+D4")]
    UnknownNote { word: String },
    #[error("`notes` is empty")]
    NoNotes,
}

/// Why an SVG or a PNG is not drawn.
#[derive(Debug, Error)]
pub enum ArtError {
    #[error("it is no whole SVG: {0}")]
    BadXml(roxmltree::Error),
    #[error(transparent)]
    BadSvg(#[from] usvg::Error),
    #[error("it is no whole PNG picture: {0}")]
    BadPng(image::ImageError),
    #[error("expected a whole PNG, JPEG, GIF or WebP picture")]
    BadPicture,
    #[error("a picture here has at most {} pixels a side", with_commas(.max_side))]
    PictureTooLarge { max_side: u32 },
    #[error("it names another file, and must hold all its parts itself")]
    NamesAnotherFile,
    #[error("a skin's SVG has no filters, patterns or markers; export it as a PNG")]
    EffectsInSkin,
    #[error("it is too intricate; export it as a PNG")]
    TooComplex,
    #[error("it is too intricate, with over {} shapes; export it as a PNG", with_commas(.max))]
    TooManyShapes { max: usize },
    #[error("its elements are nested over {max_depth} deep, or name each other in a ring")]
    TooDeep { max_depth: usize },
    #[error(
        "it has a position or a size that is too large or too small to draw; export it as a PNG"
    )]
    NumberOutOfRange,
    #[error("its text is not UTF-8; save it as UTF-8")]
    TextNotUtf8,
    #[error("{letter:?}, which no font here has, cannot be drawn; export it as a PNG")]
    MissingGlyph { letter: String },
    #[error("one of its filters cannot be drawn; export it as a PNG")]
    UnsupportedFilter,
    #[error("its HTML, in a `foreignObject`, cannot be drawn; export it as a PNG")]
    UnsupportedHtml,
    #[error("`{}()` in its `{property}` cannot be drawn; export it as a PNG", .name.escape_debug())]
    UnsupportedFunction { name: String, property: String },
}

/// Reads `skin.toml` or `music.toml`. An error says on which line it is.
pub(super) fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, SkinFileError> {
    toml::from_str(text).map_err(|cause| {
        let before = cause.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        SkinFileError::Toml { line: before.split('\n').count(), cause: cause.into() }
    })
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
