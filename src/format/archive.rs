//! A pack's files in one piece: a ZIP, or the text of a link. It comes from a stranger, so it is
//! only ever unpacked into memory, within limits.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, Read, Write},
    path::{Component, Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{diagnostic::quoted, folded, keys::file_stem_for};
use crate::{files::pictures, maze::MAX_WINDOW_SIDE, words::grouped};

const MOST_FILES: usize = 2_000;
/// In all of a pack's pictures, each of which a list of its levels decodes.
const MOST_PIXELS: u64 = 1 << 26;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// That of the one folder that holds everything, which the files' paths leave out.
    name: Option<String>,
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The same paths, by their folded spelling.
    spellings: BTreeMap<String, PathBuf>,
    bytes: u64,
    pixels: u64,
}

/// A file's bytes in JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Content {
    Text(String),
    Base64(String),
}

impl Content {
    pub(crate) fn of(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes)
            .map_or_else(|it| Self::Base64(BASE64_STANDARD.encode(it.as_bytes())), Self::Text)
    }

    /// None if it is damaged.
    pub(crate) fn bytes(self) -> Option<Vec<u8>> {
        match self {
            Self::Text(text) => Some(text.into_bytes()),
            Self::Base64(code) => BASE64_STANDARD.decode(code).ok(),
        }
    }
}

impl Archive {
    /// The most that its files hold together.
    pub(crate) const MOST_BYTES: u64 = 1 << 26;

    /// Far past where levels are looked for.
    pub(crate) const MOST_DEPTH: usize = 16;

    pub(crate) fn too_deep() -> String {
        format!("a pack's folders are at most {} deep", Self::MOST_DEPTH)
    }

    /// After a folder, unless a ZIP could not hold one of that name.
    pub(crate) fn named(name: String) -> Self {
        let is_fit = inner_path(&name).is_ok_and(|it| it.iter().count() == 1 && !is_litter(&it));
        let name =
            if is_fit { name } else { file_stem_for(&name).unwrap_or_else(|| "pack".into()) };
        Self { name: Some(name), ..Self::default() }
    }

