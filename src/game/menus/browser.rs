//! The level map and the list of packs, which follow their folders while they are open.

use std::{ops::Range, path::PathBuf};

use bevy::prelude::*;

use super::{Choice, cards};
use crate::{
    format,
    game::{
        Phase, Request,
        action::{Action, Actions},
        board::DirtyCells,
        open::Origin,
        screen::{Active, Shell, Top, push},
        storage::{Best, CAMPAIGN, Entry, Folders, Pack, Place, Store, Watch},
    },
};

pub(super) const CARDS_A_PAGE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply.in_set(Phase::Apply), cards::show.in_set(Phase::Show)))
        .add_systems(PostUpdate, cards::paint.in_set(Phase::Paint));
}

#[derive(Component)]
pub(super) struct Browser {
    pub is_campaign: bool,
    /// A folder that the user named, listed before all others.
    named: Option<Place>,
    pub packs: Vec<Pack>,
    pub pack: usize,
    pub page: usize,
    pub dirty: DirtyCells,
    /// The campaign's stars when the map last looked.
    stars: Option<u32>,
    watch: Watch,
}

/// Lists a folder's packs ahead of the usual ones.
pub fn browse(world: &mut World, folder: Place) {
    let browser = Browser::packs(world.resource(), Some(folder));
    push(world, browser);
}

pub(super) fn best(pack: &Pack, entry: &Entry, store: &Store) -> Option<Best> {
    store.best(&pack.shelf, &format::level_id(&entry.level().ok()?.header, entry.place.path()))
}

impl Browser {
    pub fn campaign(folders: &Folders, store: &Store) -> Self {
        let mut browser = Self::new(true, None, folders);
        browser.move_on(store);
        browser
    }

    pub fn packs(folders: &Folders, named: Option<Place>) -> Self {
        Self::new(false, named, folders)
    }

    fn new(is_campaign: bool, named: Option<Place>, folders: &Folders) -> Self {
        let roots = [
            Some(folders.assets.join("mazes")),
            Some(Place::Disk(folders.user_packs())),
            named.clone(),
        ];
        let watch = Watch::new(
            roots.iter().flatten().filter_map(Place::on_disk).map(PathBuf::from).collect(),
        );
        let mut browser = Self {
            is_campaign,
            named,
            packs: Vec::new(),
            pack: 0,
            page: 0,
            dirty: default(),
            stars: None,
            watch,
        };
        browser.scan(folders);
        browser
    }

    fn scan(&mut self, folders: &Folders) {
        let shown = self.packs.get(self.pack).map(|pack| pack.folder.clone());
        self.packs =
            self.named.as_ref().map(|named| Pack::under(named, folders)).unwrap_or_default();
        let mut usual = if self.is_campaign { folders.campaign() } else { folders.packs() };
        usual.retain(|pack| self.packs.iter().all(|named| named.shelf != pack.shelf));
        self.packs.extend(usual);
        let kept = self.packs.iter().position(|pack| Some(&pack.folder) == shown.as_ref());
        self.turn_to(kept.unwrap_or(self.pack), self.page);
    }

    /// Turns to the first world, from this one on, that has a level left to win.
    fn move_on(&mut self, store: &Store) {
        let unwon =
            |pack: &Pack| pack.entries.iter().any(|entry| best(pack, entry, store).is_none());
        self.turn_to(self.pack + self.packs.iter().skip(self.pack).position(unwon).unwrap_or(0), 0);
    }

    pub fn pages(&self) -> usize {
        self.packs.get(self.pack).map_or(1, |pack| pack.entries.len().div_ceil(CARDS_A_PAGE))
    }

    /// Which of the pack's levels are on this page.
    pub fn shown(&self) -> Range<usize> {
        let count = self.packs.get(self.pack).map_or(0, |pack| pack.entries.len());
        self.page * CARDS_A_PAGE..count.min((self.page + 1) * CARDS_A_PAGE)
    }

    fn turn_to(&mut self, pack: usize, page: usize) {
        self.packs
            .get_mut(self.pack)
            .into_iter()
            .flat_map(|pack| &mut pack.entries)
            .for_each(Entry::forget);
        self.pack = pack.min(self.packs.len().saturating_sub(1));
        self.page = page.min(self.pages() - 1);
        self.dirty.mark_all();
    }

    /// Opens a level, to be followed by the rest of its pack or of the campaign.
    fn request(&self, pack: usize, level: usize) -> Option<Request> {
        let packs =
            self.packs.iter().skip(pack).take(if self.is_campaign { usize::MAX } else { 1 });
        let mut entries =
            packs.flat_map(|pack| &pack.entries).skip(level).map(|entry| entry.place.clone());
        let place = Some(entries.next()?);
        Some(Request {
            place,
            origin: Origin::Pack { rest: entries.collect(), campaign: self.is_campaign },
            ..default()
        })
    }
}

fn apply(screen: Top<(&mut Browser, Ref<Active>)>, actions: Res<Actions>, mut shell: Shell) {
    let (mut browser, active) = screen.into_inner();
    // A browser's storage cannot be watched, and the editor may have saved into it meanwhile.
    if browser.watch.changed() || active.is_added() {
        browser.scan(&shell.folders);
    }
    let stars = shell.store.stars_on(CAMPAIGN);
    if browser.is_campaign && browser.stars.replace(stars) != Some(stars) {
        browser.move_on(&shell.store);
    }
    let (pack, page) = (browser.pack, browser.page);
    for action in actions.iter() {
        match *action {
            Action::Menu(Choice::Pack(pack)) => browser.turn_to(pack, 0),
            Action::Menu(Choice::Level(pack, level)) => {
                browser.request(pack, level).into_iter().for_each(|it| shell.open(it));
            }
            Action::Next if page + 1 < browser.pages() => browser.turn_to(pack, page + 1),
            Action::Next if pack + 1 < browser.packs.len() => browser.turn_to(pack + 1, 0),
            Action::Previous if page > 0 => browser.turn_to(pack, page - 1),
            Action::Previous if pack > 0 => browser.turn_to(pack - 1, usize::MAX),
            _ => {}
        }
    }
}
