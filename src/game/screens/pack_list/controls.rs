//! What the list's buttons and keys do.

use std::path::{Path, PathBuf};

use super::command::{Command, LevelHandle, PackChange};
use super::{PackDialog, PackListScreen, sharing};
use crate::game::kit::prelude::*;
use crate::game::screens::open::{EditorSource, OpenFileRequest, OpenIntent, OpenScreen};
use crate::library::{Bin, PackError, pack_edit};
use crate::words;

/// After a change that succeeds, the path of the level or pack to show next, if any.
type ChangeResult = Result<Option<PathBuf>, PackError>;

pub(super) fn apply(
    mut levels: TopScreen<&mut PackListScreen>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    if levels.watch.changed() {
        levels.scan(&kit.folders);
    }
    for action in actions.iter() {
        match action {
            Action::SetFieldText(id, text) if let Some(it) = &mut levels.dialog => {
                it.set_field(*id, text);
            }
            Action::Share if let Some(pack) = levels.shown_pack() => {
                sharing::copy_link(pack, &mut kit);
            }
            _ if let Some(&command) = action.command() => levels.run_command(command, &mut kit),
            _ => {}
        }
    }
    if matches!(levels.dialog, Some(PackDialog::Add)) {
        let pasted = |text: String| Location::Memory("level.maze".into(), text.into_bytes().into());
        if let Some(file) = kit.inbox.file.take().or_else(|| kit.inbox.text.take().map(pasted)) {
            let added = levels
                .own_pack()
                .map_or(Ok(None), |pack| pack_edit::add_level(pack, &file).map(Some));
            levels.show_result(added, |why| t!("packs-not-added", why = why), &mut kit);
        }
    }
}

impl PackListScreen {
    fn run_command(&mut self, command: Command, kit: &mut KitServices) {
        let (pack, page) = (self.pack, self.page);
        match command {
            Command::Pack(pack) => self.go_to_page(pack, 0),
            Command::Level(pack, level) if let Some(open) = self.open_level(pack, level) => {
                kit.commands.trigger(open);
            }
            Command::FirstSubfolder => self.go_to_page(pack + 1, 0),
            Command::Next if page + 1 < self.pages() => self.go_to_page(pack, page + 1),
            Command::Next if pack + 1 < self.packs.len() => self.go_to_page(pack + 1, 0),
            Command::Previous if page > 0 => self.go_to_page(pack, page - 1),
            Command::Previous if pack > 0 => self.go_to_page(pack - 1, usize::MAX),
            Command::NewLevel => {
                self.dialog = None;
                // Without its place in the order, a level is only listed by its name.
                _ = self.own_pack().map(pack_edit::pin_order);
                let folder = self.own_pack().map(|pack| pack.folder.path().into());
                kit.commands.trigger(OpenScreen::Editor(EditorSource::New(folder)));
            }
            Command::Edit(level) if let Some((_, entry)) = self.own_level(level) => {
                kit.commands.trigger(open_for_repair(entry));
            }
            Command::AskForName(level) => {
                self.dialog = self.own_level(level).map(|(_, entry)| PackDialog::rename(entry));
            }
            Command::AskToAdd => self.dialog = self.own_pack().map(|_| PackDialog::Add),
            Command::AskForDetails => {
                self.dialog = self
                    .own_pack()
                    .filter(|it| !it.id.is_packs_root())
                    .map(PackDialog::edit_details);
            }
            Command::AskForNewPack => {
                self.dialog = Some(PackDialog::Details { is_new: true, fields: default() });
            }
            Command::AskToEmptyBin => self.dialog = Some(PackDialog::EmptyBin),
            Command::Cancel => self.dialog = None,
            Command::Change(change) => {
                let done = self.apply_change(change, kit).unwrap_or(Ok(None));
                self.show_result(done, |why| t!("packs-not-done", why = why), kit);
            }
            Command::Level(..) | Command::Edit(_) | Command::Next | Command::Previous => {}
        }
    }

