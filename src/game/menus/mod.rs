//! The title screen with its dialogs, the level map and the ending.

mod browser;
mod cards;
mod finale;
mod showcase;
mod title;

use bevy::prelude::*;
pub use browser::browse;
pub use finale::open_finale;
pub use title::open_title;

/// The shelf of the daily races; a level's id there is its day.
pub const DAILY: &str = ":daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Sandbox,
    Campaign,
    Packs,
    Talk,
    Race,
    Endless,
    Daily,
    Settings,
    Volume(i8),
    ReducedMotion,
    Close,
    Pack(usize),
    /// A pack, and a level of it.
    Level(usize, usize),
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, showcase::plugin, browser::plugin, finale::plugin));
}
