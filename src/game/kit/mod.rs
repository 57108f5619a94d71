//! What screens are built from. Nothing here knows any screen.

pub(crate) mod action;
pub(crate) mod board;
pub(crate) mod bookmark;
pub(crate) mod clock;
pub(crate) mod comparison;
pub(crate) mod drill;
pub(crate) mod inbox;
pub(crate) mod ink;
pub(crate) mod input;
pub(crate) mod jobs;
pub(crate) mod keys;
pub(crate) mod notice;
mod param;
mod phase;
pub(crate) mod presenter;
pub(crate) mod share;
pub(crate) mod skin;
pub(crate) mod sound;
pub(crate) mod stack;
pub(crate) mod storage;
pub(crate) mod ui;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

use bevy::prelude::*;
pub(crate) use param::Kit;
pub(crate) use phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, clock::plugin, notice::plugin, stack::plugin, keys::plugin))
        .add_plugins((
            storage::plugin,
            inbox::plugin,
            share::plugin,
            sound::plugin,
            presenter::plugin,
        ))
        .add_plugins((board::plugin, ui::plugin, input::plugin, comparison::plugin, drill::plugin));
}
