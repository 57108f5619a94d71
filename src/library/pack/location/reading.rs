//! What a file holds: its bytes, or the maze or deck that they make.

use std::io;

use super::Location;
use crate::{
    deck::{self, Deck},
    files::embedded,
    format::{self, Diagnostic, Inspection, Loaded, MANIFEST, Reach, ReadOptions, share},
    library::pack::disk,
};

/// Many times what the editor lets a header hold.
const HEADER_BYTES: u64 = 1 << 14;
/// Enough for a photograph.
const MOST_LOOKED_AT: u64 = 1 << 25;

impl Location {
    /// A manifest stands for its folder. A deck may have that name too.
    #[must_use]
    pub(crate) fn as_pack(&self) -> Self {
        let is_deck = || {
            self.read(MOST_LOOKED_AT)
                .is_ok_and(|it| deck::looks_like_one(&format::decode_lossy(&it)))
        };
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

    /// Of a file that is no level: whether it is not one of a pack's other parts either, so that
    /// its owner may be looking for it among the levels.
    pub(crate) fn has_no_use(&self) -> bool {
        let is_tileset =
            |it: &std::ffi::OsStr| ["tsx", "tsj", "tx", "tj"].iter().any(|end| it == *end);
        !format::is_passed_over(&self.file_name())
            && !self.is_deck()
            && !self.is_a_notice()
            && !self.path().extension().is_some_and(is_tileset)
            && !self.is_a_tilesets_picture()
    }

    /// A readme, a licence or credits, as plain text: `README.md`, `readme.de.txt`, `LICENSE-MIT`.
    pub(crate) fn is_a_notice(&self) -> bool {
        let name = self.file_name().to_lowercase();
        let first = match name.rsplit_once('.') {
            Some((stem, "txt" | "md")) => stem.split('.').next(),
            Some(_) => None,
            None => name.split('-').next(),
        };
        first.is_some_and(|word| format::NOTICES.contains(&word))
    }

    pub(crate) fn is_a_tilesets_picture(&self) -> bool {
        let has_tileset = |ending| match self.in_zip() {
            Some((packed, inner)) => packed.archive.file(&inner.with_extension(ending)).is_some(),
            None => self.on_disk().is_some_and(|path| path.with_extension(ending).exists()),
        };
        self.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("png"))
            && ["tsx", "tsj"].into_iter().any(has_tileset)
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
