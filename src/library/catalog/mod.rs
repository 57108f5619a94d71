//! The packs that the player can choose from: the campaign, the other shipped ones, and their own.

mod listed;
mod next_level;

pub(crate) use listed::{LevelEntry, Pack};
use listed::{is_campaign_world, level_ids};

use super::pack::{EXTRAS, is_maze_path};
use super::{GameFolders, Location, PackId, Progress};
use crate::{files::canonical, format::LevelIds};

impl GameFolders {
    pub(crate) fn campaign(&self) -> Vec<Pack> {
        let mut worlds = Pack::find_under(&self.asset("mazes/campaign"), self);
        worlds.retain(|world| !world.entries.is_empty());
        worlds
    }

    /// Every star won on a level that is, or once was, in the campaign.
    pub(crate) fn campaign_stars(&self, worlds: &[Pack], progress: &Progress) -> usize {
        let extras = Pack::find_under(&self.asset(&format!("mazes/{EXTRAS}")), self);
        worlds.iter().chain(&extras).map(|pack| pack.stars(progress)).sum()
    }

    /// The examples first, then the other packs in `assets/mazes/`, then the user's.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        let mut packs = Pack::find_under(&self.asset("mazes"), self);
        packs.retain(|pack| !pack.is_campaign());
        packs.sort_by_key(|pack| pack.id.as_str() != "examples");
        packs.extend(Pack::find_under(&Location::Disk(self.user_packs()), self));
        packs
    }

    fn pack_id(&self, folder: &Location) -> PackId {
        PackId::new(folder, &self.assets.path().join("mazes"), &self.user_packs())
    }

    /// The names under which a file's wins are kept, which depend on the levels beside it.
    pub(crate) fn progress_ids(&self, file: &Location) -> Option<(PackId, LevelIds)> {
        let folder = file.parent()?;
        let pack = self.pack_id(&folder);
        let folders = if is_campaign_world(&pack, &folder) {
            self.campaign().into_iter().map(|world| world.folder).collect()
        } else {
            vec![folder.clone()]
        };
        // Telling artwork from levels would take long in a folder of downloads.
        let mut files: Vec<_> = folders.iter().flat_map(Location::children).collect();
        let own = canonical(file.path());
        files.retain(|other| is_maze_path(other.path()) && canonical(other.path()) != own);
        files.push(file.clone());
        Some((pack, level_ids(&files).pop()?))
    }
}
