//! The level map and the list of packs, which follow their folders while they are open.

mod view;

use std::{ops::Range, path::PathBuf};

use bevy::prelude::*;

use super::open::{Open, Origin, Request};
use crate::game::kit::{
    Kit, Phase,
    action::{Action, Actions, ScreenCommand},
    board::DirtyCells,
    stack::{Active, Top},
    storage::{CAMPAIGN, Entry, Folders, Location, Pack, SaveFile, Watch},
};

/// Two rows of four, the most that can be read in the smallest window.
const CARDS_A_PAGE: usize = 8;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (apply.in_set(Phase::Apply), view::show.in_set(Phase::Show)))
        .add_systems(PostUpdate, view::paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Pack(usize),
    /// A pack, and a level of it.
    Level(usize, usize),
    Next,
    Previous,
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct Levels {
    is_campaign: bool,
    /// A folder that the user named, listed before all others.
    named: Option<Location>,
    packs: Vec<Pack>,
    pack: usize,
    page: usize,
    dirty: DirtyCells,
    /// The campaign's stars when the map last looked.
    stars: Option<u32>,
    watch: Watch,
}

fn open(open: On<Open>, mut kit: Kit) {
    let mut levels = match &*open {
        Open::Campaign => Levels::new(true, None, &kit.folders),
        Open::Packs(named) => Levels::new(false, named.clone(), &kit.folders),
        _ => return,
    };
    if levels.is_campaign {
        levels.move_on(&kit.save);
    }
    kit.push(levels, None);
}

impl Levels {
    fn new(is_campaign: bool, named: Option<Location>, folders: &Folders) -> Self {
        let roots = [
            Some(folders.assets.join("mazes")),
            Some(Location::Disk(folders.user_packs())),
            named.clone(),
        ];
        let watch = Watch::new(
            roots.iter().flatten().filter_map(Location::on_disk).map(PathBuf::from).collect(),
        );
        let mut levels = Self {
            is_campaign,
            named,
            packs: Vec::new(),
            pack: 0,
            page: 0,
            dirty: default(),
            stars: None,
            watch,
        };
        levels.scan(folders);
        levels
    }

    fn scan(&mut self, folders: &Folders) {
        let shown = self.packs.get(self.pack).map(|pack| pack.folder.clone());
        self.packs =
            self.named.as_ref().map(|named| Pack::under(named, folders)).unwrap_or_default();
        let mut usual = if self.is_campaign { folders.campaign() } else { folders.packs() };
        usual.retain(|pack| self.packs.iter().all(|named| named.id != pack.id));
        self.packs.extend(usual);
        let kept = self.packs.iter().position(|pack| Some(&pack.folder) == shown.as_ref());
        self.turn_to(kept.unwrap_or(self.pack), self.page);
    }

    /// Turns to the first world, from this one on, that has a level left to win.
    fn move_on(&mut self, save: &SaveFile) {
        let unwon =
            |pack: &Pack| pack.entries.iter().any(|entry| save.best_of(pack, entry).is_none());
        self.turn_to(self.pack + self.packs.iter().skip(self.pack).position(unwon).unwrap_or(0), 0);
    }

    fn pages(&self) -> usize {
        self.packs.get(self.pack).map_or(1, |pack| pack.entries.len().div_ceil(CARDS_A_PAGE))
    }

    /// Which of the pack's levels are on this page.
    fn shown(&self) -> Range<usize> {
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
            packs.flat_map(|pack| &pack.entries).skip(level).map(|entry| entry.location.clone());
        let location = Some(entries.next()?);
        Some(Request {
            location,
            origin: Origin::Pack { rest: entries.collect(), campaign: self.is_campaign },
            ..default()
        })
    }
}

fn apply(screen: Top<(&mut Levels, Ref<Active>)>, actions: Res<Actions>, mut kit: Kit) {
    let (mut levels, active) = screen.into_inner();
    // A browser's storage cannot be watched, and the editor may have saved into it meanwhile.
    if levels.watch.changed() || active.is_added() {
        levels.scan(&kit.folders);
    }
    let stars = kit.save.stars_on(CAMPAIGN);
    if levels.is_campaign && levels.stars.replace(stars) != Some(stars) {
        levels.move_on(&kit.save);
    }
    let (pack, page) = (levels.pack, levels.page);
    for &command in actions.iter().filter_map(Action::command) {
        match command {
            Command::Pack(pack) => levels.turn_to(pack, 0),
            Command::Level(pack, level) => {
                levels
                    .request(pack, level)
                    .into_iter()
                    .for_each(|it| kit.commands.trigger(Open::File(it)));
            }
            Command::Next if page + 1 < levels.pages() => levels.turn_to(pack, page + 1),
            Command::Next if pack + 1 < levels.packs.len() => levels.turn_to(pack + 1, 0),
            Command::Previous if page > 0 => levels.turn_to(pack, page - 1),
            Command::Previous if pack > 0 => levels.turn_to(pack - 1, usize::MAX),
            Command::Next | Command::Previous => {}
        }
    }
}
