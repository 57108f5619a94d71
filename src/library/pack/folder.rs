//! A folder of levels as its manifest has it: its name, its order and its skin.

use std::{path::Path, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Manifest;
use crate::files::{self, ArchiveError, MANIFEST, PackArchive};
use crate::format::{self, Diagnostic, Severity};
use crate::library::{Location, location::BuiltInCache};
use crate::theme::{Skin, SkinError, SkinFileSource, VectorImage};
use crate::words::Message;

const NO_LINKS: Message = message!("pack-no-links");

#[derive(Clone, Debug)]
pub(crate) struct PackFolder {
    pub location: Location,
    pub manifest: Manifest,
    pub has_manifest: bool,
    /// Its files and folders in order, without its skin.
    pub children: Vec<Location>,
    /// The mistakes in the manifest, and links that would lead out of a pack.
    pub problems: Vec<Diagnostic>,
    /// Whether the folders in it are left out, because they are other packs.
    is_flat: bool,
}

impl PackFolder {
    /// How far below a folder on the disk the window looks for levels, so that naming a home folder does not scan it all.
    pub(crate) const DEPTH: usize = 4;

    pub(crate) fn open(location: Location) -> Self {
        let mut children = location.children();
        let mut problems = Vec::new();
        if location.is_in_a_pack() {
            let links = children.extract_if(.., |child| child.is_link());
            problems.extend(links.map(|link| link.error(NO_LINKS)));
        }
        let file = children.iter().find(|child| child.file_name() == MANIFEST);
        let names: FxHashSet<String> = children.iter().flat_map(names_of).collect();
        let is_there = |name: &str| names.contains(&files::fold_name(name));
        let read = |file| {
            read_manifest(file, is_there).unwrap_or_else(|why| (Manifest::default(), vec![why]))
        };
        let (manifest, faults) = file.map(read).unwrap_or_default();
        problems.extend(faults);
        let has_manifest = file.is_some();
        let misspelt = children
            .iter()
            .filter(|it| !has_manifest && it.file_name().eq_ignore_ascii_case(MANIFEST));
        problems.extend(misspelt.map(|it| it.error(t!("pack-manifest-case"))));
        let numbered = manifest.order.iter().enumerate().rev();
        let places: FxHashMap<_, _> =
            numbered.map(|(place, name)| (files::fold_name(name), place)).collect();
        let place =
            |child: &Location| names_of(child).filter_map(|name| places.get(&name).copied()).min();
        children.sort_by_cached_key(|child| place(child).unwrap_or(usize::MAX));
        let mut folder =
            Self { location, manifest, has_manifest, children, problems, is_flat: false };
        // A skin's pictures could pass for mazes.
        let is_level = |it: &Location| {
            it.path().extension().is_some_and(|it| !it.eq_ignore_ascii_case("png")) && it.is_level()
        };
        let has_levels = |it: &Location| it.children().iter().any(is_level);
        let skin = folder.own_skin().filter(|skin| !has_levels(skin));
        folder.children.retain(|child| Some(child) != skin.as_ref());
        folder
    }

    /// For a ZIP that cannot be opened.
    pub(crate) fn unreadable(location: Location, why: Diagnostic) -> Self {
        let (manifest, children) = Default::default();
        Self {
            location,
            manifest,
            has_manifest: false,
            children,
            problems: vec![why],
            is_flat: false,
        }
    }

    pub(crate) fn title(&self) -> String {
        self.manifest.title.clone().unwrap_or_else(|| self.location.title())
    }

    pub(crate) fn first_error(&self) -> Option<&Diagnostic> {
        self.problems.iter().find(|problem| problem.severity == Severity::Error)
    }

    pub(super) fn own_skin(&self) -> Option<Location> {
        let usual = || {
            self.location
                .children()
                .into_iter()
                .find(|it| it.file_name().eq_ignore_ascii_case(Skin::FOLDER))
        };
        let named = self.manifest.skin.as_ref().map(|path| self.location.find(path));
        named.or_else(|| usual().filter(Location::is_folder))
    }

    /// Its own skin folder, or else that of the nearest folder above it in the same pack. A manifest begins a
    /// pack of its own.
    pub(crate) fn skin_folder(&self) -> Option<Location> {
        let above = || self.location.above_in_pack().filter(|_| !self.has_manifest);
        self.own_skin().or_else(|| Self::open(above()?).skin_folder())
    }

    /// # Errors
    /// Names the file that is broken, and says why.
    pub(crate) fn skin(&self) -> Result<Option<Arc<Skin>>, Diagnostic> {
        static SKINS: BuiltInCache<Result<Arc<Skin>, Diagnostic>> = BuiltInCache::new();
        let Some(folder) = self.skin_folder() else { return Ok(None) };
        let on_the_way = folder.on_disk().into_iter().flat_map(Path::ancestors);
        let steps = self.manifest.skin.as_ref().map_or(1, |path| path.iter().count());
        let is_in_a_pack = self.location.is_in_a_pack();
        if is_in_a_pack && on_the_way.take(steps).any(files::is_link) {
            return Err(folder.error(NO_LINKS));
        }
        if !folder.is_folder() {
            return Err(folder.error(t!("pack-no-such-folder")));
        }
        let read = || {
            let names: Vec<_> =
                folder.children().iter().map(|it| it.file_name().to_lowercase()).collect();
            Skin::read_listed(files_in(&folder, is_in_a_pack), &names)
                .map(Arc::new)
                .map_err(|why| skin_problem(&folder, &why))
        };
        SKINS.get_or_read(&folder, read).map(Some)
    }

    /// Whether its skin lies outside it.
    pub(super) fn has_skin_outside(&self) -> bool {
        self.own_skin().is_none() && self.skin_folder().is_some()
    }

    pub(crate) fn landmark(&self) -> Option<VectorImage> {
        Skin::read_landmark(files_in(&self.skin_folder()?, self.location.is_in_a_pack()))
    }

    /// All that is wrong with it but for its levels: its manifest, and a skin of its own.
    pub(crate) fn all_problems(&self) -> Vec<Diagnostic> {
        let mut faults = self.problems.clone();
        if let Some(skin) = self.own_skin() {
            faults.extend(self.skin().err());
            let strays = skin
                .children()
                .into_iter()
                .filter(|it| Skin::is_unused_file(&it.file_name().to_lowercase()));
            let unused = |it: Location| it.error(t!("pack-unused-skin-file"));
            faults.extend(strays.map(|it| unused(it).with_severity(Severity::Warning)));
        }
        faults
    }

    /// Every file in it and below it, but for hidden ones.
    ///
    /// # Errors
    /// If a folder is a link.
    pub(crate) fn files(&self) -> Result<Vec<Location>, Diagnostic> {
        let is_wanted = |it: &Location| !self.is_flat || !it.is_folder();
        let mut pending: Vec<_> = self.location.children().into_iter().filter(is_wanted).collect();
        pending.reverse();
        let mut files = Vec::new();
        while let Some(next) = pending.pop() {
            if next.is_link() && next.is_folder() {
                return Err(next.error(NO_LINKS));
            } else if next.is_folder() {
                pending.extend(next.children().into_iter().rev());
            } else {
                files.push(next);
            }
        }
        Ok(files)
    }

    /// Without the folders in it, for one whose folders are other packs.
    #[must_use]
    pub(crate) fn without_subfolders(mut self) -> Self {
        self.children.retain(|child| !child.is_folder());
        Self { is_flat: true, ..self }
    }

    /// Puts some of its [`Self::files`] in an archive.
    ///
    /// # Errors
    /// If a file cannot be read, is a link, or is past a limit.
    pub(crate) fn archive_of(&self, files: &[Location]) -> Result<PackArchive, Diagnostic> {
        let root = &self.location;
        let mut archive = PackArchive::with_name(root.folder_name());
        for file in files {
            let inner = file.path().strip_prefix(root.path()).unwrap_or(file.path());
            if file.is_link() {
                return Err(file.error(NO_LINKS));
            } else if inner.iter().count() > files::MAX_PACK_DEPTH + 1 {
                return Err(file.error(ArchiveError::TooDeep));
            }
            let bytes = file.read(archive.bytes_left() + 1);
            let bytes = bytes.map_err(|why| Diagnostic::unreadable(file.path(), &why))?;
            let path = files::path_in_pack(&files::with_slashes(inner));
            path.and_then(|path| archive.add(path, bytes)).map_err(|why| root.error(why))?;
        }
        Ok(archive)
    }
}

fn read_manifest(
    file: &Location,
    is_there: impl Fn(&str) -> bool,
) -> Result<(Manifest, Vec<Diagnostic>), Diagnostic> {
    let bytes = file.read(Manifest::MAX_BYTES + 1);
    let bytes = bytes.map_err(|why| Diagnostic::unreadable(file.path(), &why))?;
    if bytes.len() as u64 > Manifest::MAX_BYTES {
        return Err(file.error(t!("pack-manifest-too-large")));
    }
    let text = format::decode(file.path(), &bytes)?;
    Ok(Manifest::read(&file.path().display().to_string(), &text, is_there))
}

/// A mistake in a skin's TOML is shown with its line, like one in any other text file.
fn skin_problem(folder: &Location, error: &SkinError) -> Diagnostic {
    let with_line = || {
        let (name, mistake) = error.toml_mistake()?;
        let file = folder.find(name.as_ref());
        let bytes = file.read(files::MAX_PACK_BYTES).ok()?;
        Some(
            file.error(mistake.message())
                .at_offset(&format::decode_lossy(&bytes), mistake.span()?.start),
        )
    };
    with_line().unwrap_or_else(|| folder.error(error))
}

/// The names by which `order` may mean a file: with and without its ending.
fn names_of(child: &Location) -> impl Iterator<Item = String> {
    let name = files::fold_name(&child.file_name());
    [files::without_extension(&name).to_owned(), name].into_iter()
}

fn files_in(folder: &Location, is_in_a_pack: bool) -> impl SkinFileSource {
    let files = folder.children();
    move |name: &str, most| match files.iter().find(|file| file.file_name().to_lowercase() == name)
    {
        Some(file) if is_in_a_pack && file.is_link() => Err(NO_LINKS.to_string().into()),
        file => Ok(file.map(|file| file.read(most)).transpose()?),
    }
}
