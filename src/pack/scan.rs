//! Finds the levels and decks under a folder.

use std::{collections::HashSet, fs, path::PathBuf};

use super::{Folder, Location};
use crate::{
    deck,
    format::{self, Diagnostic},
};

#[derive(Default)]
pub(crate) struct Scan {
    /// In each folder's own order.
    pub files: Vec<Location>,
    /// The one that was asked for comes first.
    pub(super) folders: Vec<Folder>,
    /// Those of manifests and skins.
    pub faults: Vec<Diagnostic>,
    /// Keeps a link back up the tree from being followed for ever.
    seen: HashSet<PathBuf>,
}

impl Scan {
    /// # Errors
    /// If a folder cannot be read, or there is nothing in it.
    pub(crate) fn of(root: &Location) -> Result<Self, Diagnostic> {
        Self::of_folder(Folder::open(root.clone()))
    }

    pub(super) fn of_folder(root: Folder) -> Result<Self, Diagnostic> {
        let (mut scan, empty) = (Self::default(), "there are no levels or decks in this folder");
        let empty = root.location.error(empty);
        scan.enter(root)?;
        if scan.files.is_empty() && scan.faults.is_empty() { Err(empty) } else { Ok(scan) }
    }

    fn enter(&mut self, folder: Folder) -> Result<(), Diagnostic> {
        let location = &folder.location;
        if let Some(path) = location.on_disk() {
            fs::read_dir(path).map_err(|why| location.error(format!("cannot be read: {why}")))?;
            if !self.seen.insert(format::real(path)) {
                return Ok(());
            }
        }
        self.faults.extend(folder.faults());
        self.folders.push(folder.clone());
        for child in folder.children {
            // What it holds is not known yet, so nothing is refused.
            let beginning = || child.read(format::MAX_FILE_BYTES).ok();
            // Other tools keep their settings in TOML too.
            let is_deck = || {
                !format::is_special(child.path())
                    && beginning()
                        .is_none_or(|bytes| deck::looks_like_one(&format::decode_lossy(&bytes)))
            };
            if child.is_folder() {
                self.enter(Folder::open(child))?;
            } else if format::is_level(child.path(), beginning) && !child.is_a_tilesets_picture()
                || child.is_deck() && is_deck()
            {
                self.files.push(child);
            }
        }
        Ok(())
    }
}
