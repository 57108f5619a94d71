//! What can be wrong with a deck, in the words that its author sees. The reader adds the place.

use image::ImageError;

use super::{MAX_MEBIBYTES, qr::MAX_LINK_LENGTH};
use crate::lesson::ExerciseError;
use crate::maze::{Cell, Size};
use crate::search::MAX_PANES;
use crate::theme::ArtError;
use crate::words::{UnknownName, count};

#[derive(Debug, thiserror::Error)]
pub(crate) enum DeckError {
    #[error("a deck has at most {MAX_MEBIBYTES} MiB, with the files that it holds")]
    TooLarge,
    #[error("the deck has a mistake")]
    NotToml,
    #[error("a deck needs at least one [[scene]]")]
    NoScenes,
    #[error("the deck is too large: its scenes have at most 4,194,304 cells in all")]
    TooManyCells,
    #[error("{0} is too large: a scene's maze has at most 1,024 cells a side")]
    MazeTooLarge(Size),
    #[error("{0} is outside the maze, which has {rows} and {cols}", rows = count(.1.rows, "row"), cols = count(.1.cols, "column"))]
    OutsideMaze(Cell, Size),
    #[error("no scene before has a maze, so this one needs `maze`, `graph`, `file` or `generate`")]
    NoMaze,
    #[error("a scene takes only one of `maze`, `graph`, `file` and `generate`")]
    TwoMazes,
    #[error("a scene has a maze or a picture, but not both")]
    MazeAndPicture,
    #[error("a scene that is played has a maze, and no `exercise`")]
    NothingToPlay,
    #[error(
        "only a maze of at most 1,000 open cells, whose start is one of them, melts into a graph"
    )]
    CannotMelt,
    #[error(
        "an overlay needs a graph, or a pause with `melt`; `edges` and `order` need \"dfs\" too"
    )]
    NothingToOverlay,
    #[error(
        "an exercise says how to search, so its scene has no `algorithms`, `order`, `stop`, `estimate` or `pauses`"
    )]
    ExerciseWithSearches,
    #[error("{0} is in this scene already")]
    SearchTwice(&'static str),
    #[error("a scene shows at most {MAX_PANES} searches")]
    TooManySearches,
    #[error("a panel needs `algorithms` in its scene")]
    PanelWithoutSearches,
    #[error(r#"a scene with no `algorithms` can pause only at "start""#)]
    PauseWithoutSearches,
    #[error("this pause is earlier in the search than the one before it")]
    PauseOutOfOrder,
    #[error(r#"expected "start", "step N", "ring N", "end" or "route""#)]
    UnknownPausePoint,
    #[error("expected from 0.1 to 1,000,000 steps a second")]
    SpeedOutOfRange,
    #[error("this scene has no maze to link to; give `qr` an address")]
    NothingToLink,
    #[error("this link has {0} letters, and a code that a room can read at most {MAX_LINK_LENGTH}")]
    LinkTooLong(usize),
    #[error("this file's `base64` is damaged")]
    DamagedFile,
    #[error("it is not in the deck; `maze-rescue convert DECK whole.toml` puts it there")]
    FileNotEmbedded,
}

/// A mistake in a caption, or in the condition that chooses between two.
#[derive(Debug, thiserror::Error)]
pub(super) enum CaptionError {
    #[error("this brace has no partner; write it twice to show it")]
    LoneBrace,
    #[error(
        "expected a placeholder such as {{bfs.visited}} or {{verdict}}; to show a brace, write it twice"
    )]
    NoPlaceholder,
    #[error("{0} before the dot")]
    UnknownSearch(UnknownName),
    #[error("{0} after the dot")]
    UnknownFact(UnknownName),
    #[error("{placeholder} needs \"{search}\" in this scene's `algorithms`")]
    MissingSearch { placeholder: String, search: &'static str },
    #[error("{placeholder} needs `algorithms`")]
    NoSearches { placeholder: String },
    #[error(
        r#"expected "route", "no route", "unchanged" or a claim such as "dfs.steps > bfs.steps""#
    )]
    UnknownCondition,
    #[error(transparent)]
    Claim(#[from] ExerciseError),
    #[error("this needs \"{0}\" in the scene's `algorithms`")]
    ConditionNeedsSearch(&'static str),
    #[error("`when` needs an `otherwise`")]
    NoOtherwise,
}

/// Why a slide's picture cannot be shown.
#[derive(Debug, thiserror::Error)]
pub(super) enum SlideImageError {
    #[error("a picture's file has at most 16 MiB")]
    FileTooLarge,
    #[error("a picture has at most 8,192 pixels a side")]
    SideTooLong,
    #[error("a deck's pictures have at most 67 million pixels in all")]
    TooManyPixels,
    #[error("it cannot be read: {0}")]
    Unreadable(ImageError),
    #[error("expected a PNG, a JPEG or an SVG; as an SVG, {0}")]
    NotSvg(#[from] ArtError),
    #[error("it has no pixels")]
    Empty,
}
