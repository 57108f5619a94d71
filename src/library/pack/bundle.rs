//! Puts a pack in one piece, to be sent. Only what belongs to it goes: a folder of levels often has
//! other things in it, which were never meant for anyone else.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pulldown_cmark::{Event, Parser, Tag};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{FolderScan, PackFolder, contents::is_always_a_level, is_maze_path};
use crate::deck;
use crate::files::{self, MANIFEST, PackArchive};
use crate::format::{self, Diagnostic, ReadOptions, ReadPurpose, Severity};
use crate::library::Location;
use crate::maze::Level;
use crate::theme::Skin;

/// A pack that is ready to send, and what its sender should know.
#[derive(Debug)]
pub(crate) struct PackBundle {
    pub archive: Arc<PackArchive>,
    /// Its levels, as they open at the other end.
    pub levels: Vec<(Location, Level)>,
    /// The files in its folder that are no part of it, hidden ones aside.
    pub left_out: Vec<PathBuf>,
    /// A deck has gone without its notes or comments.
    pub lacks_notes: bool,
    pub warnings: Vec<Diagnostic>,
}

/// Whether a pack's decks go with what their speaker wrote for nobody else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SpeakerNotes {
    Kept,
    Removed,
}

/// Gathers a pack, and then opens the result as its receiver will.
///
/// # Errors
/// If a part of it would not open at the other end: the first such, with the others.
pub(crate) fn bundle(folder: &PackFolder, notes: SpeakerNotes) -> Result<PackBundle, Diagnostic> {
    let files = folder.files()?;
    let PackParts { wanted, unread, .. } =
        PackParts::find_all(&FolderScan::from_folder(folder.clone())?, &files);
    let (packed, mut left_out): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|file| wanted.contains(file.path()));
    let unread: Vec<_> = left_out.extract_if(.., |file| unread.contains(file.path())).collect();
    let mut archive = folder.archive_of(&packed)?;
    // A folder that is sent without the pack around it still needs that pack's tiles.
    let on_disk = folder.location.on_disk().filter(|_| !folder.has_manifest);
    if let Some(manifest) = on_disk.and_then(format::tiles_manifest) {
        archive.add(MANIFEST.into(), manifest.into()).map_err(|why| folder.location.error(why))?;
    }
    let without_notes =
        (notes == SpeakerNotes::Removed).then(|| deck::pack_without_notes(&archive));
    let without_notes = without_notes.transpose().map_err(|why| folder.location.error(why))?;
    let lacks_notes = without_notes.as_ref().is_some_and(|it| *it != archive);
    let archive = Arc::new(without_notes.unwrap_or(archive));

    let FolderScan { files, mut faults, .. } =
        FolderScan::new(&Location::zip_root(folder.location.path().into(), archive.clone()))?;
    let warning = |place: &Location, words| place.error(words).with_severity(Severity::Warning);
    faults.extend(unread.iter().map(|it| warning(it, message!("pack-left-out"))));
    let mut levels = Vec::new();
    for file in &files {
        let read = if file.is_deck() {
            file.read_deck().map(drop)
        } else {
            file.read_maze(&for_a_window()).map(|it| levels.push((file.clone(), it.level)))
        };
        faults.extend(read.err());
    }
    let skinless = message!("pack-skin-left-behind");
    faults.extend(folder.has_skin_outside().then(|| warning(&folder.location, skinless)));
    let (errors, warnings): (Vec<_>, _) =
        faults.into_iter().partition(|it| it.severity == Severity::Error);
    if !errors.is_empty() {
        return Err(Diagnostic::first_of(errors));
    }
    let left_out = left_out.iter().map(|file| file.path().into()).collect();
    Ok(PackBundle { archive, levels, left_out, lacks_notes, warnings })
}

fn for_a_window() -> ReadOptions {
    ReadOptions { purpose: ReadPurpose::Window, ..ReadOptions::default() }
}

