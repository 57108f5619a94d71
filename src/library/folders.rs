//! Where the game looks for packs and decks, and keeps the player's own files.

use std::path::PathBuf;

use super::{
    Location, Pack, PackId, Progress,
    pack::{EXTRAS, ids_of, is_maze_path, is_world},
};
use crate::{
    files::{self, UsualFolders, canonical},
    format::LevelIds,
};

#[derive(Clone, Debug)]
pub(crate) struct GameFolders {
    /// The shipped levels and talks.
    pub assets: Location,
    /// The user's own: progress, settings, packs and drafts.
    pub data: PathBuf,
    /// Where a backup goes.
    pub downloads: PathBuf,
}

impl Default for GameFolders {
    fn default() -> Self {
        let UsualFolders { assets, data, downloads } = files::usual_folders();
        Self {
            assets: assets.map_or(Location::BuiltIn(PathBuf::new()), Location::Disk),
            data,
            downloads,
        }
    }
}

impl GameFolders {
    /// A built-in deck. An `assets/` folder may have none of its own.
    pub(crate) fn deck(&self, path: &str) -> Location {
        Some(self.assets.join(path))
            .filter(Location::exists)
            .unwrap_or_else(|| Location::BuiltIn(path.into()))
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
    pub(crate) fn campaign_stars(&self, worlds: &[Pack], progress: &Progress) -> usize {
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

    pub(super) fn pack_id(&self, folder: &Location) -> PackId {
        PackId::new(folder, &self.assets.path().join("mazes"), &self.user_packs())
    }

    /// The names under which a file's wins are kept, which depend on the levels beside it.
    pub(crate) fn progress_ids(&self, file: &Location) -> Option<(PackId, LevelIds)> {
        let folder = file.parent()?;
        let pack = self.pack_id(&folder);
        let folders = if is_world(&pack, &folder) {
            self.campaign().into_iter().map(|world| world.folder).collect()
        } else {
            vec![folder.clone()]
        };
        // Telling artwork from levels would take long in a folder of downloads.
        let mut files: Vec<_> = folders.iter().flat_map(Location::children).collect();
        let own = canonical(file.path());
        files.retain(|other| is_maze_path(other.path()) && canonical(other.path()) != own);
        files.push(file.clone());
        Some((pack, ids_of(&files).pop()?))
    }
}
