//! A file or a folder, wherever it is.

mod stored;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use stored::{Stored, note_open};

use super::disk;
use crate::{
    deck::{self, Deck},
    embedded,
    format::{
        self, Archive, Diagnostic, Inspection, Loaded, MANIFEST, Reach, ReadOptions,
        share::{self, Shared},
    },
    maze::Level,
    words::capitalized,
};

/// Many times what the editor lets a header hold.
const HEADER_BYTES: u64 = 1 << 14;
/// Enough for a photograph.
const MOST_LOOKED_AT: u64 = 1 << 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) enum Location {
    Disk(PathBuf),
    /// A path under the binary's copy of `assets/`.
    BuiltIn(PathBuf),
    /// Bytes with a name: standard input, pasted text or a file dropped on a web page.
    Memory(PathBuf, Arc<[u8]>),
    /// A path that goes on into a ZIP, as if that were a folder.
    Packed(PathBuf, Arc<Packed>),
}

/// An open ZIP, or a pack that came by a link.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    pub root: PathBuf,
    pub archive: Arc<Archive>,
}

impl Location {
    /// For a deck that was pasted, or came in a link.
    pub(crate) fn deck(text: String) -> Self {
        Self::Memory("shared deck.toml".into(), text.into_bytes().into())
    }

    /// For a pack that came in a link.
    pub(crate) fn pack(archive: Arc<Archive>) -> Self {
        Self::packed("shared pack".into(), archive)
    }

    pub(crate) fn packed(root: PathBuf, archive: Arc<Archive>) -> Self {
        let packed = Arc::new(Packed { root: root.clone(), archive });
        note_open(&packed);
        Self::Packed(root, packed)
    }

