//! What can be wrong with a deck, in the words that its author sees. The reader adds the place.

use image::ImageError;

use super::{MAX_MEBIBYTES, qr::MAX_LINK_LENGTH};
use crate::lesson::ExerciseError;
use crate::maze::{Cell, Size};
use crate::search::MAX_PANES;
use crate::theme::ArtError;
use crate::words::UnknownName;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DeckError {
    #[error("{}", t!("deck-too-large", most = MAX_MEBIBYTES))]
    TooLarge,
    #[error("{}", t!("deck-not-toml"))]
    NotToml,
    #[error("{}", t!("deck-no-scenes"))]
    NoScenes,
    #[error("{}", t!("deck-too-many-cells"))]
    TooManyCells,
    #[error("{}", t!("deck-maze-too-large", size = .0))]
    MazeTooLarge(Size),
    #[error("{}", t!("deck-outside-maze", cell = .0, rows = .1.rows, cols = .1.cols))]
    OutsideMaze(Cell, Size),
    #[error("{}", t!("deck-no-maze"))]
    NoMaze,
    #[error("{}", t!("deck-two-mazes"))]
    TwoMazes,
    #[error("{}", t!("deck-maze-and-picture"))]
    MazeAndPicture,
    #[error("{}", t!("deck-nothing-to-play"))]
    NothingToPlay,
    #[error("{}", t!("deck-cannot-melt"))]
    CannotMelt,
    #[error("{}", t!("deck-nothing-to-overlay"))]
    NothingToOverlay,
    #[error("{}", t!("deck-exercise-with-searches"))]
    ExerciseWithSearches,
    #[error("{}", t!("deck-search-twice", search = .0))]
    SearchTwice(&'static str),
    #[error("{}", t!("deck-too-many-searches", most = MAX_PANES))]
    TooManySearches,
    #[error("{}", t!("deck-panel-without-searches"))]
    PanelWithoutSearches,
    #[error("{}", t!("deck-pause-without-searches"))]
    PauseWithoutSearches,
    #[error("{}", t!("deck-pause-out-of-order"))]
    PauseOutOfOrder,
    #[error("{}", t!("deck-unknown-pause"))]
    UnknownPausePoint,
    #[error("{}", t!("deck-speed-out-of-range"))]
    SpeedOutOfRange,
    #[error("{}", t!("deck-nothing-to-link"))]
    NothingToLink,
    #[error("{}", t!("deck-link-too-long", length = .0.to_string(), most = MAX_LINK_LENGTH))]
    LinkTooLong(usize),
    #[error("{}", t!("deck-damaged-file"))]
    DamagedFile,
    #[error("{}", t!("deck-file-not-embedded"))]
    FileNotEmbedded,
    #[error("{}", t!("deck-is-a-translation"))]
    IsATranslation,
    #[error("{}", t!("deck-translation-differs"))]
    TranslationDiffers,
}

/// A mistake in a caption, or in the condition that chooses between two.
#[derive(Debug, thiserror::Error)]
pub(super) enum CaptionError {
    #[error("{}", t!("deck-lone-brace"))]
    LoneBrace,
    #[error("{}", t!("deck-no-placeholder"))]
    NoPlaceholder,
    #[error("{}", t!("deck-before-the-dot", expected = .0))]
    UnknownSearch(UnknownName),
    #[error("{}", t!("deck-after-the-dot", expected = .0))]
    UnknownFact(UnknownName),
    #[error("{}", t!("deck-missing-search", placeholder = placeholder, search = search))]
    MissingSearch { placeholder: String, search: &'static str },
    #[error("{}", t!("deck-no-searches", placeholder = placeholder))]
    NoSearches { placeholder: String },
    #[error("{}", t!("deck-unknown-condition"))]
    UnknownCondition,
    #[error(transparent)]
    Claim(#[from] ExerciseError),
    #[error("{}", t!("deck-condition-needs-search", search = .0))]
    ConditionNeedsSearch(&'static str),
    #[error("{}", t!("deck-no-otherwise"))]
    NoOtherwise,
}

/// Why a slide's picture cannot be shown.
#[derive(Debug, thiserror::Error)]
pub(super) enum SlideImageError {
    #[error("{}", t!("deck-picture-too-large"))]
    FileTooLarge,
    #[error("{}", t!("deck-picture-side-too-long"))]
    SideTooLong,
    #[error("{}", t!("deck-too-many-pixels"))]
    TooManyPixels,
    #[error("{}", t!("deck-picture-unreadable", why = .0))]
    Unreadable(ImageError),
    #[error("{}", t!("deck-picture-not-svg", why = .0))]
    NotSvg(#[from] ArtError),
    #[error("{}", t!("deck-picture-empty"))]
    Empty,
}
