//! Finds the levels and decks under a folder, to check or to send them. Unlike the list in the
//! window, it goes to any depth and reads a file of any length.

use std::{collections::HashSet, path::PathBuf};

use super::{PackFolder, texts};
use crate::files;
use crate::format::{Diagnostic, MAX_FILE_BYTES, Severity};
use crate::library::Location;
use crate::words::first_few;

/// A folder of downloads may have thousands of other files.
const MAX_NAMED: usize = 20;

#[derive(Default)]
pub(crate) struct FolderScan {
    /// In each folder's own order.
    pub files: Vec<Location>,
    /// Every folder that was entered. The one that was asked for comes first.
    pub(super) folders: Vec<PackFolder>,
    /// The files that are no levels or decks, and have no other use.
    pub passed_over: Vec<Location>,
    /// The mistakes in manifests, their translations and skins.
    pub faults: Vec<Diagnostic>,
    /// Keeps a link back up the tree from being followed for ever.
    seen: HashSet<PathBuf>,
}

impl FolderScan {
    /// # Errors
    /// If a folder cannot be read, or there is nothing in it.
    pub(crate) fn new(root: &Location) -> Result<Self, Diagnostic> {
        Self::from_folder(PackFolder::open(root.clone()))
    }

    pub(super) fn from_folder(root: PackFolder) -> Result<Self, Diagnostic> {
        let (mut scan, location) = (Self::default(), root.location.clone());
        scan.enter(root)?;
        if scan.files.is_empty() && scan.faults.is_empty() {
            let mut error = location.error(t!("pack-no-levels"));
            error.others.extend(scan.skipped_files_warning(&location));
            return Err(error);
        }
        scan.faults.extend(texts::problems(&scan.folders, &scan.files));
        Ok(scan)
    }

    /// A warning that names the files which were passed over, if any were.
    pub(crate) fn skipped_files_warning(&self, root: &Location) -> Option<Diagnostic> {
        let paths = self.passed_over.iter().map(Location::path);
        let names =
            paths.map(|it| it.strip_prefix(root.path()).unwrap_or(it).display().to_string());
        let message = t!("pack-not-levels", names = first_few(names, MAX_NAMED));
        (!self.passed_over.is_empty()).then(|| root.error(message).with_severity(Severity::Warning))
    }

    fn enter(&mut self, folder: PackFolder) -> Result<(), Diagnostic> {
        let location = &folder.location;
        if let Some(path) = location.on_disk() {
            files::device().names_in(path).map_err(|why| Diagnostic::unreadable(path, &why))?;
            if !self.seen.insert(files::canonical(path)) {
                return Ok(());
            }
        }
        self.faults.extend(folder.all_problems());
        self.folders.push(folder.clone());
        for child in folder.children {
            let is_deck = || {
                !files::is_special(child.path())
                    && child.holds_a_deck(MAX_FILE_BYTES) != Some(false)
            };
            if child.is_folder() {
                self.enter(PackFolder::open(child))?;
            } else if child.is_level_within(MAX_FILE_BYTES) || child.is_deck() && is_deck() {
                self.files.push(child);
            } else if child.is_unused_file() {
                self.passed_over.push(child);
            }
        }
        Ok(())
    }
}
