//! The files that a deck names: those that it holds, or else those beside it.

use std::{
    fmt::Write,
    ops::Range,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use toml::Spanned;

use super::{
    Image,
    syntax::{FileTable, Source},
};
use crate::{
    files::{self, AllowedPaths, NamedFile},
    format::{self, Diagnostic, ReadOptions},
};

pub(super) struct Files<'a> {
    source: Source<'a>,
    pub allowed: AllowedPaths,
    held: Vec<Spanned<FileTable>>,
    pub outside: Outside,
    /// The files that were read from the disk, with any tilesets.
    pub depends_on: Vec<PathBuf>,
}

/// What a deck names and does not hold, as it would hold it.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Outside {
    /// The names of the files that it holds already.
    held: Vec<String>,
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

pub(super) struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub is_held: bool,
}

impl<'a> Files<'a> {
    pub(super) fn new(
        source: Source<'a>,
        allowed: AllowedPaths,
        held: Vec<Spanned<FileTable>>,
    ) -> Self {
        let allowed = allowed.for_file(source.name);
        let names = held.iter().map(|file| file.get_ref().name.clone()).collect();
        let outside = Outside { held: names, ..Outside::default() };
        Self { source, allowed, held, outside, depends_on: Vec::new() }
    }

    /// A maze comes with the options that it will be read with.
    pub(super) fn read(
        &mut self,
        name: &str,
        maze: Option<&ReadOptions>,
    ) -> Result<File, Diagnostic> {
        if let Some(held) = self.held.iter().find(|file| file.get_ref().name == name) {
            let packed: String = held.get_ref().base64.split_whitespace().collect();
            let damaged = |_| self.source.error(held.span(), "this file's `base64` is damaged");
            let bytes = BASE64_STANDARD.decode(packed).map_err(damaged)?;
            return Ok(File { path: name.into(), bytes, is_held: true });
        }
        if self.allowed == AllowedPaths::Nothing {
            let message =
                "it is not in the deck; `maze-rescue convert DECK whole.toml` puts it there";
            return Err(Diagnostic::new(name, message));
        }
        let named = self.source.name.with_file_name("").join(name);
        let found = self.allowed.find(&named);
        let found =
            found.map_err(|why| Diagnostic::new(named.display().to_string(), why.to_string()))?;
        let (bytes, path) = match (found, maze) {
            (NamedFile::InArchive(bytes), _) => (bytes.into(), named),
            (NamedFile::OnDevice(path), Some(options)) => {
                (format::load_named(&path, options)?, path)
            }
            (NamedFile::OnDevice(path), None) => {
                let read = files::device().read_start(&path, Image::MOST_BYTES as u64 + 1);
                (read.map_err(|error| Diagnostic::unreadable(name.as_ref(), &error))?, path)
            }
        };
        self.depend_on(&path);
        Ok(File { path, bytes, is_held: false })
    }

    pub(super) fn depend_on(&mut self, path: &Path) {
        if !self.depends_on.iter().any(|known| known == path) {
            self.depends_on.push(path.into());
        }
    }
}

impl Outside {
    /// A deck's text with these files after it. A scene whose maze differs from an earlier one of
    /// the same name gets a name of its own.
    pub(super) fn put_into(&self, deck: &str) -> String {
        let mut files: Vec<_> = self.pictures.iter().map(|it| (it.0.clone(), &*it.1)).collect();
        let (mut text, mut copied) = (String::new(), 0);
        for SceneMaze { name, span, text: maze } in &self.mazes {
            let is_free = |name: &String| {
                !self.held.contains(name)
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
