//! Parses a Tiled file of either syntax, and opens those that it names.

use std::path::{Path, PathBuf};

use super::{
    element::{Element, MAX_ITEMS},
    json, xml,
};
use crate::{
    format::{Diagnostic, MAX_FILE_BYTES, Reach, Reading, decode, load_named},
    words::grouped,
};

/// A map can name one large file again and again, by paths that are spelt differently.
const MAX_FILES: usize = 2_000;

pub(super) fn parse<'a>(file: &Reading<'a>) -> Result<Element<'a>, Diagnostic> {
    let is_json = file.text.trim_start().starts_with('{');
    if file.text.trim().is_empty() {
        Err(file.no_grid())
    } else if (if is_json { json::items } else { xml::items })(file.text) > MAX_ITEMS {
        Err(too_large(file, MAX_ITEMS, "tags and attributes in a file"))
    } else if is_json {
        json::parse(file)
    } else {
        xml::parse(file)
    }
}

pub(super) fn too_large(file: &Reading, limit: usize, what: &str) -> Diagnostic {
    file.error(format!("the map is too large; the limit is {} {what}", grouped(limit))).finally()
}

/// The tilesets and templates that a map has in other files.
pub(super) struct Files {
    reach: Reach,
    bytes: usize,
    pub opened: Vec<PathBuf>,
}

impl Files {
    pub(super) fn of(map: &Reading) -> Self {
        Self { reach: map.options.reach.of_file(map.path), bytes: 0, opened: Vec::new() }
    }

    /// The text of a file that `user` names.
    pub(super) fn read(&mut self, user: &Reading, path: &Path) -> Result<String, Diagnostic> {
        if self.opened.len() == MAX_FILES || self.bytes as u64 > MAX_FILE_BYTES / 4 {
            return Err(too_large(user, MAX_FILES, "other files, of 256 MiB in all"));
        }
        let mut found = path.to_owned();
        let bytes = self.reach.load(path, |path| {
            if !path.exists() {
                return Err(Diagnostic::new(path.display().to_string(), "there is no such file"));
            }
            found = path.into();
            load_named(path, user.options)
        })?;
        self.opened.push(found);
        self.bytes += bytes.len();
        Ok(decode(path, &bytes)?.into())
    }
}