/// A pack's levels, decks, manifests, translations, skins, readmes and licences, and the files that
/// those name.
struct PackParts<'a> {
    /// Every file of its folder, by [`Self::key`].
    all: FxHashMap<String, Vec<&'a Location>>,
    wanted: FxHashSet<&'a Path>,
    /// The files that only look like levels.
    unread: FxHashSet<PathBuf>,
}

impl<'a> PackParts<'a> {
    fn find_all(scan: &FolderScan, files: &'a [Location]) -> Self {
        let (all, wanted, unread) = Default::default();
        let mut parts = Self { all, wanted, unread };
        for file in files {
            parts.all.entry(Self::key(file.path())).or_default().push(file);
        }
        for file in &scan.files {
            parts.add_level_or_deck(file);
        }
        // A pack's scan passes over links. One that may be a level is refused, not left out.
        for link in files.iter().filter(|it| it.is_link() && is_maze_path(it.path())) {
            parts.add(link.path());
        }
        let has_levels = |folder: &&PackFolder| {
            scan.files.iter().any(|file| file.path().starts_with(folder.location.path()))
        };
        // The readme of some other project in a folder below is not the pack's.
        for folder in scan.folders.iter().filter(has_levels) {
            let skin = folder.own_skin().map(|skin| skin.children()).unwrap_or_default();
            for file in skin.iter().filter(|it| Skin::uses_file(&it.file_name().to_lowercase())) {
                parts.add(file.path());
            }
            for file in folder.location.join(MANIFEST).translation_files() {
                parts.add(file.path());
            }
            for file in folder.children.iter().chain(&skin) {
                if file.file_name().eq_ignore_ascii_case(MANIFEST) || file.is_a_notice() {
                    parts.add(file.path());
                    parts.add_named_in(file.path(), links_in);
                }
            }
        }
        parts
    }

    /// With the files that it names. One that is broken is refused later, by its error in the ZIP.
    fn add_level_or_deck(&mut self, file: &Location) {
        let named = if file.is_deck() {
            file.read_deck().map(|deck| deck.depends_on)
        } else {
            file.read_maze(&for_a_window()).map(|loaded| loaded.depends_on)
        };
        // A table or a text that does not read as a maze may well be a class list or a key.
        if named.is_err() && !file.is_deck() && !is_always_a_level(file.path()) {
            self.unread.insert(file.path().into());
            return;
        }
        self.add(file.path());
        self.add_named_in(file.path(), format::tiled_image_paths);
        for path in named.unwrap_or_default() {
            self.add(&path);
            self.add_named_in(&path, format::tiled_image_paths);
        }
    }

    /// The files that `names` finds in a file's text.
    fn add_named_in(&mut self, path: &Path, names: impl Fn(&str) -> Vec<String>) {
        let bytes = self.find(path).and_then(|it| it.read(files::MAX_PACK_BYTES).ok());
        for name in names(&format::decode_lossy(&bytes.unwrap_or_default())) {
            self.add(&path.with_file_name("").join(name));
        }
    }

    fn add(&mut self, path: &Path) {
        self.wanted.extend(self.find(path).map(Location::path));
    }

    /// The file of just this name, or else one that is spelt alike, as a ZIP finds it.
    fn find(&self, path: &Path) -> Option<&'a Location> {
        let alike = self.all.get(&Self::key(path))?;
        let is_exact =
            |file: &&&Location| files::normalized(file.path()) == files::normalized(path);
        alike.iter().find(is_exact).or(alike.last()).copied()
    }

    fn key(path: &Path) -> String {
        files::fold_name(&files::with_slashes(&files::normalized(path)))
    }
}

/// The pictures and links of a readme.
fn links_in(markdown: &str) -> Vec<String> {
    let address = |event| match event {
        Event::Start(Tag::Image { dest_url, .. } | Tag::Link { dest_url, .. }) => {
            Some(dest_url.split('#').next()?.replace("%20", " "))
        }
        _ => None,
    };
    Parser::new(markdown).filter_map(address).collect()
}
