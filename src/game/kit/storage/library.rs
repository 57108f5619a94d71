//! Finds the campaign's worlds and the packs: any folder or ZIP that holds mazes.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use bevy::prelude::*;

use super::{
    CAMPAIGN, LevelKey, Location, PackId, Par, Progress, Standing, disk, name_of, pack_id::EXTRAS,
    real,
};
use crate::{
    format::{self, Archive, Diagnostic, LevelIds, ReadOptions, Target, edition_of},
    library::pack::{Folder, Manifest},
    maze::{Level, Mode},
    words::capitalized,
};

/// Where the game looks for files.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Folders {
    pub assets: Location,
    /// The user's own: progress, settings, packs and drafts.
    pub data: PathBuf,
    /// Where a backup goes.
    pub downloads: PathBuf,
}

impl Default for Folders {
    fn default() -> Self {
        let assets =
            disk::assets_folder().map_or(Location::BuiltIn(PathBuf::new()), Location::Disk);
        Self { assets, data: disk::data_folder(), downloads: disk::downloads_folder() }
    }
}

impl Folders {
    /// A built-in deck. An `assets/` folder may have none of its own.
    pub(crate) fn deck(&self, path: &str) -> Location {
        let on_disk =
            Some(self.assets.join(path)).filter(|it| it.on_disk().is_some_and(disk::exists));
        on_disk.unwrap_or_else(|| Location::BuiltIn(path.into()))
    }

    pub(crate) fn user_packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// A folder under `assets/`, or its built-in copy where that is missing or empty.
    pub(crate) fn asset(&self, path: &str) -> Location {
        let location = self.assets.join(path);
        if location.children().is_empty() { Location::BuiltIn(path.into()) } else { location }
    }

    pub(crate) fn campaign(&self) -> Vec<Pack> {
        let mut worlds = Pack::under(&self.asset("mazes/campaign"), self);
        worlds.retain(|world| !world.entries.is_empty());
        worlds
    }

    /// Every star won on a level that is, or once was, in the campaign.
    pub(crate) fn stars(&self, worlds: &[Pack], progress: &Progress) -> usize {
        let extras = Pack::under(&self.asset(&format!("mazes/{EXTRAS}")), self);
        worlds.iter().chain(&extras).map(|pack| pack.stars(progress)).sum()
    }

    /// The examples first, then the other packs in `assets/mazes/`, then the user's.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        let mut packs = Pack::under(&self.asset("mazes"), self);
        packs.retain(|pack| !pack.is_campaign());
        packs.sort_by_key(|pack| pack.id.as_str() != "examples");
        packs.extend(Pack::under(&Location::Disk(self.user_packs()), self));
        packs
    }

    fn pack_id(&self, folder: &Location) -> PackId {
        PackId::of(folder, &self.assets.path().join("mazes"), &self.user_packs())
    }

    /// The names under which a file's wins are kept, which depend on the levels beside it.
    pub(crate) fn names_of(&self, file: &Location) -> Option<(PackId, LevelIds)> {
        let folder = file.parent()?;
        let pack = self.pack_id(&folder);
        let folders = if is_world(&pack, &folder) {
            self.campaign().into_iter().map(|world| world.folder).collect()
        } else {
            vec![folder.clone()]
        };
        // Telling artwork from levels would take long in a folder of downloads.
        let mut files: Vec<_> = folders.iter().flat_map(Location::children).collect();
        let own = real(file.path());
        files.retain(|other| format::is_maze_path(other.path()) && real(other.path()) != own);
        files.push(file.clone());
        Some((pack, ids_of(&files).pop()?))
    }
}

fn is_world(pack: &PackId, folder: &Location) -> bool {
    pack.as_str() == CAMPAIGN && folder.file_name() != EXTRAS
}

fn ids_of(files: &[Location]) -> Vec<LevelIds> {
    LevelIds::among(&files.iter().map(|file| (file.path(), file.stated_id())).collect::<Vec<_>>())
}

/// A level's file, read when it is first needed.
pub(crate) struct Entry {
    pub location: Location,
    /// What the solver has found, once it has been asked.
    pub proven: Option<Par>,
    ids: LevelIds,
    level: OnceLock<Result<Level, Diagnostic>>,
    /// With the par and the mode that it states. These outlast the level in memory.
    edition: OnceLock<Option<(String, Par, Mode)>>,
}

impl Entry {
    pub(crate) fn level(&self) -> Result<&Level, &Diagnostic> {
        let options = ReadOptions { target: Target::Window, ..default() };
        self.level.get_or_init(|| self.location.read_maze(&options).map(|it| it.level)).as_ref()
    }

    pub(crate) fn name(&self) -> String {
        self.level().map_or_else(|_| self.location.title(), |it| name_of(it, Some(&self.location)))
    }

    /// Frees the level, which may be large.
    pub(crate) fn forget(&mut self) {
        self.level.take();
    }

    /// None for a file that is broken, or has no par to play for.
    pub(crate) fn key<'a>(&'a self, pack: &'a PackId) -> Option<LevelKey<'a>> {
        let read = || {
            let level = self.level().ok().filter(|level| level.header.mode.has_par())?;
            Some((edition_of(level), Par::of(level, None), level.header.mode))
        };
        let &(ref edition, stated, mode) = self.edition.get_or_init(read).as_ref()?;
        Some(LevelKey { pack, ids: &self.ids, edition, par: self.proven.unwrap_or(stated), mode })
    }
}

