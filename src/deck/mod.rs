//! A talk: its scenes, read from a TOML file and checked before the first is shown.

#[cfg(test)]
mod built_in_tests;
mod caption;
#[cfg(test)]
mod course_tests;
mod mazes;
mod reader;
mod scene;
mod syntax;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

pub use scene::Scene;
pub(crate) use scene::{Moment, Panel, Pause};

pub(crate) use crate::search::Numbers;
use crate::{
    format::{self, Diagnostic},
    lesson::Exercise,
    theme::Theme,
};

/// The talk that is given when none is named, by its path under `assets/`.
pub(crate) const BUILT_IN: &str = "talks/bfs-vs-dfs.toml";

/// The course that the title screen opens.
pub(crate) const COURSE: &str = "talks/be-the-search.toml";

const MAX_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub(crate) title: String,
    pub(crate) theme: Option<Theme>,
    /// Never empty.
    pub scenes: Vec<Scene>,
    /// The maze files that it names, and their tilesets.
    pub(crate) depends_on: Vec<PathBuf>,
    /// What is odd about its mazes, such as a hostage in a wall.
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Deck {
    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.scenes.iter().filter_map(|scene| scene.exercise.as_ref())
    }
}

/// # Errors
/// If the file cannot be opened, or as [`read_bytes`].
pub(crate) fn read_file(path: &Path) -> Result<Deck, Diagnostic> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Diagnostic::new(path.display().to_string(), format!("cannot be read: {error}"))
        })?;
    read_bytes(path, &bytes)
}

/// Reads a deck. `name` labels messages, and maze files are looked for beside it.
///
/// # Errors
/// The first mistake, with its line. If that is in a maze file, the deck's line names the file,
/// and the maze's own report is the first of [`Diagnostic::others`].
pub fn read_bytes(name: &Path, bytes: &[u8]) -> Result<Deck, Diagnostic> {
    if bytes.len() > MAX_BYTES {
        let message = "a deck has at most 4 MiB; put large mazes in files of their own";
        return Err(Diagnostic::new(name.display().to_string(), message));
    }
    reader::read(syntax::Source { name, text: &format::decode(bytes) })
}
