//! The errors that have no place in a file. A mistake in a file is a [`super::Diagnostic`].

use crate::graph::{GraphTooLarge, UnknownNode};
use crate::maze::ParseMazeValueError;
use crate::words::{UnknownName, quoted, series};

/// Why a share code cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error("{}", t!("format-link-not-a-code"))]
    NotACode,
    #[error("{}", t!("format-link-newer"))]
    NewerVersion,
    #[error("{}", t!("format-link-too-large"))]
    TooLarge,
    #[error("{}", t!("format-link-damaged"))]
    Damaged,
    #[error("{}", t!("format-link-too-many-searches", found = found.to_string(), limit = limit))]
    TooManySearches { found: usize, limit: usize },
}

/// Why a text is not a `SYMBOL=ROLE`.
#[derive(Debug, thiserror::Error)]
pub enum LegendEntryError {
    #[error("{}", t!("format-legend-not-an-entry"))]
    NotAnEntry,
    #[error("{}", t!("format-unknown-role", role = .0, why = .1))]
    UnknownRole(String, UnknownName),
}

/// Why a `key: value` line cannot go into a level's header.
#[derive(Debug, thiserror::Error)]
pub(super) enum HeaderError {
    #[error("{}", t!("format-misspelt-key", key = quoted(.0), near = .1))]
    MisspeltKey(String, &'static str),
    #[error("{}", t!("format-unknown-key", key = quoted(.0), keys = series(*.1)))]
    UnknownKey(String, &'static [&'static str]),
    #[error("{}", t!("format-repeated-key", key = .0))]
    RepeatedKey(&'static str),
    #[error("{}", t!("format-not-a-whole-number", found = quoted(.0)))]
    NotANumber(String),
    #[error("{}", t!("format-bad-value", found = quoted(.0), why = .1))]
    BadValue(String, Box<dyn std::error::Error>),
}

/// Why a level cannot be written in a format.
#[derive(Debug, thiserror::Error)]
pub(super) enum EncodeError {
    #[error("{}", t!("format-unknown-extension"))]
    UnknownExtension,
    #[error("{}", t!("format-too-many-cells-to-write", most = .0))]
    TooManyCells(usize),
    #[error("{}", t!("format-too-many-hostages-to-write", most = .0))]
    TooManyHostages(usize),
    #[error(transparent)]
    Image(#[from] image::ImageError),
    #[error(transparent)]
    Text(#[from] std::fmt::Error),
}

/// A maze where a graph is wanted, or the other way round, or a flag that the graph cannot take.
#[derive(Debug, thiserror::Error)]
pub(super) enum SubjectError {
    #[error("{}", t!("format-is-a-graph"))]
    GraphForMaze,
    #[error("{}", t!("format-end-is-no-cell", mark = flag, typed = quoted(typed), why = why))]
    NotACell { flag: &'static str, typed: String, why: ParseMazeValueError },
    #[error("{}", t!("format-directed-maze"))]
    DirectedMaze,
    #[error(transparent)]
    UnknownNode(#[from] UnknownNode),
    #[error(transparent)]
    TooLarge(#[from] GraphTooLarge),
}
