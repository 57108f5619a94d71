//! What each file in a pack's folder is for. People keep all sorts of things beside their levels.

use std::path::Path;

use crate::files::{MANIFEST, extension, is_special};
use crate::format::{self, TILESET_EXTENSIONS};
use crate::library::Location;

/// What the texts that come with a pack are called.
const NOTICES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];
/// How much of a file is read to tell what it is. This is enough for a photograph.
const MAX_SAMPLE_BYTES: u64 = 1 << 25;

/// Whether a name is that of a hidden file, or of an editor's backup or lock.
pub(crate) fn is_temporary_name(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
}

/// Whether a file may be a level, told without opening it.
pub(crate) fn is_maze_path(path: &Path) -> bool {
    const EXTENSIONS: [&str; 12] =
        ["maze", "txt", "csv", "tsv", "in", "lay", "map", "json", "png", "pgm", "tmx", "tmj"];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = extension(path);
    let is_note = extension == "txt" && NOTICES.iter().any(|note| stem.starts_with(note));
    EXTENSIONS.contains(&&*extension) && !is_temporary_name(&stem) && !is_note && !is_special(path)
}

/// Whether its name alone says that a file is meant as a level.
pub(super) fn is_always_a_level(path: &Path) -> bool {
    matches!(&*extension(path), "maze" | "tmx" | "tmj")
}

impl Location {
    /// The folder of a manifest or of its translation, and anything else as it is. A deck may be
    /// named `pack.toml` too.
    #[must_use]
    pub(crate) fn folder_if_manifest(&self) -> Self {
        let is_manifest =
            self.file_name() == MANIFEST && self.holds_a_deck(MAX_SAMPLE_BYTES) != Some(true);
        self.parent()
            .filter(|_| is_manifest || self.is_translation_of(MANIFEST))
            .unwrap_or_else(|| self.clone())
    }

    /// Whether a file in a pack's folder is one of its levels, whole or broken. One that is too
    /// long to look through counts, so that listing a pack stays quick.
    pub(crate) fn is_level(&self) -> bool {
        self.is_level_within(MAX_SAMPLE_BYTES)
    }

    /// A file that cannot be read counts as a level, so that the reason is shown.
    pub(super) fn is_level_within(&self, limit: u64) -> bool {
        let path = self.path();
        let whole = || self.read(limit).ok().filter(|bytes| (bytes.len() as u64) < limit);
        is_maze_path(path)
            && !self.is_a_tilesets_picture()
            && (is_always_a_level(path)
                || whole().is_none_or(|it| format::is_level_file(path, &it)))
    }

    /// Other tools keep their settings in TOML too. None if the file cannot be read.
    pub(super) fn holds_a_deck(&self, limit: u64) -> Option<bool> {
        Some(crate::deck::looks_like_a_deck(&format::decode_lossy(&self.read(limit).ok()?)))
    }

    /// Whether a file that is no level is none of a pack's other parts either. Its owner may then
    /// be looking for it among the levels.
    pub(crate) fn is_unused_file(&self) -> bool {
        let templates = ["tx", "tj"];
        let ending = extension(self.path());
        !(is_temporary_name(&self.file_name())
            || self.is_deck()
            || self.is_a_notice()
            || TILESET_EXTENSIONS.iter().chain(&templates).any(|it| *it == ending)
            || self.is_a_tilesets_picture())
    }

    /// A readme, a licence or credits, as plain text: `README.md`, `readme.de.txt`, `LICENSE-MIT`.
    pub(super) fn is_a_notice(&self) -> bool {
        let name = self.file_name().to_lowercase();
        let first = match name.rsplit_once('.') {
            Some((stem, "txt" | "md")) => stem.split('.').next(),
            Some(_) => None,
            None => name.split('-').next(),
        };
        first.is_some_and(|word| NOTICES.contains(&word))
    }

    fn is_a_tilesets_picture(&self) -> bool {
        let has_tileset = |ending| self.with_path(self.path().with_extension(ending)).exists();
        extension(self.path()) == "png" && TILESET_EXTENSIONS.into_iter().any(has_tileset)
    }
}

#[test]
fn a_name_may_settle_what_is_a_level() {
    let prose = "Dear reader, this is no maze at all.";
    let levels = ["a.maze", "b/A.TMX"];
    let others = [".a.maze", "a.maze~", "#a.maze#", "~$a.csv", "a.maze.swp", "README.txt", "a.md"];
    crate::files::memory::Memory::with_files(&[
        ("a.maze", prose),
        ("b/A.TMX", prose),
        ("c.txt", prose),
    ]);
    let is_level = |name: &str| Location::Disk(name.into()).is_level();
    assert!(levels.into_iter().all(is_level) && !others.into_iter().any(is_level));
    assert!(is_level("unreadable.TXT") && !is_level("c.txt"));
}
