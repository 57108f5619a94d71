//! Short ways for tests to read a file and look at the result.

use std::path::Path;

use super::{Diagnostic, Loaded, ReadOptions, read_bytes, to_text};
use crate::maze::Level;

pub(crate) fn read_with(
    name: &str,
    bytes: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<Loaded, Diagnostic> {
    read_bytes(Path::new(name), bytes.as_ref(), options)
}

pub(crate) fn read_in(name: &str, bytes: impl AsRef<[u8]>) -> Loaded {
    read_with(name, bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn level(text: &str) -> Level {
    read_in("a", text).level
}

/// The maze in a file, drawn in the native letters.
pub(crate) fn grid_in(name: &str, bytes: impl AsRef<[u8]>) -> String {
    to_text(&read_in(name, bytes).level.maze.into())
}

pub(crate) fn grid(text: &str) -> String {
    grid_in("a", text)
}

/// The whole report on a file that must not be read.
pub(crate) fn error_in(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_with(name, bytes, &ReadOptions::default()).unwrap_err().to_string()
}

pub(crate) fn error(text: &str) -> String {
    error_in("a", text)
}

/// The headlines of a readable file's warnings.
pub(crate) fn warnings(text: &str) -> Vec<String> {
    read_in("a", text).warnings.iter().map(Diagnostic::headline).collect()
}

#[track_caller]
pub(crate) fn assert_errors(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let error = error(text);
        assert!(error.contains(expected), "{text:?} gives\n{error}\nwithout {expected:?}");
    }
}
