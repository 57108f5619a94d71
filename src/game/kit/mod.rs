//! The parts that screens are built from: input, pages, boards, time, sound and storage.
//!
//! Nothing here knows any screen, so a new screen needs no change to the kit.

pub(crate) mod action;
pub(crate) mod board;
pub(crate) mod bookmark;
pub(crate) mod clock;
pub(crate) mod comparison;
pub(crate) mod inbox;
pub(crate) mod input;
pub(crate) mod jobs;
pub(crate) mod keys;
pub(crate) mod language;
pub(crate) mod node_picker;
pub(crate) mod notice;
mod phase;
pub(crate) mod prelude;
pub(crate) mod presenter;
pub(crate) mod search_exercise;
mod services;
pub(crate) mod share;
pub(crate) mod skin;
pub(crate) mod sound;
pub(crate) mod stack;
pub(crate) mod storage;
pub(crate) mod ui;
pub(crate) mod ui_colour;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

use bevy::prelude::*;
pub(crate) use phase::FramePhase;
pub(crate) use services::KitServices;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, clock::plugin, notice::plugin, stack::plugin, keys::plugin));
    app.add_plugins((
        storage::plugin,
        language::plugin,
        inbox::plugin,
        share::plugin,
        sound::plugin,
    ));
    app.add_plugins((presenter::plugin, board::plugin, ui::plugin, input::plugin));
    app.add_plugins((comparison::plugin, search_exercise::plugin));
}
