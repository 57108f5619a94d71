//! The translations that a pack or a deck carries: `pack.es.toml` beside `pack.toml`, and
//! `talk.es.toml` beside `talk.toml`.
//!
//! As with gettext, a translation is found by its original text. A text that its author changes is
//! then shown as it is written, and never with an outdated translation.

use std::fmt::Display;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use toml::Spanned;

use super::{Diagnostic, ReadResult, Severity, decode, load_limited};
use crate::words::{self, Language};

const MAX_MEBIBYTES: u64 = 1;
/// Each warning searches the file for its line.
const MAX_WARNINGS: usize = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileTable {
    text: Vec<TextTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[text]] table")]
struct TextTable {
    from: Spanned<String>,
    to: Spanned<String>,
}

/// The texts of a pack or a deck in one language.
pub(crate) struct TranslationFile {
    pub language: Language,
    path: PathBuf,
    source: String,
    /// By [`on_one_line`] of their `from`.
    tables: FxHashMap<String, TextTable>,
}

impl TranslationFile {
    /// Enough of a file to read it, or to know that it is too long.
    pub(crate) const BYTES_TO_READ: u64 = (MAX_MEBIBYTES << 20) + 1;

    /// `talk.es.toml` gives `talk.toml` and Spanish.
    pub(crate) fn split_name(name: &str) -> Option<(String, Language)> {
        let (rest, ending) = name.rsplit_once('.')?;
        let (stem, tag) = rest.rsplit_once('.').filter(|_| ending.eq_ignore_ascii_case("toml"))?;
        Some((format!("{stem}.toml"), tag.parse().ok()?))
    }

    /// Whether a file's first table is `[[text]]`, though it may have mistakes. A name cannot settle
    /// that: `talk.old.toml` and `talk.es.toml` may both be whole decks.
    pub(crate) fn is_recognized(source: &str) -> bool {
        let first = source.lines().map(str::trim).find(|line| line.starts_with('['));
        first.is_some_and(|line| line.trim_start_matches(['[', ' ']).starts_with("text"))
    }

    /// # Errors
    /// The first mistake, with its line.
    pub(crate) fn read(
        path: &Path,
        language: Language,
        bytes: io::Result<Vec<u8>>,
    ) -> ReadResult<Self> {
        let bytes = load_limited(path, bytes.map(Cursor::new), MAX_MEBIBYTES)?;
        let source = decode(path, &bytes)?.into_owned();
        let mut file = Self { language, path: path.into(), source, tables: FxHashMap::default() };
        let FileTable { text } = toml::from_str(&file.source)
            .map_err(|why| file.error(why.span().unwrap_or_default().start, why.message()))?;
        for table in text {
            let start = table.from.span().start;
            if file.tables.insert(on_one_line(table.from.get_ref()), table).is_some() {
                return Err(file.error(start, t!("pack-translation-repeated")));
            }
        }
        Ok(file)
    }

    /// A text's translation, as it is written. An empty one is as good as none.
    pub(crate) fn find(&self, original: &str) -> Option<&str> {
        let to = self.tables.get(&on_one_line(original))?.to.get_ref().as_str();
        (!to.trim().is_empty()).then_some(to)
    }

    /// A problem with a text's translation, at its line if it has one.
    pub(crate) fn error_in(&self, original: &str, message: impl Display) -> Diagnostic {
        match self.tables.get(&on_one_line(original)) {
            Some(table) => self.error(table.to.span().start, message),
            None => Diagnostic::in_file(&self.path, message),
        }
    }

    /// A warning for each `from` that is none of these texts.
    pub(crate) fn stale_warnings(&self, originals: &[String]) -> Vec<Diagnostic> {
        let known: FxHashSet<_> = originals.iter().map(|it| on_one_line(it)).collect();
        let stale = self.tables.iter().filter(|(from, _)| !known.contains(*from));
        let mut starts: Vec<_> = stale.map(|(_, table)| table.from.span().start).collect();
        starts.sort_unstable();
        let warning = |start| {
            self.error(start, t!("pack-translation-stale")).with_severity(Severity::Warning)
        };
        starts.into_iter().take(MAX_WARNINGS).map(warning).collect()
    }

    fn error(&self, byte: usize, message: impl Display) -> Diagnostic {
        Diagnostic::in_file(&self.path, message).at_offset(&self.source, byte)
    }
}

/// All the translations of one pack or deck.
#[derive(Default)]
pub(crate) struct TranslationSet {
    pub files: Vec<TranslationFile>,
    /// One for each file that cannot be read.
    pub errors: Vec<Diagnostic>,
}

impl TranslationSet {
    /// The file that serves a reader of the current language.
    pub(crate) fn current(&self) -> Option<&TranslationFile> {
        let offered: Vec<_> = self.files.iter().map(|file| file.language.clone()).collect();
        let nearest = words::current_language().nearest(&offered)?;
        self.files.iter().find(|file| file.language == *nearest)
    }
}

/// With one space between words. Texts are compared so, because editors change the ends of lines.
pub(crate) fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> ReadResult<TranslationFile> {
        TranslationFile::read("a.es.toml".as_ref(), "es".parse().unwrap(), Ok(source.into()))
    }

    #[test]
    fn a_name_gives_the_original_and_the_language() {
        let split = TranslationFile::split_name;
        assert_eq!(split("a.b.zh-CN.toml"), Some(("a.b.toml".into(), "zh-CN".parse().unwrap())));
        assert!(
            ["es.toml", "a.es.txt", "a.final.toml", "a.2.toml"]
                .map(split)
                .iter()
                .all(Option::is_none)
        );
    }

    #[test]
    fn a_text_is_found_whatever_its_spacing_and_an_empty_one_is_not() {
        let file =
            read("[[text]]\nfrom = ' a  b'\nto = 'c'\n[[text]]\nfrom = 'd'\nto = ''").unwrap();
        assert_eq!(["a\r\nb\n", "A b", "d"].map(|it| file.find(it)), [Some("c"), None, None]);
        let stale = file.stale_warnings(&["a b".into()]);
        assert!(stale.iter().map(|it| it.position.unwrap().line).eq([5]));
    }

    #[test]
    fn a_mistake_has_its_line() {
        let table = "[[text]]\nfrom = 'a'\nto = 'b'\n";
        for (rest, line) in [("too = 'c'", 4), ("[[text]]\nfrom = 1\nto = ''", 5), (table, 5)] {
            let error = read(&format!("{table}{rest}")).err().unwrap();
            assert_eq!(error.position.unwrap().line, line, "{error}");
        }
    }
}
