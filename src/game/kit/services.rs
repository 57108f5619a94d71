//! The resources that most screens need, as one system parameter.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    clock::Clock,
    inbox::Inbox,
    keys::Keys,
    notice::Notices,
    share::PendingCopy,
    sound::{Cue, PlaySound},
    stack,
    storage::{AsResource, LiveFile},
};
use crate::{
    format::{edition_of, share::Shared},
    library::{Attempts, GameFolders, LevelKey, Location, Par, SaveFile, backup},
    maze::Level,
    words::count,
};

#[derive(SystemParam)]
pub(crate) struct Kit<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    pub save: ResMut<'w, AsResource<SaveFile>>,
    pub attempts: ResMut<'w, AsResource<Attempts>>,
    pub inbox: ResMut<'w, Inbox>,
    pub to_copy: ResMut<'w, PendingCopy>,
    pub folders: Res<'w, AsResource<GameFolders>>,
    pub keys: Res<'w, Keys>,
    pub clock: Res<'w, Clock>,
    cues: MessageWriter<'w, PlaySound>,
}

impl Kit<'_, '_> {
    pub(crate) fn play(&mut self, cue: Cue) {
        self.cues.write(PlaySound(cue));
    }

    pub(crate) fn share(&mut self, shared: &Shared) {
        self.to_copy.copy_link(shared, &self.save, &self.keys, &mut self.notices);
    }

    /// Saves a win on a file's level. A level that is played in a mode other than its own earns
    /// nothing.
    pub(crate) fn record_win(&mut self, file: &LiveFile, level: &Level, par: Par, turns: u32) {
        if !file.mode_is_overridden
            && let Some((pack, ids)) = &self.folders.progress_ids(&file.location)
        {
            let (level_hash, mode) = (&edition_of(level), level.header.mode);
            self.save.record_win(&LevelKey { pack, ids, level_hash, par, mode }, turns);
        }
    }

    /// Imports a backup, and tells the user how that went.
    pub(crate) fn import(&mut self, file: &Location) {
        let Self { save, attempts, folders, keys, .. } = self;
        match backup::import(file, save, attempts, folders, &keys.groups) {
            Ok(done) => {
                self.notices.say(done.summary());
                if let Some(first) = done.failures.first() {
                    let files = count(done.failures.len(), "file");
                    self.notices.warn(format!("{files} could not be written ({first})."));
                }
            }
            Err(why) => self.notices.warn(format!("{} was not imported: {why}.", file.file_name())),
        }
    }

    /// Puts a screen on top, with the file that it follows.
    pub(crate) fn push(&mut self, screen: impl Bundle, file: Option<LiveFile>) {
        let mut entity = self.commands.spawn(screen);
        if let Some(file) = file {
            entity.insert(file);
        }
        entity.queue(stack::push);
    }

    /// Closes the screen on top without asking it. This is how a screen closes itself.
    pub(crate) fn pop(&mut self) {
        self.commands.queue(stack::pop);
    }
}
