//! Where levels, progress and settings are kept, and noticing when a file changes.

mod adding;
mod attempts;
pub(crate) mod backup;
mod bin;
mod daily;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
pub(crate) mod disk;
mod drafts;
mod library;
mod live_file;
mod onward;
mod pack_id;
mod pars;
mod preferences;
mod progress;
mod save_file;
mod watch;

use std::path::{Path, PathBuf};

pub(crate) use adding::{add_file, deliver, free_path};
pub(crate) use attempts::Attempts;
use bevy::prelude::*;
pub(crate) use bin::{Bin, Deleted};
pub(crate) use daily::Dailies;
pub(crate) use drafts::StoredDraft;
pub(crate) use library::{Entry, Folders, Pack};
pub(crate) use live_file::{LiveFile, Shown};
pub(crate) use pack_id::{CAMPAIGN, PackId};
pub(crate) use pars::Pars;
pub(crate) use progress::{LevelKey, Par, Progress, Score, Standing};
pub(crate) use save_file::{DAILY, EXERCISES, SaveFile};
pub(crate) use watch::Watch;
#[cfg(target_family = "wasm")]
pub(crate) use watch::announce;

pub(crate) use crate::{
    format::real,
    library::pack::{Location, name_of},
};

pub(super) fn plugin(app: &mut App) {
    let attempts = Attempts::in_folder(&app.world().resource::<Folders>().data);
    app.insert_resource(attempts).add_plugins((save_file::plugin, attempts::plugin));
}

/// The file that a typed name means: in the home folder after `~/`, and else in `folder`.
pub(crate) fn typed_in(folder: &Path, name: &str) -> PathBuf {
    let at_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| folder.join(name))
}

/// As the editor and its drafts name a file. A browser has no such paths, and keeps its own.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}
