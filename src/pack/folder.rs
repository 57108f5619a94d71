//! A folder of levels as its manifest has it: its name, its order and its skin.

use std::path::Path;

use super::{Location, Manifest};
use crate::{
    format::{self, Archive, Diagnostic, MANIFEST, Severity},
    theme::{Files, Skin, Vector},
};

/// Far past where levels are looked for.
const MOST_DEPTH: usize = 16;

const NO_LINKS: &str = "it is a symbolic link, which a pack may not hold";

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub location: Location,
    pub manifest: Manifest,
    pub has_manifest: bool,
    /// Its files and folders in order, without its skin.
    pub children: Vec<Location>,
    /// Those of the manifest, and links that would lead out of a pack.
    pub problems: Vec<Diagnostic>,
}

impl Folder {
    pub(crate) fn open(location: Location) -> Self {
        let mut children = location.children();
        let mut problems = Vec::new();
        if location.is_in_a_pack() {
            let links = children
                .extract_if(.., |child| child.path().is_symlink() && child.on_disk().is_some());
            problems.extend(links.map(|link| link.error(NO_LINKS)));
        }
        let file = children.iter().find(|child| child.file_name() == MANIFEST);
        let is_there = |name: &str| children.iter().any(|child| is_called(child, name));
        let (manifest, faults) = match file.map(|file| (file, file.read(Manifest::MOST_BYTES + 1)))
        {
            None => Default::default(),
            Some((file, Ok(bytes))) if bytes.len() as u64 <= Manifest::MOST_BYTES => {
                Manifest::read(
                    &file.path().display().to_string(),
                    &format::decode(&bytes),
                    is_there,
                )
            }
            Some((file, Ok(_))) => {
                (Manifest::default(), vec![file.error("it holds at most 256 KiB")])
            }
            Some((file, Err(why))) => {
                (Manifest::default(), vec![file.error(format!("cannot be read: {why}"))])
            }
        };
        problems.extend(faults);
        let has_manifest = file.is_some();
        let place =
            |child: &Location| manifest.order.iter().position(|name| is_called(child, name));
        children.sort_by_cached_key(|child| place(child).unwrap_or(usize::MAX));
        let mut folder = Self { location, manifest, has_manifest, children, problems };
        // A skin's pictures could pass for mazes.
        let has_levels = |it: &Location| {
            it.children().iter().any(|it| it.path().extension().is_some_and(|it| it == "maze"))
        };
        let skin = folder.own_skin().filter(|skin| !has_levels(skin));
        folder.children.retain(|child| Some(child) != skin.as_ref());
        folder
    }

    /// For a ZIP that cannot be opened.
    pub(crate) fn refused(location: Location, why: Diagnostic) -> Self {
        let (manifest, children) = Default::default();
        Self { location, manifest, has_manifest: false, children, problems: vec![why] }
    }

    pub(crate) fn title(&self) -> String {
        self.manifest.title.clone().unwrap_or_else(|| self.location.title())
    }

    pub(crate) fn first_error(&self) -> Option<&Diagnostic> {
        self.problems.iter().find(|problem| problem.severity == Severity::Error)
    }

    fn own_skin(&self) -> Option<Location> {
        let usual = || {
            self.location
                .children()
                .into_iter()
                .find(|it| it.file_name().eq_ignore_ascii_case(Skin::FOLDER))
        };
        let named = self.manifest.skin.as_ref().map(|path| self.location.join(path));
        named.or_else(|| usual().filter(Location::is_folder))
    }

    /// Its own, or else that of the nearest folder above it in the same pack.
    pub(crate) fn skin_folder(&self) -> Option<Location> {
        self.own_skin().or_else(|| Self::open(self.location.above_in_pack()?).skin_folder())
    }

    /// # Errors
    /// Names the file that is broken, and says why.
    pub(crate) fn skin(&self) -> Result<Option<Skin>, Diagnostic> {
        let Some(folder) = self.skin_folder() else { return Ok(None) };
        let mut on_the_way = folder.on_disk().into_iter().flat_map(Path::ancestors);
        let steps = self.manifest.skin.as_ref().map_or(1, |path| path.iter().count());
        if on_the_way.by_ref().take(steps).any(Path::is_symlink) {
            return Err(folder.error(NO_LINKS));
        }
        if !folder.is_folder() {
            return Err(folder.error("there is no such folder"));
        }
        Skin::read(files_in(&folder)).map(Some).map_err(|why| folder.error(why))
    }

    pub(crate) fn landmark(&self) -> Option<Vector> {
        Skin::landmark(files_in(&self.skin_folder()?))
    }

    /// All that is wrong with it but for its levels: its manifest, and a skin of its own.
    pub(crate) fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = self.problems.clone();
        if let Some(skin) = self.own_skin() {
            faults.extend(self.skin().err());
            let strays = skin
                .children()
                .into_iter()
                .filter(|it| Skin::is_stray(&it.file_name().to_lowercase()));
            let unused =
                |it: Location| it.error("a skin has no file of this name, so it is not used");
            faults.extend(strays.map(|it| unused(it).with_severity(Severity::Warning)));
        }
        faults
    }

    /// All that it holds, but for hidden files and other ZIPs.
    ///
    /// # Errors
    /// If a file cannot be read, is a link, or is past a limit.
    pub(crate) fn archive(&self) -> Result<Archive, Diagnostic> {
        let root = &self.location;
        let mut archive = Archive::named(root.folder_name());
        let mut pending = vec![(root.clone(), 0)];
        while let Some((folder, depth)) = pending.pop() {
            for child in folder.children() {
                if child.on_disk().is_some_and(Path::is_symlink) {
                    return Err(child.error(NO_LINKS));
                } else if child.is_folder() && depth == MOST_DEPTH {
                    return Err(
                        child.error(format!("a pack's folders are at most {MOST_DEPTH} deep"))
                    );
                } else if child.is_folder() {
                    pending.push((child, depth + 1));
                } else if !format::is_zip_path(child.path()) {
                    let bytes = child.read(archive.room() + 1);
                    let bytes =
                        bytes.map_err(|why| child.error(format!("cannot be read: {why}")))?;
                    let name = format::slashed(
                        child.path().strip_prefix(root.path()).unwrap_or(child.path()),
                    );
                    let added = format::inner_path(&name).and_then(|path| archive.add(path, bytes));
                    added.map_err(|why| root.error(why))?;
                }
            }
        }
        Ok(archive)
    }
}

/// Names ignore case, as they do on most disks.
fn is_called(child: &Location, name: &str) -> bool {
    let path = child.path();
    let name = name.to_lowercase();
    [path.file_name(), path.file_stem()]
        .into_iter()
        .flatten()
        .any(|own| own.to_string_lossy().to_lowercase() == name)
}

fn files_in(folder: &Location) -> impl Files {
    let files = folder.children();
    move |name: &str, most| match files
        .iter()
        .find(|file| file.file_name().eq_ignore_ascii_case(name))
    {
        Some(file) if file.on_disk().is_some_and(Path::is_symlink) => Err(NO_LINKS.into()),
        file => file.map(|file| file.read(most).map_err(|error| error.to_string())).transpose(),
    }
}
