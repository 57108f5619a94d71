//! Finds the levels and decks under a folder, and whether they would open from a ZIP of it.

use std::{collections::HashSet, fs, path::PathBuf, sync::Arc};

use super::{Folder, Location};
use crate::format::{self, Archive, Diagnostic, ReadOptions, Severity, Target};

#[derive(Default)]
pub(crate) struct Scan {
    /// In each folder's own order.
    pub files: Vec<Location>,
    /// Those of manifests and skins.
    pub faults: Vec<Diagnostic>,
    /// Keeps a link back up the tree from being followed for ever.
    seen: HashSet<PathBuf>,
}

impl Scan {
    /// # Errors
    /// If a folder cannot be read, or there is nothing in it.
    pub(crate) fn of(root: &Location) -> Result<Self, Diagnostic> {
        let mut scan = Self::default();
        scan.enter(root)?;
        if scan.files.is_empty() && scan.faults.is_empty() {
            return Err(root.error("there are no levels or decks in this folder"));
        }
        Ok(scan)
    }

    fn enter(&mut self, location: &Location) -> Result<(), Diagnostic> {
        if let Some(path) = location.on_disk() {
            fs::read_dir(path).map_err(|why| location.error(format!("cannot be read: {why}")))?;
            if !self.seen.insert(format::real(path)) {
                return Ok(());
            }
        }
        let folder = Folder::open(location.clone());
        self.faults.extend(folder.faults());
        for child in folder.children {
            // What it holds is not known yet, so nothing is refused.
            let beginning = || child.read(format::MAX_FILE_BYTES).ok();
            // Other tools keep their settings in TOML too.
            let is_deck = || {
                !format::is_special(child.path())
                    && beginning().is_none_or(|bytes| format::decode(&bytes).contains("[scene"))
            };
            if child.is_folder() {
                self.enter(&child)?;
            } else if format::is_level(child.path(), beginning) && !child.is_a_tilesets_picture()
                || child.is_deck() && is_deck()
            {
                self.files.push(child);
            }
        }
        Ok(())
    }
}

/// A folder's files in one piece, with the warnings about it.
///
/// # Errors
/// If a part of it would not open at the other end: the first such, with the others.
pub(crate) fn seal(folder: &Location) -> Result<(Arc<Archive>, Vec<Diagnostic>), Diagnostic> {
    let opened = Folder::open(folder.clone());
    let archive = Arc::new(opened.archive()?);
    let Scan { files, mut faults, .. } =
        Scan::of(&Location::packed(folder.path().into(), archive.clone()))?;
    let options = ReadOptions { target: Target::Window, ..ReadOptions::default() };
    faults.extend(files.iter().filter_map(|file| {
        if file.is_deck() { file.read_deck().err() } else { file.read_maze(&options).err() }
    }));
    let warning =
        |place: &Location, words: &str| place.error(words).with_severity(Severity::Warning);
    let is_too_deep = |file: &&Location| {
        file.in_zip().is_some_and(|(_, inner)| inner.iter().count() > Folder::DEPTH + 1)
    };
    faults.extend(
        files
            .iter()
            .find(is_too_deep)
            .map(|it| warning(it, "it lies too deep for the game to list it")),
    );
    faults.extend(
        opened
            .borrows_its_skin()
            .then(|| warning(folder, "its skin lies in the pack around it, and is left behind")),
    );
    let (errors, warnings): (Vec<_>, _) =
        faults.into_iter().partition(|it| it.severity == Severity::Error);
    if errors.is_empty() { Ok((archive, warnings)) } else { Err(Diagnostic::first_of(errors)) }
}