    /// Returns `None` if the level, pack or dialog that the change is for no longer exists.
    fn apply_change(&mut self, change: PackChange, kit: &mut KitServices) -> Option<ChangeResult> {
        let shown = match change {
            PackChange::Confirm => match self.dialog.as_ref()? {
                PackDialog::Name { level, name } => {
                    let (pack, entry) = self.own_level(*level)?;
                    pack_edit::rename_level(pack, entry, name.trim(), &kit.folders, &mut kit.save)
                }
                PackDialog::Details { is_new: true, fields } => {
                    pack_edit::new_pack(fields, &kit.folders)
                }
                PackDialog::Details { fields, .. } => {
                    pack_edit::set_details(self.own_pack()?.folder.path(), fields)
                }
                PackDialog::EmptyBin => return Some(Bin(&kit.folders).empty().map(|()| None)),
                PackDialog::Add => return None,
            },
            PackChange::Move(level, by) => {
                self.own_level(level).map(|(pack, it)| pack_edit::move_level(pack, it, by))?
            }
            PackChange::Duplicate(level) => {
                self.own_level(level).map(|(pack, it)| pack_edit::duplicate_level(pack, it))?
            }
            PackChange::Delete(level) => {
                let (_, entry) = self.own_level(level)?;
                return Some(delete(entry.location.path(), &entry.name(), kit));
            }
            PackChange::DeletePack => {
                let pack = self.shown_pack()?;
                return Some(delete(
                    &pack_edit::path_to_delete(pack, &kit.folders)?,
                    &pack.title,
                    kit,
                ));
            }
            PackChange::RestoreDeleted => self.deleted.as_ref()?.restore(),
            PackChange::DuplicatePack => pack_edit::copy_pack(self.shown_pack()?, &kit.folders),
            PackChange::StartSkin => pack_edit::start_skin(self.own_pack()?).inspect(|skin| {
                kit.notices.say(t!("packs-skin-started", folder = skin.display()));
            }),
            PackChange::Keep => {
                let offer = self.offer.as_ref()?;
                offer.keep(&kit.folders).inspect(|_| {
                    kit.notices.say(t!("packs-kept", title = offer.title));
                    self.named = None;
                })
            }
            PackChange::Replace => {
                let offer = self.offer.as_ref().filter(|offer| offer.older.is_some())?;
                offer.replace_older(&kit.folders).inspect(|_| {
                    kit.notices.say(t!("packs-updated", title = offer.title));
                    self.named = None;
                })
            }
            PackChange::SaveZip => {
                return Some(sharing::save_zip(self.shown_pack()?, kit).map(|()| None));
            }
        };
        Some(shown.map(Some))
    }

    /// Shows the result of a change. After an error the dialog stays open, for another try.
    fn show_result(
        &mut self,
        done: ChangeResult,
        failure: fn(PackError) -> String,
        kit: &mut KitServices,
    ) {
        self.dialog = self.dialog.take().filter(|_| done.is_err());
        match done {
            Ok(Some(path)) => return self.reveal(&path, &kit.folders),
            Ok(None) => {}
            Err(why) => kit.notices.warn(failure(why)),
        }
        self.scan(&kit.folders);
    }

    fn own_level(&self, level: LevelHandle) -> Option<(&Pack, &LevelEntry)> {
        let pack = self.own_pack()?;
        Some((pack, pack.entries.iter().find(|entry| LevelHandle::new(entry) == level)?))
    }

    /// Plays a level and the rest of its pack. A broken level of the user's opens in the editor.
    fn open_level(&self, pack: usize, level: usize) -> Option<OpenScreen> {
        let packs = self.packs.get(pack..=pack)?;
        let entry = packs[0].entries.get(level)?;
        if packs[0].id.is_users() && entry.level().is_err_and(|it| !it.is_question) {
            return Some(open_for_repair(entry));
        }
        OpenScreen::level_series(Pack::files_from(packs, (0, level)), false)
    }
}

fn open_for_repair(entry: &LevelEntry) -> OpenScreen {
    OpenScreen::File(OpenFileRequest::new(Some(entry.location.clone()), OpenIntent::Repair))
}

fn delete(path: &Path, name: &str, kit: &mut KitServices) -> ChangeResult {
    Bin(&kit.folders).delete(path, &words::printable(name))?;
    kit.notices.say(t!("packs-deleted", name = name, ctrl = kit.keys.ctrl_prefix()));
    Ok(None)
}
