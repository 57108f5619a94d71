//! Where levels, progress and settings are kept, and noticing when a file changes.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
pub(crate) mod disk;
mod library;
mod live_file;
mod location;
mod save_file;
mod watch;

use bevy::prelude::*;
pub(crate) use library::{CAMPAIGN, Entry, Folders, Pack, pack_id};
pub(crate) use live_file::LiveFile;
pub(crate) use location::{Location, name_of};
pub(crate) use save_file::{DAILY, SaveFile, Score};
pub(crate) use watch::Watch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(save_file::plugin);
}
