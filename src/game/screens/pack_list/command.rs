//! What the list's buttons and keys ask for.

use crate::{format::checksum, game::kit::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Pack(usize),
    /// Opens a level, given by the index of its pack and its index in that pack.
    Level(usize, usize),
    /// Goes from a pack that has only subfolders to the first of them.
    FirstSubfolder,
    Next,
    Previous,
    NewLevel,
    /// These are for a level of the pack that is showing.
    Edit(LevelHandle),
    AskForName(LevelHandle),
    AskToAdd,
    AskForDetails,
    AskForNewPack,
    AskToEmptyBin,
    Cancel,
    Change(PackChange),
}

/// A command that writes to the user's files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PackChange {
    /// Goes ahead with the open question.
    Confirm,
    Move(LevelHandle, isize),
    Duplicate(LevelHandle),
    Delete(LevelHandle),
    DuplicatePack,
    DeletePack,
    RestoreDeleted,
    StartSkin,
    /// These two keep an opened ZIP or link: as a new pack, or in the place of an older copy.
    Keep,
    Replace,
    SaveZip,
}

impl ScreenCommand for Command {
    fn deletes(&self) -> bool {
        use PackChange::{Confirm, Delete, DeletePack, Replace};
        matches!(self, Self::Change(Confirm | Delete(_) | DeletePack | Replace))
    }
}

impl From<PackChange> for Action {
    fn from(change: PackChange) -> Self {
        Command::Change(change).into()
    }
}

/// A checksum of a level's file name. Unlike an index, it lets the focus follow a moved level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LevelHandle(u32);

impl LevelHandle {
    pub(super) fn new(entry: &LevelEntry) -> Self {
        Self(checksum(entry.location.file_name().as_bytes()))
    }
}
