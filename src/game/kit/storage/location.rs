//! A file or a folder, wherever it is.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::disk;
use crate::{
    deck::{self, Deck, Reach},
    embedded,
    format::{self, Diagnostic, Loaded, ReadOptions, share},
    maze::Level,
    theme::{Skin, Vector},
    words::capitalized,
};

/// Many times what the editor lets a header hold.
const HEADER_BYTES: u64 = 1 << 14;
/// Enough for a photograph.
const MOST_LOOKED_AT: u64 = 1 << 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Location {
    Disk(PathBuf),
    /// A path under the binary's copy of `assets/`.
    BuiltIn(PathBuf),
    /// Bytes with a name: standard input, pasted text or a file dropped on a web page.
    Memory(PathBuf, #[serde(skip)] Arc<[u8]>),
}

impl Location {
    /// For a deck that was pasted, or came in a link.
    pub(crate) fn deck(text: String) -> Self {
        Self::Memory("shared deck.toml".into(), text.into_bytes().into())
    }

    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Disk(path) | Self::BuiltIn(path) | Self::Memory(path, _) => path,
        }
    }

    pub(crate) fn on_disk(&self) -> Option<&Path> {
        matches!(self, Self::Disk(_)).then(|| self.path())
    }

    pub(crate) fn is_in_memory(&self) -> bool {
        matches!(self, Self::Memory(..))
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

    pub(crate) fn parent(&self) -> Option<Self> {
        // A bare file name's parent is empty, which no system can list.
        let parent = self.path().parent().map(|it| if it == "" { Path::new(".") } else { it });
        match self {
            Self::Disk(_) => Some(Self::Disk(parent?.into())),
            Self::BuiltIn(_) => Some(Self::BuiltIn(parent?.into())),
            Self::Memory(..) => None,
        }
    }

    /// Whether a file in a pack's folder is one of its levels.
    pub(crate) fn is_level(&self) -> bool {
        // One that is too long to look through counts.
        let whole = |bytes: &Vec<u8>| (bytes.len() as u64) < MOST_LOOKED_AT;
        format::is_level(self.path(), || self.read(MOST_LOOKED_AT).ok().filter(whole))
    }

    pub(crate) fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => disk::is_folder(path),
            Self::BuiltIn(path) => embedded::ASSETS.get_dir(path).is_some(),
            Self::Memory(..) => false,
        }
    }

    pub(crate) fn is_deck(&self) -> bool {
        format::is_deck_path(self.path())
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
        children.sort_by_cached_key(|child| format::name_order(&child.file_name()));
        children
    }

    pub(crate) fn read_maze(&self, options: &ReadOptions) -> Result<Loaded, Diagnostic> {
        match self {
            Self::Disk(path) => disk::read_maze(path, options),
            _ if let Some(code) = self.share_code() => {
                share::inspect(self.path(), code, options)?.into_result()
            }
            _ => format::read_bytes(self.path(), self.bytes(), options),
        }
    }

    pub(crate) fn read_deck(&self) -> Result<Deck, Diagnostic> {
        match self {
            Self::Disk(path) => deck::read_file(path),
            Self::Memory(name, bytes) if name != format::STDIN => {
                deck::read_within(name, bytes, Reach::Sealed)
            }
            _ => deck::read_bytes(self.path(), self.bytes()),
        }
    }

    /// The skin of a folder of levels, if it has one.
    pub(crate) fn read_skin(&self) -> Result<Option<Skin>, String> {
        Skin::read(self.skin_files())
    }

    pub(crate) fn read_landmark(&self) -> Option<Vector> {
        Skin::landmark(self.skin_files())
    }

    /// Names ignore case, as they do on most disks.
    fn skin_files(&self) -> impl Fn(&str) -> Result<Option<String>, String> {
        let files = self.join(Skin::FOLDER).children();
        move |name| {
            let is_it = |file: &&Self| file.file_name().eq_ignore_ascii_case(name);
            let Some(file) = files.iter().find(is_it).filter(|it| !format::is_special(it.path()))
            else {
                return Ok(None);
            };
            let bytes = file.read(Skin::MAX_FILE_BYTES + 1).map_err(|error| error.to_string())?;
            if bytes.len() as u64 > Skin::MAX_FILE_BYTES {
                return Err(format!(
                    "a skin's file holds at most {} KiB",
                    Skin::MAX_FILE_BYTES >> 10
                ));
            }
            Ok(Some(format::decode(&bytes).into()))
        }
    }

    /// The code or link that was given in place of a file.
    pub(crate) fn share_code(&self) -> Option<&str> {
        str::from_utf8(self.bytes())
            .ok()
            .filter(|text| self.is_in_memory() && share::looks_like_code(text))
    }

    /// The `id` key of a level, which may be large or broken further down.
    pub(super) fn stated_id(&self) -> Option<String> {
        format::header_of(&self.read(HEADER_BYTES).ok()?)?.id
    }

    /// The file's bytes, up to a limit.
    pub(crate) fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Disk(path) => disk::read_start(path, most),
            _ => Ok(self.bytes().iter().take(most as usize).copied().collect()),
        }
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Memory(_, bytes) => bytes,
            _ => embedded::file(self.path()).unwrap_or_default(),
        }
    }
}

/// With its links resolved, or as it is where it is not on a disk.
pub(crate) fn real(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.into())
}

/// What a level is called on the screen.
pub(crate) fn name_of(level: &Level, location: Option<&Location>) -> String {
    let given = level.header.title.clone().filter(|title| !title.trim().is_empty());
    given.or_else(|| location.map(Location::title)).unwrap_or_else(|| "Untitled".into())
}
