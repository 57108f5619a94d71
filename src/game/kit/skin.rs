//! The skin that is showing: a pack's own art and sounds. A page only names a folder, and the skin
//! is read again whenever one of its files is saved.

use std::{path::PathBuf, sync::Arc};

use super::{notice::Notices, storage::WatchedFile};
use crate::{files::MANIFEST, game::prelude::*, library::pack::PackFolder, theme::Skin};

/// Which skin a page asks for.
#[derive(Clone, Debug, Default)]
pub(crate) enum SkinChoice {
    #[default]
    NoSkin,
    /// The skin of a folder of levels.
    Folder(Location),
    /// The same without its ground, which would hide the walls that no floor touches.
    WithoutGround(Location),
    /// The skin of the page that was showing before.
    Unchanged,
}

impl SkinChoice {
    /// The skin of the folder that holds a level's file.
    pub(crate) fn for_file(file: Option<&WatchedFile>) -> Self {
        file.and_then(|file| file.location.parent()).map_or(Self::NoSkin, Self::Folder)
    }
}

/// The skin that is loaded now, and the watch on its files.
#[derive(Resource, Default)]
pub(crate) struct ActiveSkin {
    folder: Option<Location>,
    skin: Option<Arc<Skin>>,
    watch: FileWatcher,
    is_plain: bool,
}

impl ActiveSkin {
    pub(crate) fn get(&self) -> Option<&Skin> {
        self.skin.as_deref()
    }

    /// For work that may outlast the page.
    pub(crate) fn shared(&self) -> Option<Arc<Skin>> {
        self.skin.clone()
    }

    /// The skin, unless this theme allows none.
    pub(crate) fn for_theme(&self, theme: Theme) -> Option<&Skin> {
        self.get().filter(|_| Skin::is_allowed_in_theme(theme))
    }

    /// Whether boards stand on the skin's own ground.
    pub(crate) fn has_ground(&self, theme: Theme) -> bool {
        !self.is_plain && self.for_theme(theme).is_some_and(Skin::has_ground)
    }

    /// Loads the chosen skin if it is another or has changed, and returns whether it did. If the
    /// skin is broken, the user is told why.
    pub(super) fn load(&mut self, choice: SkinChoice, notices: &mut Notices) -> bool {
        self.is_plain = matches!(choice, SkinChoice::WithoutGround(_));
        let location = match choice {
            SkinChoice::NoSkin => None,
            SkinChoice::Folder(folder) | SkinChoice::WithoutGround(folder) => Some(folder),
            SkinChoice::Unchanged => self.folder.clone(),
        };
        // A ZIP that was opened again is compared file by file, but only this once.
        let before = std::mem::replace(&mut self.folder, location);
        if !self.watch.changed() && before == self.folder {
            return false;
        }
        let folder = self.folder.clone().map(PackFolder::open);
        self.watch = FileWatcher::new(folder.iter().flat_map(watched).collect());
        let warn = |why: Diagnostic| notices.warn(t!("kit-skin-not-used", why = why.message));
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
