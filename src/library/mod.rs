//! What the player owns: packs, progress, unfinished levels, drafts, the bin, backups and settings.
//!
//! This is the code that must never lose data, so it has no Bevy in it and is tested with writes
//! that fail at every point in turn. Three rules keep the data safe:
//! - A file is replaced whole or not at all, and a new file never takes an old one's name.
//! - A change of several files is ordered so that it may stop after any of them.
//! - Several windows may share the data folder, so a shared file is read again before each write.

mod attempts;
pub(crate) mod backup;
mod bin;
mod bindings;
mod catalog;
mod daily;
mod drafts;
mod endless;
mod error;
mod folders;
mod languages;
mod location;
pub(crate) mod pack;
pub(crate) mod pack_edit;
mod pack_offer;
mod preferences;
mod progress;
mod save_file;
pub(crate) mod saving;
#[cfg(test)]
mod tests;

pub(crate) use attempts::Attempts;
pub(crate) use bin::{Bin, DeletedItem};
pub(crate) use bindings::{Bindings, ScreenShortcuts, Shortcut, shortcut};
pub(crate) use catalog::{LevelEntry, Pack};
pub(crate) use daily::{DailyGame, DailyResults};
pub(crate) use drafts::StoredDraft;
pub(crate) use endless::EndlessResults;
pub(crate) use error::{BackupError, ManifestError, PackError, SaveProblem};
pub(crate) use folders::GameFolders;
pub(crate) use languages::LanguageChoice;
pub(crate) use location::{Location, level_name, shown_name};
pub(crate) use pack::PackId;
pub(crate) use pack_offer::{PackMatch, PackOffer, zip_name};
pub(crate) use preferences::Settings;
pub(crate) use progress::{KnownPar, LevelScore, Progress, ProgressKey, WinStatus};
pub(crate) use save_file::{DAILY_RACES, EXERCISES, SaveFile};
