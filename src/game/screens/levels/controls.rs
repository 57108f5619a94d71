//! What the list's buttons and keys do.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Levels, Question,
    command::{Change, Command, LevelName},
    sending,
};
use crate::{
    game::{
        kit::{
            Kit,
            action::{Action, Actions},
            stack::Top,
        },
        screens::open::{Open, Purpose, Request, Work},
    },
    library::{Bin, LevelEntry, Location, Pack, PackError, pack::edit},
    words,
};

pub(super) fn apply(mut levels: Top<&mut Levels>, actions: Res<Actions>, mut kit: Kit) {
    if levels.watch.changed() {
        levels.scan(&kit.folders);
    }
    for action in actions.iter() {
        match action {
            Action::Type(id, text) if let Some(it) = &mut levels.question => it.type_in(*id, text),
            Action::Share if let Some(pack) = levels.shown_pack() => sending::link(pack, &mut kit),
            _ if let Some(&command) = action.command() => levels.obey(command, &mut kit),
            _ => {}
        }
    }
    if matches!(levels.question, Some(Question::Add)) {
        let pasted = |text: String| Location::Memory("level.maze".into(), text.into_bytes().into());
        if let Some(file) = kit.inbox.file.take().or_else(|| kit.inbox.text.take().map(pasted)) {
            let added =
                levels.own_pack().map_or(Ok(None), |pack| edit::add_level(pack, &file).map(Some));
            levels.conclude(added, "Nothing was added", &mut kit);
        }
    }
}

impl Levels {
    fn obey(&mut self, command: Command, kit: &mut Kit) {
        let (pack, page) = (self.pack, self.page);
        match command {
            Command::Pack(pack) => self.turn_to(pack, 0),
            Command::Level(pack, level) if let Some(open) = self.opening(pack, level) => {
                kit.commands.trigger(open)
            }
            Command::Inside => self.turn_to(pack + 1, 0),
            Command::Next if page + 1 < self.pages() => self.turn_to(pack, page + 1),
            Command::Next if pack + 1 < self.packs.len() => self.turn_to(pack + 1, 0),
            Command::Previous if page > 0 => self.turn_to(pack, page - 1),
            Command::Previous if pack > 0 => self.turn_to(pack - 1, usize::MAX),
            Command::NewLevel => {
                self.question = None;
                // Without its place in the order, a level is only listed by its name.
                _ = self.own_pack().map(edit::pin_order);
                let folder = self.own_pack().map(|pack| pack.folder.path().into());
                kit.commands.trigger(Open::Editor(Work::New(folder)));
            }
            Command::Edit(level) if let Some((_, entry)) = self.own_level(level) => {
                kit.commands.trigger(mending(entry))
            }
            Command::AskForName(level) => {
                self.question = self.own_level(level).map(|(_, entry)| Question::name(entry));
            }
            Command::AskToAdd => self.question = self.own_pack().map(|_| Question::Add),
            Command::AskForDetails => {
                self.question =
                    self.own_pack().filter(|it| !it.id.is_loose()).map(Question::details);
            }
            Command::AskForNewPack => {
                self.question = Some(Question::Details { is_new: true, fields: default() })
            }
            Command::AskToEmptyBin => self.question = Some(Question::EmptyBin),
            Command::Cancel => self.question = None,
            Command::Change(change) => {
                let done = self.carry_out(change, kit).unwrap_or(Ok(None));
                self.conclude(done, "That was not done", kit);
            }
            Command::Level(..) | Command::Edit(_) | Command::Next | Command::Previous => {}
        }
    }

