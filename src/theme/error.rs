//! Why a skin or a picture is refused. Most messages start in lower case, after a file's name.

use resvg::usvg::{self, roxmltree};
use thiserror::Error;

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
    #[error("{}", t!("skin-file-too-large", most = max_kib))]
    TooLarge { max_kib: u64 },
    #[error("{}", t!("skin-at-line", line = line.to_string(), why = cause.message()))]
    Toml { line: usize, cause: Box<toml::de::Error> },
    #[error("{}", t!("skin-bad-colour"))]
    BadColour,
    #[error("{}", t!("skin-place-not-utf8"))]
    PlaceNotUtf8,
    #[error("{}", t!("skin-too-many-tiles", most = .0))]
    TooManyTiles(usize),
    #[error(transparent)]
    Art(#[from] ArtError),
    #[error("{}", t!("skin-incomplete-wav"))]
    IncompleteWav,
    #[error("{}", t!("skin-unsupported-wav", why = .0))]
    UnsupportedWav(hound::Error),
    #[error("{}", t!("skin-sound-too-long", most = max_seconds))]
    SoundTooLong { max_seconds: u32 },
    #[error("{}", t!("skin-score-too-large", most = max_kib))]
    ScoreTooLarge { max_kib: usize },
    /// `what` is a key of `music.toml`, or a variant of the message.
    #[error(
        "{}",
        t!("skin-out-of-range", what = what, min = min, max = max, found = rounded(*value))
    )]
    OutOfRange { what: &'static str, value: f64, min: f64, max: f64 },
    #[error("{}", t!("skin-in-voice", number = number, why = cause))]
    InVoice { number: usize, cause: Box<Self> },
    #[error("{}", t!("skin-uneven-voice", beats = rounded(*.0), longest = rounded(*.1)))]
    UnevenVoice(f64, f64),
    #[error("{}", t!("skin-nothing-to-hold"))]
    NothingToHold,
    #[error("{}", t!("skin-unknown-note", word = format!("{word:?}")))]
    UnknownNote { word: String },
    #[error("{}", t!("skin-no-notes"))]
    NoNotes,
}

/// Why an SVG or a PNG is not drawn.
#[derive(Debug, Error)]
pub enum ArtError {
    #[error("{}", t!("skin-art-bad-svg", why = .0))]
    BadXml(roxmltree::Error),
    #[error(transparent)]
    BadSvg(#[from] usvg::Error),
    #[error("{}", t!("skin-art-bad-png", why = .0))]
    BadPng(image::ImageError),
    #[error("{}", t!("skin-art-bad-picture"))]
    BadPicture,
    #[error("{}", t!("skin-art-too-large", most = max_side))]
    PictureTooLarge { max_side: u32 },
    #[error("{}", t!("skin-art-names-a-file"))]
    NamesAnotherFile,
    #[error("{}", t!("skin-art-effects"))]
    EffectsInSkin,
    #[error("{}", t!("skin-art-too-complex"))]
    TooComplex,
    #[error("{}", t!("skin-art-too-many-shapes", most = max))]
    TooManyShapes { max: usize },
    #[error("{}", t!("skin-art-too-deep", most = max_depth))]
    TooDeep { max_depth: usize },
    #[error("{}", t!("skin-art-out-of-range"))]
    NumberOutOfRange,
    #[error("{}", t!("skin-art-not-utf8"))]
    TextNotUtf8,
    #[error("{}", t!("skin-art-missing-glyph", letter = format!("{letter:?}")))]
    MissingGlyph { letter: String },
    #[error("{}", t!("skin-art-filter"))]
    UnsupportedFilter,
    #[error("{}", t!("skin-art-html"))]
    UnsupportedHtml,
    #[error("{}", t!("skin-art-function", name = name.escape_debug(), property = property))]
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
