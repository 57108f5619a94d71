//! What a file holds: its bytes, or the maze or deck that they make.

use std::io;

use super::Location;
use crate::deck::{self, Deck};
use crate::files::AllowedPaths;
use crate::format::{self, Diagnostic, LoadedLevel, ReadOptions, ReadReport, share};

/// Many times what the editor lets a header hold.
const HEADER_BYTES: u64 = 1 << 14;

impl Location {
    /// All that can be read of a maze file, with the bytes that its places point into. It fails
    /// only if the file cannot be read at all.
    pub(crate) fn inspect(
        &self,
        options: &ReadOptions,
    ) -> Result<(ReadReport, Vec<u8>), Diagnostic> {
        if let Some(code) = self.share_code() {
            return Ok((share::inspect(self.path(), code, options)?, Vec::new()));
        }
        let bytes = match self {
            Self::Disk(path) => format::load(path, options)?,
            _ => self.bytes_in_memory()?,
        };
        let options = ReadOptions { allowed: self.allowed_paths(), ..options.clone() };
        Ok((format::inspect(self.path(), &bytes, &options), bytes))
    }

    pub(crate) fn read_maze(&self, options: &ReadOptions) -> Result<LoadedLevel, Diagnostic> {
        self.inspect(options)?.0.into_result()
    }

    /// In the current language, where a translation lies beside it.
    pub(crate) fn read_deck(&self) -> Result<Deck, Diagnostic> {
        let mut deck = match self {
            Self::Disk(path) => deck::read_file(path),
            _ => deck::read_within(self.path(), &self.bytes_in_memory()?, self.allowed_paths()),
        }?;
        if !matches!(self, Self::BuiltIn(_)) {
            deck.depends_on.extend(self.translation_files().iter().map(|it| it.path().to_owned()));
        }
        Ok(deck.translated(&self.read_translations()))
    }

    fn allowed_paths(&self) -> AllowedPaths {
        match self {
            Self::Memory(name, _) if name != format::STDIN => AllowedPaths::Nothing,
            Self::InZip(_, zip) => AllowedPaths::Archive(zip.root.clone(), zip.archive.clone()),
            _ => AllowedPaths::Anywhere,
        }
    }

    /// The code or link that was given in place of a file.
    pub(crate) fn share_code(&self) -> Option<&str> {
        let Self::Memory(_, bytes) = self else { return None };
        str::from_utf8(bytes).ok().filter(|text| share::looks_like_code(text))
    }

    /// The `id` key of a level, which may be large or broken further down.
    pub(crate) fn stated_id(&self) -> Option<String> {
        format::read_header(&self.read(HEADER_BYTES).ok()?)?.id
    }

    /// The file's bytes, up to a limit.
    pub(crate) fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        if let Self::Memory(_, bytes) = self {
            return Ok(bytes[..limit.min(bytes.len() as u64) as usize].into());
        }
        let (storage, path) = self.storage().ok_or(io::ErrorKind::NotFound)?;
        storage.read_start(path, limit)
    }

    /// For a file that is not on the disk, and so has been held to its limits already.
    fn bytes_in_memory(&self) -> Result<Vec<u8>, Diagnostic> {
        self.read(u64::MAX).map_err(|_| self.error(t!("files-missing")))
    }
}
