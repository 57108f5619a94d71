//! What the user deletes goes to a numbered folder of `bin/`, from where it can come back.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Folders, disk, free_path, real};
use crate::format::{inner_path, slashed};

/// Beside what was deleted: its path under `packs/`, and on the next line what it was called.
const LABEL: &str = ".label";

pub(crate) struct Bin<'a>(pub &'a Folders);

pub(crate) struct Deleted {
    pub name: String,
    home: PathBuf,
    slot: PathBuf,
}

impl Bin<'_> {
    /// The newest is last.
    pub(super) fn slots(&self) -> Vec<(u32, PathBuf)> {
        let numbered = |path: PathBuf| Some((path.file_name()?.to_str()?.parse().ok()?, path));
        let mut slots: Vec<_> =
            disk::list(&self.0.data.join("bin")).into_iter().filter_map(numbered).collect();
        slots.sort();
        slots
    }

    pub(super) fn next_slot(&self) -> PathBuf {
        let number = self.slots().last().map_or(1, |last| last.0.saturating_add(1));
        self.0.data.join("bin").join(number.to_string())
    }

    /// Takes a file or a folder of the user's packs.
    pub(crate) fn take(&self, path: &Path, name: &str) -> io::Result<()> {
        disk::rename(path, &self.label(path, name)?)
    }

    /// Gives a file of the user's packs new bytes, and keeps the old ones. At every moment the file
    /// is in its place, and whole.
    pub(crate) fn replace(&self, path: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
        let copy = self.label(path, name)?;
        let done = disk::write(&copy, &disk::read(path)?).and_then(|()| disk::write(path, bytes));
        done.inspect_err(|_| _ = copy.parent().map(disk::remove_folder))
    }

    /// Labels a new slot, and returns the path in it for what is deleted.
    fn label(&self, path: &Path, name: &str) -> io::Result<PathBuf> {
        let (parent, packs) = (real(path.parent().unwrap_or(path)), real(&self.0.user_packs()));
        let file = Path::new(path.file_name().unwrap_or_default());
        let within = parent
            .strip_prefix(packs)
            .map_err(|_| io::Error::other("it is not one of your own"))?;
        let (slot, label) = (self.next_slot(), format!("{}\n{name}", slashed(&within.join(file))));
        disk::write(&slot.join(LABEL), label.as_bytes()).map(|()| slot.join(file))
    }

    pub(crate) fn empty(&self) -> io::Result<()> {
        self.slots().iter().try_for_each(|(_, slot)| disk::remove_folder(slot))
    }

    /// What was deleted last.
    pub(crate) fn newest(&self) -> Option<Deleted> {
        self.slots().into_iter().rev().find_map(|(_, slot)| {
            let label = String::from_utf8(disk::read(&slot.join(LABEL)).ok()?).ok()?;
            let (path, name) = label.split_once('\n')?;
            let home = self.0.user_packs().join(inner_path(path).ok()?);
            disk::exists(&slot.join(home.file_name()?)).then(|| Deleted {
                name: name.into(),
                home,
                slot,
            })
        })
    }
}

impl Deleted {
    /// To where it was, or beside whatever is there now. Returns its path.
    pub(crate) fn bring_back(&self) -> io::Result<PathBuf> {
        let path = free_path(&self.home);
        disk::rename(&self.slot.join(self.home.file_name().unwrap_or_default()), &path)?;
        _ = disk::remove_folder(&self.slot);
        Ok(path)
    }
}