    /// None if what it is for has gone. Otherwise it may give a path to turn to.
    fn carry_out(
        &mut self,
        change: Change,
        kit: &mut Kit,
    ) -> Option<Result<Option<PathBuf>, PackError>> {
        let shown = match change {
            Change::Confirm => match self.question.as_ref()? {
                Question::Name { level, name } => {
                    let (pack, entry) = self.own_level(*level)?;
                    edit::rename_level(pack, entry, name.trim(), &kit.folders, &mut kit.save)
                }
                Question::Details { is_new: true, fields } => edit::new_pack(fields, &kit.folders),
                Question::Details { fields, .. } => {
                    edit::set_details(self.own_pack()?.folder.path(), fields)
                }
                Question::EmptyBin => return Some(Bin(&kit.folders).empty().map(|()| None)),
                Question::Add => return None,
            },
            Change::Move(level, by) => {
                self.own_level(level).map(|(pack, it)| edit::move_level(pack, it, by))?
            }
            Change::Duplicate(level) => {
                self.own_level(level).map(|(pack, it)| edit::duplicate_level(pack, it))?
            }
            Change::Delete(level) => {
                let (_, entry) = self.own_level(level)?;
                return Some(delete(entry.location.path(), &entry.name(), kit));
            }
            Change::DeletePack => {
                let pack = self.shown_pack()?;
                return Some(delete(&edit::path_to_delete(pack, &kit.folders)?, &pack.title, kit));
            }
            Change::BringBack => self.deleted.as_ref()?.restore(),
            Change::DuplicatePack => edit::copy_pack(self.shown_pack()?, &kit.folders),
            Change::StartSkin => edit::start_skin(self.own_pack()?).inspect(|skin| {
                kit.notices
                    .say(format!("Change the files in {}, and see it here.", skin.display()));
            }),
            Change::Keep => {
                let offer = self.offer.as_ref()?;
                offer.keep(&kit.folders).inspect(|_| {
                    kit.notices.say(format!("“{}” is kept, under Mazes.", offer.title));
                    self.named = None;
                })
            }
            Change::Replace => {
                let offer = self.offer.as_ref().filter(|offer| offer.older.is_some())?;
                offer.replace_older(&kit.folders).inspect(|_| {
                    kit.notices
                        .say(format!("“{}” is updated. The old one is in the bin.", offer.title));
                    self.named = None;
                })
            }
            Change::Zip => return Some(sending::zip(self.shown_pack()?, kit).map(|()| None)),
        };
        Some(shown.map(Some))
    }

    /// A question stays open until it has been answered well.
    fn conclude(&mut self, done: Result<Option<PathBuf>, PackError>, failure: &str, kit: &mut Kit) {
        self.question = self.question.take().filter(|_| done.is_err());
        match done {
            Ok(Some(path)) => return self.reveal(&path, &kit.folders),
            Ok(None) => {}
            Err(why) => kit.notices.warn(format!("{failure}: {why}.")),
        }
        self.scan(&kit.folders);
    }

    fn own_level(&self, level: LevelName) -> Option<(&Pack, &LevelEntry)> {
        let pack = self.own_pack()?;
        Some((pack, pack.entries.iter().find(|entry| LevelName::of(entry) == level)?))
    }

    /// A level, to be followed by the rest of its pack. One of the user's own that is unfinished or
    /// broken goes to the editor.
    fn opening(&self, pack: usize, level: usize) -> Option<Open> {
        let packs = self.packs.get(pack..=pack)?;
        let entry = packs[0].entries.get(level)?;
        if packs[0].id.is_users() && entry.level().is_err_and(|it| !it.is_question) {
            return Some(mending(entry));
        }
        Open::series(Pack::files_from(packs, (0, level)), false)
    }
}

fn mending(entry: &LevelEntry) -> Open {
    Open::File(Request::new(Some(entry.location.clone()), Purpose::Mend))
}

fn delete(path: &Path, name: &str, kit: &mut Kit) -> Result<Option<PathBuf>, PackError> {
    Bin(&kit.folders).delete(path, &words::printable(name))?;
    kit.notices.say(format!("“{name}” is in the bin. {}Z brings it back.", kit.keys.command()));
    Ok(None)
}
