//! Where levels, progress and settings are kept, and noticing when a file changes.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
pub mod disk;
mod library;
mod live;
mod place;
mod store;
mod watch;

use bevy::prelude::*;
pub use library::{CAMPAIGN, Entry, Folders, Pack, shelf_of};
pub use live::Live;
pub use place::Place;
pub use store::{Best, Store};
pub use watch::Watch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin);
}
