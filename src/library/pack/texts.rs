//! A pack's texts in the player's language.
//!
//! They are translated only as they are shown, so a level is hashed, shared and saved as its author
//! wrote it.

use std::sync::{Arc, OnceLock};

use super::PackFolder;
use crate::files::MANIFEST;
use crate::format::{self, Diagnostic, ReadOptions, ReadPurpose, TranslationSet};
use crate::library::{Location, level_name};
use crate::maze::TileTable;

/// It reads every language's file once, when a text is first asked for, and so follows a change of
/// language. The default translates nothing.
#[derive(Clone, Default)]
pub(crate) struct PackTexts {
    folder: Option<Location>,
    /// The folder's own, and then those of each folder above it in its pack.
    sets: Arc<OnceLock<Vec<TranslationSet>>>,
}

impl PackTexts {
    pub(crate) fn for_folder(folder: &Location) -> Self {
        Self { folder: Some(folder.clone()), ..Self::default() }
    }

    pub(crate) fn for_level(file: &Location) -> Self {
        Self { folder: file.parent(), ..Self::default() }
    }

    /// A name, a description or a hint in the current language, or else as it is.
    pub(crate) fn get(&self, original: &str) -> String {
        let sets = self.sets.get_or_init(|| self.read());
        let translated = sets.iter().find_map(|set| set.current()?.find(original));
        translated.map_or_else(|| original.into(), format::on_one_line)
    }

    /// A copy to describe tiles with. A skin finds their art by the original names.
    pub(crate) fn tiles(&self, original: &TileTable) -> TileTable {
        let mut table = original.clone();
        table.change_each(|tile| tile.name = tile.name.as_deref().map(|name| self.get(name)));
        table
    }

    fn read(&self) -> Vec<TranslationSet> {
        // A manifest begins a pack of its own.
        let above = |it: &Location| it.above_in_pack().filter(|_| !it.join(MANIFEST).exists());
        let folders = std::iter::successors(self.folder.clone(), above);
        folders.map(|folder| folder.join(MANIFEST).read_translations()).collect()
    }
}

/// The mistakes and the stale texts in the translations of these folders, which hold these files.
pub(super) fn problems(folders: &[PackFolder], files: &[Location]) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for PackFolder { location, .. } in folders {
        let set = location.join(MANIFEST).read_translations();
        problems.extend(set.errors);
        if !set.files.is_empty() {
            let originals = originals_under(location, folders, files);
            problems.extend(set.files.iter().flat_map(|file| file.stale_warnings(&originals)));
        }
    }
    problems
}

/// Every text that a translation in `root` may have.
pub(super) fn originals_under(
    root: &Location,
    folders: &[PackFolder],
    files: &[Location],
) -> Vec<String> {
    let is_under = |it: &Location| it.path().starts_with(root.path());
    let mut texts = Vec::new();
    for folder in folders.iter().filter(|it| is_under(&it.location)) {
        texts.push(folder.title());
        texts.extend(folder.manifest.description.clone());
        let skin = folder.own_skin().and_then(|_| folder.skin().ok().flatten());
        texts.extend(skin.and_then(|skin| skin.place_name().map(String::from)));
    }
    let options = ReadOptions { purpose: ReadPurpose::Editor, ..ReadOptions::default() };
    for file in files.iter().filter(|it| is_under(it) && !it.is_deck()) {
        let Some(loaded) = file.inspect(&options).ok().and_then(|it| it.0.loaded) else { continue };
        let header = &loaded.level.header;
        texts.push(level_name(&loaded.level, Some(file)));
        texts.extend(header.hint.clone());
        texts.extend(header.tiles.own().filter_map(|(_, tile)| tile.name.clone()));
    }
    texts
}
