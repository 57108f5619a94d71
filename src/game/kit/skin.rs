//! The skin that is showing: a pack's own art and sounds. A page only names a folder, and the skin
//! is read again whenever one of its files is saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{notice::Notices, storage::LiveFile};
use crate::{
    files::{MANIFEST, Watch},
    format::Diagnostic,
    library::{Location, pack::PackFolder},
    theme::{Skin, Theme},
};

/// Which skin a page asks for.
#[derive(Clone, Debug, Default)]
pub(crate) enum Wear {
    #[default]
    Nothing,
    /// The skin of a folder of levels.
    Skin(Location),
    /// The same without its ground, which would hide the walls that no floor touches.
    Plain(Location),
    /// The skin of the page that was showing before.
    Same,
}

impl Wear {
    /// The skin of the folder that holds a level's file.
    pub(crate) fn beside(file: Option<&LiveFile>) -> Self {
        file.and_then(|file| file.location.parent()).map_or(Self::Nothing, Self::Skin)
    }
}

/// The skin that is loaded now, and the watch on its files.
#[derive(Resource, Default)]
pub(crate) struct ShownSkin {
    folder: Option<Location>,
    skin: Option<Skin>,
    watch: Watch,
    is_plain: bool,
}

impl ShownSkin {
    pub(crate) fn get(&self) -> Option<&Skin> {
        self.skin.as_ref()
    }

    /// The skin, unless this theme allows none.
    pub(crate) fn under(&self, theme: Theme) -> Option<&Skin> {
        self.get().filter(|_| Skin::suits(theme))
    }

    /// Whether boards stand on the skin's own ground.
    pub(crate) fn has_ground(&self, theme: Theme) -> bool {
        !self.is_plain && self.under(theme).is_some_and(Skin::has_ground)
    }

    /// Loads the chosen skin if it is another or has changed, and returns whether it did. If the
    /// skin is broken, the user is told why.
    pub(super) fn load(&mut self, choice: Wear, notices: &mut Notices) -> bool {
        self.is_plain = matches!(choice, Wear::Plain(_));
        let location = match choice {
            Wear::Nothing => None,
            Wear::Skin(folder) | Wear::Plain(folder) => Some(folder),
            Wear::Same => self.folder.clone(),
        };
        // A ZIP that was opened again is compared file by file, but only this once.
        let before = std::mem::replace(&mut self.folder, location);
        if !self.watch.changed() && before == self.folder {
            return false;
        }
        let folder = self.folder.clone().map(PackFolder::open);
        self.watch = Watch::new(folder.iter().flat_map(watched).collect());
        let warn = |why: Diagnostic| notices.warn(format!("The skin is not used: {}", why.message));
        self.skin = folder.and_then(|folder| folder.skin().map_err(warn).ok()?);
        true
    }
}

/// The paths to watch: the pack's skin, and the places where another could be named or put.
fn watched(folder: &PackFolder) -> Vec<PathBuf> {
    let usual = [MANIFEST, Skin::FOLDER].map(|name| folder.location.join(name));
    let mut paths: Vec<_> = usual
        .iter()
        .chain(&folder.skin_folder())
        .filter_map(Location::on_disk)
        .map(PathBuf::from)
        .collect();
    paths.dedup();
    paths
}
