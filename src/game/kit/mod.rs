//! What screens are built from. Nothing here knows any screen.

pub mod action;
pub mod board;
pub mod clock;
pub mod comparison;
pub mod inbox;
pub mod ink;
mod input;
pub mod jobs;
pub mod keys;
pub mod notice;
mod param;
mod phase;
pub mod share;
pub mod sound;
pub mod stack;
pub mod storage;
pub mod ui;
#[cfg(target_family = "wasm")]
pub mod web;

use bevy::prelude::*;
pub use param::Kit;
pub use phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, clock::plugin, notice::plugin, stack::plugin))
        .add_plugins((storage::plugin, inbox::plugin, share::plugin, sound::plugin))
        .add_plugins((board::plugin, ui::plugin, input::plugin, comparison::plugin));
}