    /// # Errors
    /// Why it is no ZIP, which limit it is past, or which of its names leads outside it.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: io::Error| match error.kind() {
            io::ErrorKind::Unsupported => {
                "this ZIP has a password or an unusual compression; zip the folder again".into()
            }
            _ => format!("this is no whole ZIP file: {error}"),
        };
        if bytes.len() as u64 > 2 * Self::MOST_BYTES {
            return Err(too_large());
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(it.into()))?;
        // Folders and a Mac's notes on each file are entries too.
        if zip.len() > 4 * MOST_FILES {
            return Err(too_many());
        }
        if zip.decompressed_size().is_some_and(|claimed| claimed > Self::MOST_BYTES.into()) {
            return Err(too_large());
        }
        let mut archive = Self::default();
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(|it| damaged(it.into()))?;
            let name = entry.name().map_err(|it| damaged(it.into()))?.into_owned();
            let path = inner_path(&name)?;
            if entry.is_symlink() {
                return Err(format!(
                    "{} is a symbolic link, which a pack may not hold",
                    quoted(&name)
                ));
            }
            if !entry.is_dir() && !is_litter(&path) {
                let (mut bytes, room) = (Vec::new(), archive.room());
                entry.by_ref().take(room + 1).read_to_end(&mut bytes).map_err(damaged)?;
                archive.add(path, bytes)?;
            }
        }
        Ok(archive.without_its_folder())
    }

    /// The same files always give the same bytes.
    pub(crate) fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in self.entries() {
            zip.start_file(name, SimpleFileOptions::DEFAULT)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// None if it is damaged, or as [`Self::from_zip`] would refuse it.
    pub(super) fn from_json(text: &str) -> Option<Self> {
        let mut archive = Self::default();
        for (name, content) in serde_json::from_str::<BTreeMap<String, Content>>(text).ok()? {
            archive.add(inner_path(&name).ok()?, content.bytes()?).ok()?;
        }
        Some(archive.without_its_folder())
    }

    pub(super) fn to_json(&self) -> String {
        let files = self.entries().map(|(name, bytes)| (name, Content::of(bytes.into())));
        serde_json::to_string(&files.collect::<BTreeMap<_, _>>()).unwrap_or_default()
    }

    /// How many more bytes it can hold.
    pub(crate) fn room(&self) -> u64 {
        Self::MOST_BYTES - self.bytes
    }

    /// # Errors
    /// Names the limit that this file would pass.
    pub(crate) fn add(&mut self, path: PathBuf, bytes: Vec<u8>) -> Result<(), String> {
        if self.files.len() == MOST_FILES {
            return Err(too_many());
        }
        // Its own name, and that of the folder that holds everything.
        if path.iter().count() > Self::MOST_DEPTH + 2 {
            return Err(Self::too_deep());
        }
        if bytes.len() as u64 > self.room() {
            return Err(too_large());
        }
        let (width, height) = pictures::size_of(&bytes).unwrap_or_default();
        self.pixels += u64::from(width) * u64::from(height);
        if width.max(height) > MAX_WINDOW_SIDE.into() || self.pixels > MOST_PIXELS {
            return Err(format!(
                "{} is too large: a pack's pictures have at most 4,096 pixels a side, and {} in all",
                quoted(&slashed(&path)),
                grouped(MOST_PIXELS as usize)
            ));
        }
        self.bytes += bytes.len() as u64;
        self.insert(path, bytes);
        Ok(())
    }

    fn insert(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.spellings.insert(folded(&slashed(&path)), path.clone());
        self.files.insert(path, bytes);
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn files(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.files.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    /// By its exact path, or else by one that differs only in case or in the form of its accents.
    pub(crate) fn file(&self, path: &Path) -> Option<&[u8]> {
        let alike = || self.files.get(self.spellings.get(&folded(&slashed(path)))?);
        self.files.get(path).or_else(alike).map(Vec::as_slice)
    }

    /// The names of a folder's files and folders.
    pub(crate) fn list(&self, folder: &Path) -> BTreeSet<&Path> {
        let from_here = self.files.range(folder.to_owned()..).map(|(path, _)| path);
        let below = from_here.map_while(|path| path.strip_prefix(folder).ok());
        below.filter_map(|path| path.iter().next().map(Path::new)).collect()
    }

    fn entries(&self) -> impl Iterator<Item = (String, &[u8])> {
        let folder = Path::new(self.name().unwrap_or_default());
        self.files().map(move |(path, bytes)| (slashed(&folder.join(path)), bytes))
    }

    /// People zip a folder, or else the files in it.
    fn without_its_folder(mut self) -> Self {
        if let [folder] = Vec::from_iter(self.list(Path::new("")))[..]
            && self.file(folder).is_none()
        {
            self.name = Some(folder.display().to_string());
            self.spellings.clear();
            for (path, bytes) in std::mem::take(&mut self.files) {
                self.insert(path.iter().skip(1).collect(), bytes);
            }
        }
        self
    }
}

/// A name that a pack gives to one of its own files, with either kind of slash.
///
/// # Errors
/// If on any system it would lead elsewhere.
pub(crate) fn inner_path(name: &str) -> Result<PathBuf, String> {
    let is_absolute = name.starts_with(['/', '\\'])
        || matches!(name.as_bytes(), [drive, b':', ..] if drive.is_ascii_alphabetic());
    let parts = || name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_plain = |part| Path::new(part).components().all(|it| matches!(it, Component::Normal(_)));
    if is_absolute || !parts().all(is_plain) {
        return Err(format!(
            "{} leads outside the pack, which has no `..` or absolute path",
            quoted(name)
        ));
    }
    Ok(parts().collect())
}

/// What systems add to a folder unasked.
fn is_litter(path: &Path) -> bool {
    path.iter().any(|part| part == "__MACOSX" || part.as_encoded_bytes().starts_with(b"."))
}

/// The same on every system.
pub(crate) fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn too_many() -> String {
    format!("a pack holds at most {} files", grouped(MOST_FILES))
}

fn too_large() -> String {
    format!("a pack holds at most {} MiB once it is unpacked", Archive::MOST_BYTES >> 20)
}
