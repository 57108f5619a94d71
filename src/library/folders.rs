//! Where the game looks for packs and decks, and keeps the player's own files.

use std::path::PathBuf;

use super::Location;
use crate::files::{self, UsualFolders};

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
}
