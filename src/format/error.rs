//! The errors that have no place in a file. A mistake in a file is a [`super::Diagnostic`].

use crate::graph::{GraphTooLarge, UnknownNode};
use crate::maze::ParseMazeValueError;
use crate::words::{UnknownName, quoted, with_commas};

/// Why a share code cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error("this is not a Maze Rescue link or code")]
    NotACode,
    #[error("this link is from a newer Maze Rescue; update the game to open it")]
    NewerVersion,
    #[error("this is too large for a link; share its file instead")]
    TooLarge,
    #[error("this link is cut off or damaged; copy all of it again")]
    Damaged,
    #[error("this link compares {found} searches, and at most {limit} fit side by side")]
    TooManySearches { found: usize, limit: usize },
}

/// Why a text is not a `SYMBOL=ROLE`.
#[derive(Debug, thiserror::Error)]
pub enum LegendEntryError {
    #[error("expected SYMBOL=ROLE, such as X=wall")]
    NotAnEntry,
    #[error("found `{0}`; {1}")]
    UnknownRole(String, UnknownName),
}

/// Why a `key: value` line cannot go into a level's header.
#[derive(Debug, thiserror::Error)]
pub(super) enum HeaderError {
    #[error("unknown key {}; did you mean `{}`?", quoted(.0), .1)]
    MisspeltKey(String, &'static str),
    #[error("unknown key {}; the keys are {}", quoted(.0), .1.join(", "))]
    UnknownKey(String, &'static [&'static str]),
    #[error("`{0}` is given twice, with different values")]
    RepeatedKey(&'static str),
    #[error("found {}; expected a whole number", quoted(.0))]
    NotANumber(String),
    #[error("found {}; {}", quoted(.0), .1)]
    BadValue(String, Box<dyn std::error::Error>),
}

/// Why a level cannot be written in a format.
#[derive(Debug, thiserror::Error)]
pub(super) enum EncodeError {
    #[error("expected a name that ends in .maze, .txt, .csv, .png, .map or .tmx")]
    UnknownExtension,
    #[error("a Tiled map holds at most {} cells in all its layers", with_commas(.0))]
    TooManyCells(usize),
    #[error("a Tiled map holds at most {} hostages", with_commas(.0))]
    TooManyHostages(usize),
    #[error(transparent)]
    Image(#[from] image::ImageError),
    #[error(transparent)]
    Text(#[from] std::fmt::Error),
}

/// A maze where a graph is wanted, or the other way round, or a flag that the graph cannot take.
#[derive(Debug, thiserror::Error)]
pub(super) enum SubjectError {
    #[error("this is a graph, and no maze; `solve`, `compare`, `render` and `grade` take it")]
    GraphForMaze,
    #[error("this is read as a maze, where the {flag} cannot be {}: {why}; for a graph, give its --format", quoted(.typed))]
    NotACell { flag: &'static str, typed: String, why: ParseMazeValueError },
    #[error(
        "this is read as a maze, which cannot be directed; for an edge list, add --format edges"
    )]
    DirectedMaze,
    #[error(transparent)]
    UnknownNode(#[from] UnknownNode),
    #[error(transparent)]
    TooLarge(#[from] GraphTooLarge),
}
