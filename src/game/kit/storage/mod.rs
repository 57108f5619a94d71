//! Where levels, progress and settings are kept, and noticing when a file changes.

pub(crate) mod backup;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
pub(crate) mod disk;
mod library;
mod live_file;
mod location;
mod pack_id;
mod progress;
mod save_file;
mod watch;

use bevy::prelude::*;
pub(crate) use library::{Entry, Folders, Pack};
pub(crate) use live_file::LiveFile;
pub(crate) use location::{Location, name_of, real};
pub(crate) use pack_id::{CAMPAIGN, PackId};
pub(crate) use progress::{LevelKey, Par, Progress, Score, Standing};
pub(crate) use save_file::{DAILY, SaveFile};
pub(crate) use watch::Watch;
#[cfg(target_family = "wasm")]
pub(crate) use watch::announce;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(save_file::plugin);
}
