//! Short ways for tests to read a file and look at the result.

mod ambiguity;
mod legends;
mod own_tiles;
mod recognize;
mod rooms;
mod round_trips;

pub(super) use std::{fs, path::Path};

pub(super) use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
pub(super) use strum::VariantArray;

pub(super) use super::*;
pub(super) use crate::maze::{
    GameMode, Size,
    generate::{MazeKind, generate},
};

pub(super) fn read_with(
    name: &str,
    bytes: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> ReadResult<LoadedLevel> {
    read_bytes(Path::new(name), bytes.as_ref(), options)
}

pub(super) fn options_for(target: ReadPurpose) -> ReadOptions {
    ReadOptions { purpose: target, ..ReadOptions::default() }
}

pub(super) fn read_in(name: &str, bytes: impl AsRef<[u8]>) -> LoadedLevel {
    read_with(name, bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn level(text: &str) -> Level {
    read_in("a", text).level
}

/// The maze in a file, drawn in the native letters.
pub(super) fn grid_in(name: &str, bytes: impl AsRef<[u8]>) -> String {
    to_text(&read_in(name, bytes).level.maze.into())
}

pub(super) fn grid(text: &str) -> String {
    grid_in("a", text)
}

/// The legend's entries have spaces between them. A `␣` is the space as a symbol.
pub(super) fn inspect_with(bytes: impl AsRef<[u8]>, entries: &str) -> ReadReport {
    let legend = Legend::parse(entries.split_whitespace().map(|it| it.replace('␣', " "))).unwrap();
    let options = ReadOptions { legend, ..ReadOptions::default() };
    inspect(Path::new("a"), bytes.as_ref(), &options)
}

/// As [`grid`], of a file that its legend leaves in no doubt.
#[track_caller]
pub(super) fn grid_with(text: &str, meanings: &str) -> String {
    let read = inspect_with(text, meanings);
    let problems: Vec<_> =
        read.errors.iter().chain(&read.warnings).map(Diagnostic::headline).collect();
    let is_plain = problems.is_empty() && read.symbols.is_empty();
    assert!(is_plain, "{text:?} with {meanings}: {problems:?}");
    to_text(&read.loaded.unwrap().level.maze.into())
}

/// The readings that a file is refused for: each one's flags, and its rows with spaces between them.
/// Each is also read with its flags, and must then be that maze without a question.
#[track_caller]
pub(super) fn readings(text: &str) -> Vec<(String, String)> {
    let rows = |it: &LoadedLevel| grid_text(&it.level).trim_end().replace('\n', " ");
    let read = inspect_with(text, "");
    assert!(read.warnings.is_empty() && read.loaded.is_none(), "{text:?} is read");
    let reading = |rival: &AlternativeReading| {
        let again = read_with("a", text, &ReadOptions::default().with(&rival.flags)).ok();
        assert_eq!(again.as_ref().map(rows), rival.loaded.as_ref().map(rows), "{text:?}");
        assert!(read.errors[0].to_string().contains(&rival.flags.to_string()));
        (rival.flags.to_string(), again.as_ref().map(rows).unwrap_or_default())
    };
    read.alternatives.iter().map(reading).collect()
}

/// The whole report on a file that must not be read.
pub(super) fn error_in(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_with(name, bytes, &ReadOptions::default()).unwrap_err().to_string()
}

pub(super) fn error(text: &str) -> String {
    error_in("a", text)
}

/// The headlines of a readable file's warnings.
pub(super) fn warnings(text: &str) -> Vec<String> {
    read_in("a", text).warnings.iter().map(Diagnostic::headline).collect()
}

#[track_caller]
pub(super) fn assert_errors(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let error = error(text);
        assert!(error.contains(expected), "{text:?} gives\n{error}\nwithout {expected:?}");
    }
}

pub(super) fn encoded(
    picture: impl Into<image::DynamicImage>,
    format: image::ImageFormat,
) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(crate) fn graph(dot: &str) -> crate::graph::Graph {
    let read =
        super::graph::read("a.dot".as_ref(), dot.as_bytes(), super::graph::GraphFormat::Dot, false);
    read.unwrap().graph
}
