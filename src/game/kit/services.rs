//! The resources that most screens need, as one system parameter.

use bevy::ecs::system::SystemParam;

use super::clock::Clock;
use super::inbox::FileAndTextInbox;
use super::keys::KeySettings;
use super::notice::Notices;
use super::share::PendingCopy;
use super::sound::{PlaySound, SoundEffect};
use super::stack;
use super::storage::{AsResource, WatchedFile};
use crate::format::level_hash;
use crate::game::prelude::*;
use crate::library::{Attempts, ProgressKey, backup};

#[derive(SystemParam)]
pub(crate) struct KitServices<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    pub save: ResMut<'w, AsResource<SaveFile>>,
    pub attempts: ResMut<'w, AsResource<Attempts>>,
    pub inbox: ResMut<'w, FileAndTextInbox>,
    pub clipboard: ResMut<'w, PendingCopy>,
    pub folders: Res<'w, AsResource<GameFolders>>,
    pub keys: Res<'w, KeySettings>,
    pub clock: Res<'w, Clock>,
    cues: MessageWriter<'w, PlaySound>,
}

impl KitServices<'_, '_> {
    pub(crate) fn play(&mut self, cue: SoundEffect) {
        self.cues.write(PlaySound(cue));
    }

    pub(crate) fn share(&mut self, shared: &SharedContent) {
        self.clipboard.copy_link(shared, &self.save, &self.keys, &mut self.notices);
    }

    pub(crate) fn share_deck(&mut self, text: Result<String, impl std::fmt::Display>) {
        match text {
            Ok(text) => self.share(&SharedContent::Deck(text)),
            Err(why) => self.notices.warn(t!("kit-not-copied", why = why)),
        }
    }

    /// Saves a win on a file's level. A level that is played in a mode other than its own earns
    /// nothing.
    pub(crate) fn record_win(
        &mut self,
        file: &WatchedFile,
        level: &Level,
        par: KnownPar,
        turns: u32,
    ) {
        if !file.mode_is_overridden
            && let Some((pack, ids)) = &self.folders.progress_ids(&file.location)
        {
            let (level_hash, mode) = (&level_hash(level), level.header.mode);
            self.save.record_win(&ProgressKey { pack, ids, level_hash, par, mode }, turns);
        }
    }

    /// Imports a backup, and tells the user how that went.
    pub(crate) fn import(&mut self, file: &Location) {
        let Self { save, attempts, folders, keys, .. } = self;
        match backup::import(file, save, attempts, folders, &keys.groups) {
            Ok(done) => {
                self.notices.say(done.summary());
                if let Some(first) = done.failures.first() {
                    let files = done.failures.len();
                    self.notices.warn(t!("kit-files-not-written", files = files, why = first));
                }
            }
            Err(why) => {
                self.notices.warn(t!("kit-not-imported", file = file.file_name(), why = why));
            }
        }
    }

    /// Puts a screen on top, with the file that it follows.
    pub(crate) fn push(&mut self, screen: impl Bundle, file: Option<WatchedFile>) {
        let mut entity = self.commands.spawn(screen);
        if let Some(file) = file {
            entity.insert(file);
        }
        entity.queue(stack::push);
    }

    /// Closes a screen that another is about to take the place of.
    pub(crate) fn close(&mut self, screen: Entity) {
        self.commands.queue(move |world: &mut World| stack::remove(world, screen));
    }

    /// Closes the screen on top without asking it. This is how a screen closes itself.
    pub(crate) fn pop(&mut self) {
        self.commands.queue(stack::pop);
    }
}