    /// Inside the ZIP that it is or lies in, if there is one.
    ///
    /// # Errors
    /// If that is damaged, past a limit, or not to be trusted.
    pub(crate) fn unpacked(&self) -> Result<Self, Diagnostic> {
        let is_zip = |path: &&Path| {
            format::is_zip_path(path) && !disk::is_folder(path) && disk::exists(path)
        };
        let zip = match self {
            Self::Disk(path) if let Some(zip) = path.ancestors().find(is_zip) => {
                Self::Disk(zip.into())
            }
            Self::Memory(name, _) if format::is_zip_path(name) => self.clone(),
            _ if let Some(Ok(Shared::Pack(archive))) = self.share_code().map(share::decode) => {
                return Ok(Self::pack(archive));
            }
            _ => return Ok(self.clone()),
        };
        let bytes =
            zip.read(2 * Archive::MOST_BYTES + 1).map_err(|why| format!("cannot be read: {why}"));
        let archive = bytes.and_then(|it| Archive::from_zip(&it)).map_err(|why| zip.error(why))?;
        let inner = self.path().strip_prefix(zip.path()).unwrap_or(self.path());
        let root = Self::packed(zip.path().into(), archive.into());
        Ok(if inner == "" { root } else { root.join(inner) })
    }

    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Disk(path)
            | Self::BuiltIn(path)
            | Self::Memory(path, _)
            | Self::Packed(path, _) => path,
        }
    }

    pub(crate) fn on_disk(&self) -> Option<&Path> {
        matches!(self, Self::Disk(_)).then(|| self.path())
    }

    pub(crate) fn is_in_memory(&self) -> bool {
        matches!(self, Self::Memory(..))
    }

    /// The ZIP that it lies in, and its path there.
    pub(crate) fn in_zip(&self) -> Option<(&Packed, &Path)> {
        let Self::Packed(path, packed) = self else { return None };
        Some((packed, path.strip_prefix(&packed.root).ok()?))
    }

    /// Whether a folder is, or lies in, a ZIP or a folder with a manifest.
    pub(super) fn is_in_a_pack(&self) -> bool {
        match self {
            // A browser has no disk to ask, and no links.
            Self::Disk(path) if cfg!(target_family = "wasm") => {
                path.ancestors().any(|above| disk::exists(&above.join(MANIFEST)))
            }
            Self::Disk(path) => format::pack_around(path).is_some(),
            other => other.in_zip().is_some(),
        }
    }

    /// The pack that a folder is a part of, or else the folder.
    #[must_use]
    pub(crate) fn whole_pack(&self) -> Self {
        self.above_in_pack().map_or_else(|| self.clone(), |above| above.whole_pack())
    }

    /// The folder that a folder lies in, if that is a part of a pack.
    pub(super) fn above_in_pack(&self) -> Option<Self> {
        // The paths `.` and `..` do not say what is above them.
        let unnamed = self.on_disk().filter(|path| path.file_name().is_none());
        let above = unnamed.map_or_else(
            || self.parent(),
            |path| Some(Self::Disk(format::real(path).parent()?.into())),
        );
        above.filter(|above| above != self && above.is_in_a_pack())
    }

    pub(crate) fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.path().display().to_string(), message)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// A folder's name, even if it is given as `.`; a ZIP's is that of the folder that was zipped.
    pub(crate) fn folder_name(&self) -> String {
        let name = match self.in_zip() {
            Some((packed, inner)) if inner == "" => {
                packed.archive.name().map(Into::into).or(packed.root.file_stem().map(Into::into))
            }
            _ => self
                .path()
                .file_name()
                .map(Into::into)
                .or(format::real(self.path()).file_name().map(std::ffi::OsString::from)),
        };
        name.map_or_else(|| "pack".into(), |name| name.to_string_lossy().into())
    }

    /// `02-hold-a-plate.maze` is "Hold a plate".
    pub(crate) fn title(&self) -> String {
        let name = self.folder_name();
        let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.replace(['-', '_'], " ");
        let numbered = words.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok());
        capitalized(numbered.map_or(&*words, |(_, rest)| rest).trim())
    }

    #[must_use]
    pub(crate) fn join(&self, name: impl AsRef<Path>) -> Self {
        self.at(self.path().join(name))
    }

    /// Another path in the same place.
    fn at(&self, path: PathBuf) -> Self {
        match self {
            Self::Disk(_) => Self::Disk(path),
            Self::Packed(_, packed) => Self::Packed(path, packed.clone()),
            Self::BuiltIn(_) | Self::Memory(..) => Self::BuiltIn(path),
        }
    }

    pub(crate) fn parent(&self) -> Option<Self> {
        if self.is_in_memory() || self.in_zip().is_some_and(|(_, inner)| inner == "") {
            return None;
        }
        // A bare file name's parent is empty, which no system can list.
        self.path().parent().map(|it| self.at(if it == "" { ".".into() } else { it.into() }))
    }

    /// A manifest stands for its folder. A deck may have that name too.
    #[must_use]
    pub(crate) fn as_pack(&self) -> Self {
        let is_deck =
            || self.read(MOST_LOOKED_AT).is_ok_and(|it| deck::looks_like_one(&format::decode(&it)));
        self.parent()
            .filter(|_| self.file_name() == MANIFEST && !is_deck())
            .unwrap_or_else(|| self.clone())
    }

    /// Whether a file in a pack's folder is one of its levels.
    pub(crate) fn is_level(&self) -> bool {
        // One that is too long to look through counts.
        let whole = |bytes: &Vec<u8>| (bytes.len() as u64) < MOST_LOOKED_AT;
        format::is_level(self.path(), || self.read(MOST_LOOKED_AT).ok().filter(whole))
            && !self.is_a_tilesets_picture()
    }

    /// `format` can tell that only on a disk.
    pub(crate) fn is_a_tilesets_picture(&self) -> bool {
        let is_png = self.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        is_png
            && self.in_zip().is_some_and(|(packed, inner)| {
                packed.archive.file(&inner.with_extension("tsx")).is_some()
            })
    }

    pub(crate) fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => disk::is_folder(path),
            Self::BuiltIn(path) => embedded::ASSETS.get_dir(path).is_some(),
            _ => self.in_zip().is_some_and(|(packed, inner)| {
                inner == "" || !packed.archive.list(inner).is_empty()
            }),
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
            _ => {
                let names = self
                    .in_zip()
                    .into_iter()
                    .flat_map(|(packed, inner)| packed.archive.list(inner));
                names.map(|name| self.join(name)).collect()
            }
        };
        children.retain(|child| !child.file_name().starts_with('.'));
        children.sort_by_cached_key(|child| format::name_order(&child.file_name()));
        children
    }

    /// With the bytes that its places point into.
    ///
    /// # Errors
    /// If the file cannot be read at all.
    pub(crate) fn inspect(
        &self,
        options: &ReadOptions,
    ) -> Result<(Inspection, Vec<u8>), Diagnostic> {
        if let Some(code) = self.share_code() {
            return Ok((share::inspect(self.path(), code, options)?, Vec::new()));
        }
        let bytes = match self {
            Self::Disk(path) => disk::load(path, options)?,
            _ => self.bytes().ok_or_else(|| self.error("there is no such file"))?.into(),
        };
        let options = ReadOptions { reach: self.reach(), ..options.clone() };
        Ok((format::inspect(self.path(), &bytes, &options), bytes))
    }

    pub(crate) fn read_maze(&self, options: &ReadOptions) -> Result<Loaded, Diagnostic> {
        self.inspect(options)?.0.into_result()
    }

    pub(crate) fn read_deck(&self) -> Result<Deck, Diagnostic> {
        let bytes = || self.bytes().ok_or_else(|| self.error("there is no such file"));
        match self {
            Self::Disk(path) if cfg!(not(target_family = "wasm")) => deck::read_file(path),
            Self::Disk(path) => deck::read_bytes(path, &disk::load(path, &ReadOptions::default())?),
            _ => deck::read_within(self.path(), bytes()?, self.reach()),
        }
    }

    fn reach(&self) -> Reach {
        match self {
            Self::Memory(name, _) if name != format::STDIN => Reach::Sealed,
            Self::Packed(_, packed) => Reach::Archive(packed.root.clone(), packed.archive.clone()),
            _ => Reach::Disk,
        }
    }

    /// The code or link that was given in place of a file.
    pub(crate) fn share_code(&self) -> Option<&str> {
        let Self::Memory(_, bytes) = self else { return None };
        str::from_utf8(bytes).ok().filter(|text| share::looks_like_code(text))
    }

    /// The `id` key of a level, which may be large or broken further down.
    pub(crate) fn stated_id(&self) -> Option<String> {
        format::header_of(&self.read(HEADER_BYTES).ok()?)?.id
    }

    /// The file's bytes, up to a limit.
    pub(crate) fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        if let Self::Disk(path) = self {
            return disk::read_start(path, most);
        }
        let bytes = self.bytes().ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(most as usize)].into())
    }

    fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Memory(_, bytes) => Some(bytes),
            Self::Packed(..) => {
                self.in_zip().and_then(|(packed, inner)| packed.archive.file(inner))
            }
            _ => embedded::file(self.path()),
        }
    }
}

/// What a level is called on the screen.
pub(crate) fn name_of(level: &Level, location: Option<&Location>) -> String {
    let given = level.header.title.clone().filter(|title| !title.trim().is_empty());
    given.or_else(|| location.map(Location::title)).unwrap_or_else(|| "Untitled".into())
}
