//! What the list's buttons and keys ask for.

use crate::{
    format::checksum,
    game::kit::action::{Action, ScreenCommand},
    library::LevelEntry,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Pack(usize),
    /// A pack, and a level of it.
    Level(usize, usize),
    /// From a pack whose levels are all in its folders, to the first of those.
    Inside,
    Next,
    Previous,
    NewLevel,
    /// These are for a level of the pack that is showing.
    Edit(LevelName),
    AskForName(LevelName),
    AskToAdd,
    AskForDetails,
    AskForNewPack,
    AskToEmptyBin,
    Cancel,
    Change(Change),
}

/// What writes to the user's files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    /// Goes ahead with the open question.
    Confirm,
    Move(LevelName, isize),
    Duplicate(LevelName),
    Delete(LevelName),
    DuplicatePack,
    DeletePack,
    BringBack,
    StartSkin,
    /// These two are for a pack that is on offer: beside the kept ones, or in the place of one.
    Keep,
    Replace,
    Zip,
}

impl ScreenCommand for Command {
    fn deletes(&self) -> bool {
        use Change::{Confirm, Delete, DeletePack, Replace};
        matches!(self, Self::Change(Confirm | Delete(_) | DeletePack | Replace))
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Command::Change(change).into()
    }
}

/// Stands for a level wherever it moves, so that the focus goes with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LevelName(u32);

impl LevelName {
    pub(super) fn of(entry: &LevelEntry) -> Self {
        Self(checksum(entry.location.file_name().as_bytes()))
    }
}
