//! The "Mazes" screen: a tab for each pack, and a card for each level.
//!
//! The folders are the only record. After every change, and whenever another program changes them,
//! they are scanned again.

mod bookmark;
mod cards;
mod command;
mod controls;
mod dialogs;
mod sharing;
mod view;

use std::ops::Range;
use std::path::{Path, PathBuf};

use dialogs::PackDialog;

use super::open::OpenScreen;
use crate::files::{canonical, is_zip_path};
use crate::game::kit::{prelude::*, storage::ParChecker};
use crate::library::{Bin, DeletedItem, PackOffer};

/// Two rows of four, the most that can be read in the smallest window.
const CARDS_PER_PAGE: usize = 8;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_systems(
            Update,
            (prove_pars, sharing::warn_of_unwinnable_levels).in_set(FramePhase::Replan),
        )
        .add_systems(
            Update,
            (controls::apply.in_set(FramePhase::Apply), view::show.in_set(FramePhase::Show)),
        )
        .add_systems(PostUpdate, cards::paint.in_set(FramePhase::Paint));
}

#[derive(Component, Default)]
pub(crate) struct PackListScreen {
    /// A folder or a ZIP that the user named, listed before all others.
    named: Option<Location>,
    /// How many of `packs`, from the first, are in `named`.
    named_pack_count: usize,
    /// The offer to keep `named`, if it is a ZIP that the user has not kept yet.
    offer: Option<PackOffer>,
    packs: Vec<Pack>,
    pack: usize,
    page: usize,
    /// The newest item in the bin, which an undo brings back.
    deleted: Option<DeletedItem>,
    dirty: DirtyCells,
    watch: FileWatcher,
    pars: ParChecker,
    dialog: Option<PackDialog>,
    #[cfg(test)]
    pub scans: usize,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Packs(named) = &*open {
        let levels = PackListScreen::new(named.clone(), &kit.folders);
        if let Some(empty) = named.as_ref().filter(|_| levels.named_pack_count == 0) {
            kit.notices.warn(t!("packs-none-in", name = empty.file_name()));
        }
        kit.push(levels, None);
    }
}

impl PackListScreen {
    fn new(named: Option<Location>, folders: &GameFolders) -> Self {
        let (built_in, own) = (folders.assets.join("mazes"), Location::Disk(folders.user_packs()));
        let roots = [&built_in, &own].into_iter().chain(&named).filter_map(Location::on_disk);
        let watch = FileWatcher::new(roots.map(PathBuf::from).collect());
        let mut levels = Self { named, watch, ..default() };
        levels.scan(folders);
        levels
    }

    fn scan(&mut self, folders: &GameFolders) {
        #[cfg(test)]
        {
            self.scans += 1;
        }
        let shown = self.shown_pack().map(|pack| PathBuf::from(pack.folder.path()));
        self.packs =
            self.named.as_ref().map(|named| Pack::find_under(named, folders)).unwrap_or_default();
        self.named_pack_count = self.packs.len();
        let mut usual = folders.packs();
        self.offer = self.packs.first().and_then(|visitor| PackOffer::new(visitor, &usual));
        let is_listed = |pack: &Pack| {
            let is_same = |named: &Pack| {
                named.id == pack.id
                    && named.title == pack.title
                    && (pack.folder.in_zip().is_none() || pack.is_in_the_same_zip_as(named))
            };
            self.packs.iter().any(is_same)
        };
        usual.retain(|pack| !is_listed(pack));
        self.packs.extend(usual);
        self.deleted = Bin(folders).newest();
        let kept = self.packs.iter().position(|pack| Some(pack.folder.path()) == shown.as_deref());
        self.go_to_page(kept.unwrap_or(self.pack), self.page);
    }

    /// Scans again, and turns to a level or a pack that the user has just made or moved.
    fn reveal(&mut self, path: &Path, folders: &GameFolders) {
        self.scan(folders);
        let path = canonical(path);
        let place = |(index, pack): (usize, &Pack)| {
            let level =
                pack.entries.iter().position(|entry| canonical(entry.location.path()) == path);
            let is_inside = canonical(pack.folder.path()).starts_with(&path);
            level.or(is_inside.then_some(0)).map(|level| (index, level))
        };
        if let Some((pack, level)) = self.packs.iter().enumerate().find_map(place) {
            self.go_to_page(pack, level / CARDS_PER_PAGE);
        }
    }

    fn shown_pack(&self) -> Option<&Pack> {
        self.packs.get(self.pack)
    }

    /// The pack that is showing, if it is one that the user may change here.
    fn own_pack(&self) -> Option<&Pack> {
        self.shown_pack().filter(|pack| pack.id.is_users() && !is_zip_path(pack.folder.path()))
    }

    fn has_inner_packs(&self) -> bool {
        let next = self.shown_pack().zip(self.packs.get(self.pack + 1));
        next.is_some_and(|(shown, next)| next.folder.path().starts_with(shown.folder.path()))
    }

    fn pages(&self) -> usize {
        self.shown_pack().map_or(1, |pack| pack.entries.len().div_ceil(CARDS_PER_PAGE).max(1))
    }

    /// Which of the pack's levels are on this page.
    fn page_range(&self) -> Range<usize> {
        let count = self.shown_pack().map_or(0, |pack| pack.entries.len());
        self.page * CARDS_PER_PAGE..count.min((self.page + 1) * CARDS_PER_PAGE)
    }

    fn go_to_page(&mut self, pack: usize, page: usize) {
        if let Some(left) = self.packs.get_mut(self.pack) {
            left.entries.iter_mut().for_each(LevelEntry::unload);
        }
        self.pack = pack.min(self.packs.len().saturating_sub(1));
        self.page = page.min(self.pages() - 1);
        self.pars = default();
        self.dirty.mark_all();
    }
}

fn prove_pars(levels: TopScreen<&mut PackListScreen>) {
    let levels = levels.into_inner().into_inner();
    let shown = levels.page_range();
    if let Some(pack) = levels.packs.get_mut(levels.pack) {
        levels.pars.advance(&mut pack.entries, shown);
    }
}