pub(crate) struct Pack {
    pub folder: Location,
    pub id: PackId,
    pub title: String,
    /// With the author of the pack around it, if it names none.
    pub manifest: Manifest,
    pub has_manifest: bool,
    /// Why its ZIP or its manifest cannot be read.
    pub problem: Option<Diagnostic>,
    pub entries: Vec<Entry>,
    /// The names of the files in its folder that are no levels, and have no other use.
    pub passed_over: Vec<String>,
}

impl Pack {
    /// Every folder at or below `root` that holds mazes, or has a manifest, in
    /// their order. Only among the user's own are ZIPs looked into.
    pub(crate) fn under(root: &Location, folders: &Folders) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![(root.clone(), Folder::DEPTH, None)]);
        while let Some((location, depth, author)) = pending.pop() {
            let mut folder =
                location.unpacked().map_or_else(|why| Folder::refused(location, why), Folder::open);
            folder.manifest.author = folder.manifest.author.or(author);
            let is_a_zip = folder.location.in_zip().is_some_and(|(_, inner)| inner == "");
            let is_own =
                folder.location.parent().is_some_and(|it| it.path() == folders.user_packs());
            let depth = if is_own { Folder::DEPTH } else { depth };
            let depth = if is_a_zip { Archive::MOST_DEPTH + 1 } else { depth };
            let keeps_zips =
                folder.location.on_disk().is_some_and(|it| real(it) == real(&folders.user_packs()));
            let is_pack = |child: &Location| {
                child.is_folder() || keeps_zips && format::is_zip_path(child.path())
            };
            let (below, files): (Vec<_>, Vec<_>) =
                std::mem::take(&mut folder.children).into_iter().partition(is_pack);
            let (files, others): (Vec<_>, _) = files.into_iter().partition(Location::is_level);
            folder.children = others;
            let is_begun = folder.has_manifest || folder.first_error().is_some();
            let inner = below.into_iter().rev().filter(|_| depth > 0);
            pending.extend(inner.map(|it| (it, depth - 1, folder.manifest.author.clone())));
            if is_begun || !files.is_empty() {
                found.push((folders.pack_id(&folder.location), folder, files));
            }
        }
        let worlds = found.chunk_by(|a, b| a.0 == b.0 && a.1.location.in_zip().is_none());
        let files =
            worlds.map(|worlds| worlds.iter().flat_map(|it| it.2.clone()).collect::<Vec<_>>());
        let mut ids = files.flat_map(|files| ids_of(&files)).collect::<Vec<_>>().into_iter();
        let entry = |(location, ids)| Entry {
            location,
            ids,
            proven: None,
            level: default(),
            edition: default(),
        };
        let pack = |(id, folder, files): (_, Folder, Vec<_>)| Self {
            id,
            title: folder.title(),
            problem: folder.first_error().cloned(),
            passed_over: (folder.children.iter())
                .filter(|it| it.has_no_use())
                .map(Location::file_name)
                .collect(),
            manifest: folder.manifest,
            has_manifest: folder.has_manifest,
            folder: folder.location,
            entries: files.into_iter().zip(&mut ids).map(entry).collect(),
        };
        found.into_iter().map(pack).collect()
    }

    /// Whether [`Self::under`] looks into the folder of a file that has this path under `packs/`.
    pub(crate) fn would_list(file: &Path) -> bool {
        let mut folders = file.parent().into_iter().flatten();
        // One of the user's packs, and the folders in it.
        folders.clone().count() <= 1 + Folder::DEPTH
            && !folders.any(|name| name.as_encoded_bytes().starts_with(b"."))
    }

    /// All that goes with it when it is sent or copied. The folders of `packs/` itself are other packs.
    pub(crate) fn whole(&self) -> Folder {
        let whole = Folder::open(self.folder.whole_pack());
        if self.id.is_loose() { whole.flat() } else { whole }
    }

    /// Whether both lie in ZIPs that hold the same files.
    pub(crate) fn is_in_the_same_zip_as(&self, other: &Self) -> bool {
        let zips = self.folder.in_zip().zip(other.folder.in_zip());
        zips.is_some_and(|((own, _), (other, _))| own.archive.files().eq(other.archive.files()))
    }

    pub(crate) fn is_campaign(&self) -> bool {
        is_world(&self.id, &self.folder)
    }

    pub(crate) fn standing(&self, entry: &Entry, progress: &Progress) -> Standing {
        let key = progress.knows(&self.id, &entry.ids).then(|| entry.key(&self.id)).flatten();
        key.map_or(Standing::Unwon, |key| progress.standing(&key))
    }

    /// A few words on a sound level: its par and the best result, or else what it is.
    pub(crate) fn note(&self, entry: &Entry, level: &Level, progress: &Progress) -> String {
        let mode = capitalized(level.header.mode.into());
        let Some(key) = entry.key(&self.id) else {
            return format!("{mode}, {}", level.maze.size());
        };
        let par = key.par.turns().map_or(mode, |par| format!("Par {par}"));
        match self.standing(entry, progress) {
            _ if key.par == Par::Unwinnable => "Unwinnable".into(),
            Standing::Unwon => par,
            Standing::Changed => format!("{par}, changed"),
            Standing::Won(best) => format!("{par}, best {}", key.result(best)),
        }
    }

    /// Those won on its levels as they now are.
    pub(crate) fn stars(&self, progress: &Progress) -> usize {
        let won = self.entries.iter().filter_map(|entry| self.standing(entry, progress).score());
        won.map(|best| usize::from(best.stars)).sum()
    }

    /// How many of its levels are won.
    pub(crate) fn won(&self, progress: &Progress) -> usize {
        self.entries.iter().filter(|entry| self.standing(entry, progress).score().is_some()).count()
    }

    pub(crate) fn most_stars(&self) -> usize {
        3 * self.entries.len()
    }
}
