//! The files that a deck names: those embedded in it, or else those beside it.

use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use toml::Spanned;

use super::syntax::{DeckSource, FileTable};
use super::{DeckError, SlideImage};
use crate::files::{self, AllowedPaths, NamedFile};
use crate::format::{self, Diagnostic, ReadOptions};

pub(super) struct DeckFiles<'a> {
    source: DeckSource<'a>,
    pub allowed: AllowedPaths,
    embedded: Vec<Spanned<FileTable>>,
    pub external: ExternalFiles,
    /// The files that were read from the disk, with any tilesets.
    pub depends_on: Vec<PathBuf>,
}

/// The files that a deck names and does not embed, ready to be embedded when it is sent.
#[derive(Debug, Default, PartialEq)]
pub(super) struct ExternalFiles {
    /// The names of the files that it embeds already.
    embedded: Vec<String>,
    pub pictures: Vec<(String, Vec<u8>)>,
    /// In the order of their scenes.
    pub mazes: Vec<SceneMaze>,
}

/// A maze file as one scene reads it. Another scene, with its own `start`, `goal` or `legend`, may
/// read the same file as another maze.
#[derive(Debug, PartialEq)]
pub(super) struct SceneMaze {
    pub name: String,
    /// Where the scene names it.
    pub span: Range<usize>,
    /// As a share code holds it, which loses nothing under a mark.
    pub text: String,
}

pub(super) struct DeckFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub is_embedded: bool,
}

impl<'a> DeckFiles<'a> {
    pub(super) fn new(
        source: DeckSource<'a>,
        allowed: AllowedPaths,
        embedded: Vec<Spanned<FileTable>>,
    ) -> Self {
        let allowed = allowed.for_file(source.name);
        let names = embedded.iter().map(|file| file.get_ref().name.clone()).collect();
        let external = ExternalFiles { embedded: names, ..ExternalFiles::default() };
        Self { source, allowed, embedded, external, depends_on: Vec::new() }
    }

    /// A maze comes with the options that it will be read with.
    pub(super) fn read(
        &mut self,
        name: &str,
        maze: Option<&ReadOptions>,
    ) -> Result<DeckFile, Diagnostic> {
        if let Some(embedded) = self.embedded.iter().find(|file| file.get_ref().name == name) {
            let packed: String = embedded.get_ref().base64.split_whitespace().collect();
            let damaged = |_| self.source.error(embedded.span(), DeckError::DamagedFile);
            let bytes = BASE64_STANDARD.decode(packed).map_err(damaged)?;
            return Ok(DeckFile { path: name.into(), bytes, is_embedded: true });
        }
        if self.allowed == AllowedPaths::Nothing {
            return Err(Diagnostic::new(name, DeckError::FileNotEmbedded.to_string()));
        }
        let named = self.source.name.with_file_name("").join(name);
        let found = self.allowed.find(&named);
        let found = found.map_err(|why| Diagnostic::in_file(&named, why))?;
        let (bytes, path) = match (found, maze) {
            (NamedFile::InArchive(bytes), _) => (bytes.into(), named),
            (NamedFile::OnDevice(path), Some(options)) => {
                (format::load_referenced(&path, options)?, path)
            }
            (NamedFile::OnDevice(path), None) => {
                let read = files::device().read_start(&path, SlideImage::MAX_BYTES as u64 + 1);
                (read.map_err(|error| Diagnostic::unreadable(name.as_ref(), &error))?, path)
            }
        };
        self.depend_on(&path);
        Ok(DeckFile { path, bytes, is_embedded: false })
    }

    pub(super) fn depend_on(&mut self, path: &Path) {
        if !self.depends_on.iter().any(|known| known == path) {
            self.depends_on.push(path.into());
        }
    }
}

impl ExternalFiles {
    /// A deck's text with these files after it. A scene whose maze differs from an earlier one of
    /// the same name gets a name of its own.
    pub(super) fn embed_in(&self, deck: &str) -> String {
        let mut files: Vec<_> = self.pictures.iter().map(|it| (it.0.clone(), &*it.1)).collect();
        let (mut text, mut copied) = (String::new(), 0);
        for SceneMaze { name, span, text: maze } in &self.mazes {
            let is_free = |name: &String| {
                !self.embedded.contains(name)
                    && files.iter().all(|(other, bytes)| other != name || *bytes == maze.as_bytes())
            };
            let numbered = (2..u32::MAX).map(|number| format!("{name} ({number})"));
            let own =
                std::iter::once(name.clone()).chain(numbered).find(is_free).unwrap_or_default();
            if own != *name {
                _ = write!(text, "{}{}", &deck[copied..span.start], quoted(&own));
                copied = span.end;
            }
            if files.iter().all(|(other, _)| *other != own) {
                files.push((own, maze.as_bytes()));
            }
        }
        text += &deck[copied..];
        for (name, bytes) in files {
            _ = writeln!(text, "\n[[files]]\nname = {}\nbase64 = '''", quoted(&name));
            text.extend(bytes.chunks(75).map(|line| BASE64_STANDARD.encode(line) + "\n"));
            text += "'''\n";
        }
        text
    }
}

/// TOML reads a JSON string.
fn quoted(name: &str) -> serde_json::Value {
    name.into()
}
