//! The files that a deck names: those that it holds, or else those beside it.

use std::{
    fmt::Write,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use toml::Spanned;

use super::{
    Image,
    syntax::{FileTable, Source},
};
use crate::format::{self, Diagnostic, Reach, ReadOptions};

pub(super) struct Files<'a> {
    source: Source<'a>,
    pub reach: Reach,
    held: Vec<Spanned<FileTable>>,
    /// Each file that was read from the disk, by the deck's name for it, as the deck could hold it.
    pub outside: Vec<(String, Vec<u8>)>,
    /// The same by their paths, with any tilesets.
    pub depends_on: Vec<PathBuf>,
}

pub(super) struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub is_held: bool,
}

impl<'a> Files<'a> {
    pub(super) fn new(source: Source<'a>, reach: Reach, held: Vec<Spanned<FileTable>>) -> Self {
        let reach = reach.of_file(source.name);
        Self { source, reach, held, outside: Vec::new(), depends_on: Vec::new() }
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
        if self.reach == Reach::Sealed || cfg!(target_family = "wasm") && self.reach == Reach::Disk
        {
            let message =
                "it is not in the deck; `maze-rescue convert DECK whole.toml` puts it there";
            return Err(Diagnostic::new(name, message));
        }
        let path = self.source.name.with_file_name("").join(name);
        let bytes = self.reach.load(&path, || match maze {
            Some(options) => format::load_named(&path, options),
            None => format::read_start(&path, Image::MOST_BYTES as u64 + 1)
                .map_err(|error| Diagnostic::new(name, format!("cannot be read: {error}"))),
        })?;
        self.depend_on(&path);
        Ok(File { path, bytes, is_held: false })
    }

    pub(super) fn depend_on(&mut self, path: &Path) {
        if !self.depends_on.iter().any(|known| known == path) {
            self.depends_on.push(path.into());
        }
    }

    /// Notes what a deck that travels would hold for a file from the disk.
    pub(super) fn pack(&mut self, name: &str, bytes: impl FnOnce() -> Vec<u8>) {
        if self.outside.iter().all(|(known, _)| known != name) {
            self.outside.push((name.into(), bytes()));
        }
    }
}

/// A deck's text, with these files after it.
pub(super) fn appended(text: &str, files: &[(String, Vec<u8>)]) -> String {
    let mut text = text.to_owned();
    for (name, bytes) in files {
        // TOML reads a JSON string.
        let name = serde_json::Value::from(&**name);
        _ = writeln!(text, "\n[[files]]\nname = {name}\nbase64 = '''");
        text.extend(bytes.chunks(75).map(|line| BASE64_STANDARD.encode(line) + "\n"));
        text += "'''\n";
    }
    text
}
