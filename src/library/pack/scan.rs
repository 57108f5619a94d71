//! Finds the levels and decks under a folder.

use std::{collections::HashSet, fs, path::PathBuf};

use super::{Folder, Location};
use crate::{
    deck,
    format::{self, Diagnostic, Severity},
    words::first_few,
};

/// A folder of downloads may have thousands of other files.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub(crate) struct Scan {
    /// In each folder's own order.
    pub files: Vec<Location>,
    /// The one that was asked for comes first.
    pub(super) folders: Vec<Folder>,
    /// The files that are no levels or decks, and have no other use.
    pub passed_over: Vec<Location>,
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
        let (mut scan, location) = (Self::default(), root.location.clone());
        scan.enter(root)?;
        if scan.files.is_empty() && scan.faults.is_empty() {
            let mut error = location.error("there are no levels or decks in this folder");
            error.others.extend(scan.passed_over_in(&location));
            return Err(error);
        }
        Ok(scan)
    }

    /// A warning that names the files which were passed over, if any were.
    pub(crate) fn passed_over_in(&self, root: &Location) -> Option<Diagnostic> {
        let paths = self.passed_over.iter().map(Location::path);
        let names =
            paths.map(|it| it.strip_prefix(root.path()).unwrap_or(it).display().to_string());
        let message = format!("not read as levels: {}", first_few(names, MOST_NAMED));
        (!self.passed_over.is_empty()).then(|| root.error(message).with_severity(Severity::Warning))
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
            } else if child.has_no_use() {
                self.passed_over.push(child);
            }
        }
        Ok(())
    }
}
