//! What the user deletes goes to a numbered folder of `bin/`, from where it can come back.

use std::path::{Path, PathBuf};

use super::{GameFolders, PackError};
use crate::files::{self, canonical, free_path, path_in_pack, with_slashes};

/// The file beside what was deleted. It holds its path under `packs/`, and on the next line
/// what it was called.
const LABEL: &str = ".label";

pub(crate) struct Bin<'a>(pub &'a GameFolders);

/// A level or a pack that is in the bin.
pub(crate) struct DeletedItem {
    pub name: String,
    home: PathBuf,
    slot: PathBuf,
}

impl Bin<'_> {
    /// The numbered folders, each with one deleted thing. The newest is last.
    pub(super) fn slots(&self) -> Vec<(u32, PathBuf)> {
        let numbered = |path: PathBuf| Some((path.file_name()?.to_str()?.parse().ok()?, path));
        let mut slots: Vec<_> =
            files::list(&self.0.data.join("bin")).into_iter().filter_map(numbered).collect();
        slots.sort();
        slots
    }

    pub(super) fn next_slot(&self) -> PathBuf {
        let number = self.slots().last().map_or(1, |last| last.0.saturating_add(1));
        self.0.data.join("bin").join(number.to_string())
    }

    /// Moves a file or a folder of the user's packs to the bin.
    pub(crate) fn delete(&self, path: &Path, name: &str) -> Result<(), PackError> {
        Ok(files::rename(path, &self.label(path, name)?)?)
    }

    /// Gives a file of the user's packs new bytes, and keeps the old ones. At every moment the file
    /// is in its place, and whole.
    pub(crate) fn replace(&self, path: &Path, name: &str, bytes: &[u8]) -> Result<(), PackError> {
        let copy = self.label(path, name)?;
        let done =
            files::write(&copy, &files::read(path)?).and_then(|()| files::write(path, bytes));
        Ok(done.inspect_err(|_| _ = copy.parent().map(files::remove))?)
    }

    /// Labels a new slot, and returns the path in it for what is deleted. The label goes first: a
    /// slot with only a label is passed over, but a file with no label could not come back.
    fn label(&self, path: &Path, name: &str) -> Result<PathBuf, PackError> {
        let (parent, packs) =
            (canonical(path.parent().unwrap_or(path)), canonical(&self.0.user_packs()));
        let file = Path::new(path.file_name().unwrap_or_default());
        let within = parent.strip_prefix(packs).map_err(|_| PackError::NotOwn)?;
        let (slot, label) =
            (self.next_slot(), format!("{}\n{name}", with_slashes(&within.join(file))));
        files::write(&slot.join(LABEL), label.as_bytes())?;
        Ok(slot.join(file))
    }

    pub(crate) fn empty(&self) -> Result<(), PackError> {
        Ok(self.slots().iter().try_for_each(|(_, slot)| files::remove(slot))?)
    }

    /// What was deleted last.
    pub(crate) fn newest(&self) -> Option<DeletedItem> {
        self.slots().into_iter().rev().find_map(|(_, slot)| {
            let label = String::from_utf8(files::read(&slot.join(LABEL)).ok()?).ok()?;
            let (path, name) = label.split_once('\n')?;
            let home = self.0.user_packs().join(path_in_pack(path).ok()?);
            files::exists(&slot.join(home.file_name()?)).then(|| DeletedItem {
                name: name.into(),
                home,
                slot,
            })
        })
    }
}

impl DeletedItem {
    /// Moves it to where it was, or beside whatever is there now. Returns its path.
    pub(crate) fn restore(&self) -> Result<PathBuf, PackError> {
        let path = free_path(&self.home);
        files::rename(&self.slot.join(self.home.file_name().unwrap_or_default()), &path)?;
        _ = files::remove(&self.slot);
        Ok(path)
    }
}
