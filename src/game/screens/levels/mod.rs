//! The list of packs, which follows their folders while it is open.

mod bookmark;
mod own;
mod view;

use std::{ops::Range, path::PathBuf};

use bevy::prelude::*;
use own::Question;

use super::open::{Open, Purpose, Request, Work};
use crate::game::kit::{
    Kit, Phase,
    action::{Action, Actions, ScreenCommand},
    board::DirtyCells,
    stack::Top,
    storage::{Entry, Folders, Location, Pack, Pars, Watch},
};

/// Two rows of four, the most that can be read in the smallest window.
const CARDS_A_PAGE: usize = 8;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_plugins(bookmark::plugin)
        .add_systems(Update, prove_pars.in_set(Phase::Replan))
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
    New,
    /// These three are for a level of the pack that is showing.
    Edit(usize),
    AskForName(usize),
    AskToDelete(usize),
    Confirm,
    Cancel,
}

impl ScreenCommand for Command {}

#[derive(Component)]
pub(crate) struct Levels {
    /// A folder that the user named, listed before all others.
    named: Option<Location>,
    packs: Vec<Pack>,
    pack: usize,
    page: usize,
    dirty: DirtyCells,
    watch: Watch,
    pars: Pars,
    question: Option<Question>,
    #[cfg(test)]
    pub scans: usize,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Packs(named) = &*open {
        kit.push(Levels::new(named.clone(), &kit.folders), None);
    }
}

impl Levels {
    fn new(named: Option<Location>, folders: &Folders) -> Self {
        let roots = [
            Some(folders.assets.join("mazes")),
            Some(Location::Disk(folders.user_packs())),
            named.clone(),
        ];
        let watch = Watch::new(
            roots.iter().flatten().filter_map(Location::on_disk).map(PathBuf::from).collect(),
        );
        let mut levels = Self {
            named,
            packs: Vec::new(),
            pack: 0,
            page: 0,
            dirty: default(),
            watch,
            pars: default(),
            question: None,
            #[cfg(test)]
            scans: 0,
        };
        levels.scan(folders);
        levels
    }

    fn scan(&mut self, folders: &Folders) {
        #[cfg(test)]
        {
            self.scans += 1;
        }
        let shown = self.packs.get(self.pack).map(|pack| pack.folder.clone());
        self.packs =
            self.named.as_ref().map(|named| Pack::under(named, folders)).unwrap_or_default();
        let mut usual = folders.packs();
        usual.retain(|pack| self.packs.iter().all(|named| named.id != pack.id));
        self.packs.extend(usual);
        let kept = self.packs.iter().position(|pack| Some(&pack.folder) == shown.as_ref());
        self.turn_to(kept.unwrap_or(self.pack), self.page);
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
        self.pars = default();
        self.dirty.mark_all();
    }

    fn entry(&self, level: usize) -> Option<&Entry> {
        self.packs.get(self.pack)?.entries.get(level)
    }

    /// A level, to be followed by the rest of its pack. One of the user's own that is unfinished or
    /// broken goes to the editor.
    fn opening(&self, pack: usize, level: usize) -> Option<Open> {
        let packs = self.packs.get(pack..=pack)?;
        let entry = packs[0].entries.get(level)?;
        if packs[0].id.is_users() && entry.level().is_err() {
            return Some(Open::File(Request::new(Some(entry.location.clone()), Purpose::Mend)));
        }
        Open::series(Pack::files_from(packs, (0, level)), false)
    }
}

fn prove_pars(levels: Top<&mut Levels>) {
    let levels = levels.into_inner().into_inner();
    let shown = levels.shown();
    if let Some(pack) = levels.packs.get_mut(levels.pack) {
        levels.pars.advance(&mut pack.entries, shown);
    }
}

fn apply(mut levels: Top<&mut Levels>, actions: Res<Actions>, mut kit: Kit) {
    if levels.watch.changed() {
        levels.scan(&kit.folders);
    }
    for action in actions.iter() {
        if let (Action::Type(_, typed), Some(Question::Rename { name, .. })) =
            (action, &mut levels.question)
        {
            name.clone_from(typed);
        }
    }
    let (pack, page) = (levels.pack, levels.page);
    for &command in actions.iter().filter_map(Action::command) {
        match command {
            Command::Pack(pack) => levels.turn_to(pack, 0),
            Command::Level(pack, level) => {
                levels.opening(pack, level).into_iter().for_each(|it| kit.commands.trigger(it));
            }
            Command::Next if page + 1 < levels.pages() => levels.turn_to(pack, page + 1),
            Command::Next if pack + 1 < levels.packs.len() => levels.turn_to(pack + 1, 0),
            Command::Previous if page > 0 => levels.turn_to(pack, page - 1),
            Command::Previous if pack > 0 => levels.turn_to(pack - 1, usize::MAX),
            Command::Next | Command::Previous => {}
            Command::New => kit.commands.trigger(Open::Editor(Work::New)),
            Command::Edit(level) => {
                if let Some(file) = levels.entry(level).map(|entry| entry.location.clone()) {
                    kit.commands.trigger(Open::File(Request::new(Some(file), Purpose::Mend)));
                }
            }
            Command::AskForName(level) => {
                levels.question = levels.entry(level).map(Question::rename);
            }
            Command::AskToDelete(level) => {
                levels.question = levels.entry(level).map(Question::delete);
            }
            Command::Cancel => levels.question = None,
            Command::Confirm => {
                levels.question = levels.question.take().and_then(|it| it.carry_out(&mut kit));
                levels.scan(&kit.folders);
            }
        }
    }
}
