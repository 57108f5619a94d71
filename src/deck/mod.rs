//! A talk: its scenes, read from a TOML file.
//!
//! Everything is read and checked before the first scene is shown, so that no mistake first appears
//! in front of a room.

#[cfg(test)]
mod built_in_tests;
mod caption;
#[cfg(test)]
mod course_tests;
mod error;
mod frame;
mod image;
mod named_files;
mod notes;
mod qr;
mod reader;
pub(crate) mod rich_text;
mod scene;
mod setup;
mod subjects;
mod syntax;
#[cfg(test)]
mod tests;
mod translation;
#[cfg(test)]
mod translation_tests;
#[cfg(test)]
mod travel_tests;
mod warnings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use scene::Scene;
pub(crate) use scene::{Pause, PausePoint};
pub(crate) use setup::{ComparisonPanel, ComparisonSetup};

pub(crate) use self::error::DeckError;
pub(crate) use self::frame::{PageRect, SlideLayout, TextArea};
pub(crate) use self::image::SlideImage;
pub(crate) use self::notes::pack_without_notes;
pub(crate) use self::qr::{QrLink, QrModules};

use crate::files::{self, AllowedPaths};
use crate::format::{self, Diagnostic, TranslationFile};
use crate::lesson::Exercise;
use crate::theme::Theme;

/// The talk that is given when none is named, by its path under `assets/`.
pub(crate) const BUILT_IN_TALK: &str = "talks/bfs-vs-dfs.toml";

/// The course that the title screen opens.
pub(crate) const BUILT_IN_COURSE: &str = "talks/be-the-search.toml";

/// What `talk --new` starts a deck from.
pub(crate) const EXAMPLE_DECK: &str = include_str!("../../assets/talks/example.toml");

const MAX_MEBIBYTES: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub(crate) title: String,
    pub(crate) theme: Option<Theme>,
    /// The address of the game on the web, which its QR codes lead to.
    pub(crate) site: Option<String>,
    /// Whether it opens as a course, where no command says which is wanted.
    pub(crate) is_course: bool,
    /// Never empty.
    pub scenes: Vec<Scene>,
    /// The files that it names, their tilesets, and its translations.
    pub(crate) depends_on: Vec<PathBuf>,
    /// Problems that do not stop the talk, such as a hostage in a wall or text that is cut.
    pub(crate) warnings: Vec<Diagnostic>,
    /// The warnings of markup that a slide cannot show, and of mistakes in its translations. `check`
    /// fails on them, but the deck opens, since it may be in a link that nobody can mend.
    pub(crate) markup_errors: Vec<Diagnostic>,
    text: Arc<str>,
    /// The files that it names and does not embed.
    external: Arc<named_files::ExternalFiles>,
}

impl Deck {
    /// Its text, with every file that it names embedded, unless that is too large to read again.
    pub(crate) fn with_files_embedded(&self) -> Result<String, DeckError> {
        let text = self.external.embed_in(&self.text);
        check_length(text.len()).map(|()| text)
    }

    /// As [`Self::with_files_embedded`], without the speaker's notes and comments.
    pub(crate) fn without_notes(&self) -> Result<String, DeckError> {
        notes::remove_from(&self.with_files_embedded()?)
    }

    /// As [`Self::without_notes`], and it opens as a course.
    pub(crate) fn to_course_text(&self) -> Result<String, DeckError> {
        let mut document: toml_edit::DocumentMut =
            self.without_notes()?.parse().map_err(|_| DeckError::NotToml)?;
        document.insert("course", toml_edit::value(true));
        Ok(document.to_string())
    }

    /// The scene with this title that is nearest to a place, or else that place.
    pub(crate) fn find_scene(&self, title: &str, near: usize) -> usize {
        let namesakes = (0..self.scenes.len()).filter(|&index| self.scenes[index].title == title);
        namesakes.min_by_key(|index| index.abs_diff(near)).unwrap_or(near)
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.scenes.iter().filter_map(|scene| scene.exercise.as_ref())
    }
}

pub(crate) fn read_file(path: &Path) -> Result<Deck, Diagnostic> {
    read_bytes(path, &format::load_limited(path, files::device().open(path), MAX_MEBIBYTES as u64)?)
}

/// Reads a deck. `name` labels messages, and the files that it names are looked for beside it.
///
/// # Errors
/// The first mistake, with its line. If that is in a maze file, the deck's line names the file,
/// and the maze's own report is the first of [`Diagnostic::others`].
pub fn read_bytes(name: &Path, bytes: &[u8]) -> Result<Deck, Diagnostic> {
    read_within(name, bytes, AllowedPaths::Anywhere)
}

/// Like [`read_bytes`], for a deck that may name only some files.
pub(crate) fn read_within(
    name: &Path,
    bytes: &[u8],
    allowed: AllowedPaths,
) -> Result<Deck, Diagnostic> {
    check_length(bytes.len()).map_err(|why| Diagnostic::in_file(name, why))?;
    let text = format::decode(name, bytes)?;
    let source = syntax::DeckSource { name, text: &text };
    if TranslationFile::is_recognized(&text) {
        return Err(source.error(0..0, DeckError::IsATranslation));
    }
    reader::read(source, allowed)
}

/// Whether a text is meant as a deck, though it may have mistakes.
pub(crate) fn looks_like_a_deck(text: &str) -> bool {
    let has_a_scene = text.lines().any(|line| {
        // TOML allows spaces and quotes around a key.
        let letters = line.chars().filter(|it| !it.is_whitespace() && !matches!(it, '"' | '\''));
        let start = letters.take(8).collect::<String>().to_lowercase();
        ["[[scene", "[scene]", "scene=["].iter().any(|opening| start.starts_with(opening))
    });
    has_a_scene && !TranslationFile::is_recognized(text)
}

fn check_length(bytes: usize) -> Result<(), DeckError> {
    if bytes <= MAX_MEBIBYTES << 20 { Ok(()) } else { Err(DeckError::TooLarge) }
}
