//! The kit, as one parameter of a screen's systems.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    clock::Clock,
    inbox::Inbox,
    keys::Keys,
    notice::Notices,
    share::ToCopy,
    sound::Cue,
    stack,
    storage::{Folders, LiveFile, Location, SaveFile, backup},
};
use crate::format::share::Shared;

#[derive(SystemParam)]
pub(crate) struct Kit<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    pub save: ResMut<'w, SaveFile>,
    pub inbox: ResMut<'w, Inbox>,
    pub to_copy: ResMut<'w, ToCopy>,
    pub folders: Res<'w, Folders>,
    pub keys: Res<'w, Keys>,
    pub clock: Res<'w, Clock>,
    cues: MessageWriter<'w, Cue>,
}

impl Kit<'_, '_> {
    pub(crate) fn play(&mut self, cue: Cue) {
        self.cues.write(cue);
    }

    pub(crate) fn share(&mut self, shared: &Shared) {
        self.to_copy.share(shared, &self.keys, &mut self.notices);
    }

    pub(crate) fn import(&mut self, file: &Location) {
        match backup::import(file, &mut self.save, &self.folders) {
            Ok(news) => self.notices.say(news),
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

    /// Closes the screen on top without asking it, as that screen itself may.
    pub(crate) fn pop(&mut self) {
        self.commands.queue(stack::pop);
    }
}
