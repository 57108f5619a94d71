//! A file or a folder, wherever it is.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::disk;
use crate::{
    deck::{self, Deck},
    embedded,
    format::{self, Diagnostic, Loaded, ReadOptions},
    maze::Level,
    words::capitalized,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Disk(PathBuf),
    /// A path under the binary's copy of `assets/`.
    BuiltIn(PathBuf),
    /// Bytes with a name: standard input, pasted text or a file dropped on a web page.
    Memory(PathBuf, Arc<[u8]>),
}

impl Location {
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Disk(path) | Self::BuiltIn(path) | Self::Memory(path, _) => path,
        }
    }

    pub(crate) fn on_disk(&self) -> Option<&Path> {
        matches!(self, Self::Disk(_)).then(|| self.path())
    }

    pub(crate) fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// `02-hold-a-plate.maze` is "Hold a plate".
    pub(crate) fn title(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.replace(['-', '_'], " ");
        let numbered = words.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok());
        capitalized(numbered.map_or(&*words, |(_, rest)| rest).trim())
    }

    #[must_use]
    pub(crate) fn join(&self, name: &str) -> Self {
        match self {
            Self::Disk(path) => Self::Disk(path.join(name)),
            _ => Self::BuiltIn(self.path().join(name)),
        }
    }

    pub(crate) fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => disk::is_folder(path),
            Self::BuiltIn(path) => embedded::ASSETS.get_dir(path).is_some(),
            Self::Memory(..) => false,
        }
    }

    pub(crate) fn is_deck(&self) -> bool {
        self.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
    }

    /// What a folder holds, hidden files aside, in name order with 2 before 10.
    pub(crate) fn children(&self) -> Vec<Self> {
        let mut children: Vec<Self> = match self {
            Self::Disk(path) => disk::list(path).into_iter().map(Self::Disk).collect(),
            Self::BuiltIn(path) => {
                let entries = embedded::ASSETS.get_dir(path).map_or(&[][..], |dir| dir.entries());
                entries.iter().map(|entry| Self::BuiltIn(entry.path().into())).collect()
            }
            Self::Memory(..) => Vec::new(),
        };
        children.retain(|child| !child.file_name().starts_with('.'));
        children.sort_by_cached_key(|child| {
            let name = child.file_name().to_lowercase();
            let (word, rest) =
                name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
            let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
            (word.to_owned(), digits.parse::<u64>().ok(), name)
        });
        children
    }

    pub(crate) fn read_maze(&self, options: &ReadOptions) -> Result<Loaded, Diagnostic> {
        match self {
            Self::Disk(path) => disk::read_maze(path, options),
            _ => format::read_bytes(self.path(), self.bytes(), options),
        }
    }

    pub(crate) fn read_deck(&self) -> Result<Deck, Diagnostic> {
        match self {
            Self::Disk(path) => deck::read_file(path),
            _ => deck::read_bytes(self.path(), self.bytes()),
        }
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Memory(_, bytes) => bytes,
            _ => embedded::file(self.path()).unwrap_or_default(),
        }
    }
}

/// What a level is called on the screen.
pub(crate) fn name_of(level: &Level, location: Option<&Location>) -> String {
    let given = level.header.title.clone().filter(|title| !title.trim().is_empty());
    given.or_else(|| location.map(Location::title)).unwrap_or_else(|| "Untitled".into())
}
