//! Finds the campaign's worlds and the packs: any folder that holds mazes.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use bevy::prelude::*;

use super::{Location, disk};
use crate::{
    format::{self, Diagnostic, ReadOptions, Target},
    maze::Level,
};

/// The id that the campaign's worlds share.
pub(crate) const CAMPAIGN: &str = "campaign";
/// How far below a folder packs are looked for, so that naming a home folder does not scan it all.
const DEPTH: u32 = 4;

/// Where the game looks for files.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Folders {
    pub assets: Location,
    /// The user's own: progress, settings, packs and drafts.
    pub data: PathBuf,
}

impl Default for Folders {
    fn default() -> Self {
        let assets =
            disk::assets_folder().map_or(Location::BuiltIn(PathBuf::new()), Location::Disk);
        Self { assets, data: disk::data_folder() }
    }
}

impl Folders {
    pub(crate) fn user_packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// A folder under `assets/`, or its built-in copy where that is missing or empty.
    pub(crate) fn asset(&self, path: &str) -> Location {
        let location = self.assets.join(path);
        if location.children().is_empty() { Location::BuiltIn(path.into()) } else { location }
    }

    pub(crate) fn campaign(&self) -> Vec<Pack> {
        Pack::under(&self.asset("mazes/campaign"), self)
    }

    /// The examples first, then the other packs in `assets/mazes/`, then the user's.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        let mut packs = Pack::under(&self.asset("mazes"), self);
        packs.retain(|pack| pack.id != CAMPAIGN);
        packs.sort_by_key(|pack| pack.id != "examples");
        packs.extend(Pack::under(&Location::Disk(self.user_packs()), self));
        packs
    }
}

/// The name under which a folder's progress is kept: its path under `assets/mazes/` or the user's
/// packs, and else its own name. The campaign's worlds share one, so levels can move between them.
pub(crate) fn pack_id(folder: &Path, folders: &Folders) -> String {
    let real =
        |path: &Path| Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.into());
    let under = |root: &Path| {
        let direct = folder.strip_prefix(root).map(PathBuf::from);
        direct.or_else(|_| real(folder).strip_prefix(real(root)).map(PathBuf::from)).ok()
    };
    let shipped = under(&folders.assets.path().join("mazes"))
        .or_else(|| under(Path::new("mazes")).filter(|_| !folder.exists()));
    if shipped.as_ref().is_some_and(|path| path.starts_with(CAMPAIGN)) {
        return CAMPAIGN.into();
    }
    let is_shipped = shipped.is_some();
    let own_name = || real(folder).file_name().unwrap_or_default().into();
    let path = shipped.or_else(|| under(&folders.user_packs())).unwrap_or_else(own_name);
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    format!("{}{}", if is_shipped { "" } else { "packs/" }, parts.join("/"))
}

/// A level's file, read when it is first needed.
pub(crate) struct Entry {
    pub location: Location,
    level: OnceLock<Result<Level, Diagnostic>>,
}

impl Entry {
    pub(crate) fn level(&self) -> Result<&Level, &Diagnostic> {
        let options = ReadOptions { target: Target::Window, ..default() };
        self.level.get_or_init(|| self.location.read_maze(&options).map(|it| it.level)).as_ref()
    }

    /// Frees the level, which may be large.
    pub(crate) fn forget(&mut self) {
        self.level.take();
    }
}

pub(crate) struct Pack {
    pub folder: Location,
    /// The name under which its progress is kept.
    pub id: String,
    pub entries: Vec<Entry>,
}

impl Pack {
    /// Every folder at or below `root` that holds mazes, in name order.
    pub(crate) fn under(root: &Location, folders: &Folders) -> Vec<Self> {
        let (mut packs, mut pending) = (Vec::new(), vec![(root.clone(), DEPTH)]);
        while let Some((folder, depth)) = pending.pop() {
            let (below, files): (Vec<_>, Vec<_>) =
                folder.children().into_iter().partition(Location::is_folder);
            pending.extend(below.into_iter().rev().filter(|_| depth > 0).map(|it| (it, depth - 1)));
            let mazes = files.into_iter().filter(|file| format::is_maze_path(file.path()));
            let entries: Vec<_> =
                mazes.map(|location| Entry { location, level: OnceLock::new() }).collect();
            if !entries.is_empty() {
                packs.push(Self { id: pack_id(folder.path(), folders), folder, entries });
            }
        }
        packs
    }
}
