//! Why a class list cannot be read, or its homework cannot be made.

use super::MOST_STEPS;
use crate::maze::{MazeSizeError, Size, generate::MazeKind};
use crate::search::TableTooLongError;
use crate::words::first_few;

#[derive(Debug, thiserror::Error)]
pub(crate) enum HomeworkError {
    #[error(transparent)]
    InvalidSize(#[from] MazeSizeError),
    #[error("{}", cause.describe(*tries, *kind, *size))]
    NoMazeFound { tries: usize, kind: MazeKind, size: Size, cause: NoMazeCause },
    #[error("{}", t!("homework-maze-too-large", most = MOST_STEPS, size = .0))]
    MazeTooLarge(Size),
    #[error("{}", t!("homework-too-many-steps", most = MOST_STEPS))]
    TooManyStepsRequired,
    #[error("{}", t!("homework-table-too-long", why = .0))]
    TableTooLong(#[from] TableTooLongError),
    #[error("{}", t!("homework-no-graph-found", tries = tries))]
    NoGraphFound { tries: usize },
    #[error("{}", t!("homework-no-route"))]
    NoRoute,
}

#[derive(Debug)]
pub(crate) enum NoMazeCause {
    AllTaken,
    RoutesTooShort { least: u32, longest: u32 },
    SearchesAgree,
}

impl NoMazeCause {
    fn describe(&self, tries: usize, kind: MazeKind, size: Size) -> String {
        match self {
            Self::AllTaken => {
                t!("homework-mazes-all-taken", tries = tries, generator = kind, size = size)
            }
            Self::RoutesTooShort { least, longest } => t!(
                "homework-routes-too-short",
                tries = tries,
                generator = kind,
                size = size,
                least = least,
                longest = longest
            ),
            Self::SearchesAgree => {
                t!("homework-searches-agree", tries = tries, generator = kind, size = size)
            }
        }
    }
}

/// Lines and names count from 1.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ClassListError {
    #[error("{}", t!("homework-list-office-file"))]
    OfficeFile,
    #[error("{}", t!("homework-list-rtf-file"))]
    RtfFile,
    #[error("{}", t!("homework-list-not-utf8", line = line.to_string()))]
    NotUtf8 { line: usize },
    #[error("{}", t!("homework-list-no-students"))]
    NoStudents,
    #[error("{}", t!("homework-list-too-many-students", most = most))]
    TooManyStudents { most: usize },
    #[error("{}", t!("homework-list-name-too-long", place = number.to_string(), most = most))]
    NameTooLong { number: usize, most: usize },
    #[error("{}", unknown_column(wanted, headings))]
    UnknownColumn { wanted: String, headings: Vec<String> },
    #[error("{}", t!("homework-list-unclear-column", headings = quoted(headings)))]
    UnclearNameColumn { headings: Vec<String> },
    #[error("{}", t!("homework-list-no-heading", line = line.to_string(), columns = columns))]
    NoHeading { line: usize, columns: usize },
    #[error("{}", t!("homework-list-too-many-columns", line = line.to_string()))]
    TooManyColumns { line: usize },
    #[error("{}", t!("homework-list-no-name", line = line.to_string()))]
    NoName { line: usize },
    #[error("{}", t!("homework-list-name-is-number", line = line.to_string()))]
    NameIsNumber { line: usize },
    #[error("{}", t!("homework-list-name-has-number", line = line.to_string()))]
    NameHasNumber { line: usize },
    #[error("{}", t!("homework-list-name-has-email", line = line.to_string()))]
    NameHasEmail { line: usize },
    #[error("{}", t!("homework-list-unclosed-quote", line = line.to_string()))]
    UnclosedQuote { line: usize },
}

fn quoted(headings: &[String]) -> String {
    first_few(headings.iter().map(|it| format!("`{it}`")), 8)
}

fn unknown_column(wanted: &str, headings: &[String]) -> String {
    if headings.is_empty() {
        t!("homework-list-unknown-column", wanted = wanted)
    } else {
        t!("homework-list-unknown-heading", wanted = wanted, headings = quoted(headings))
    }
}
