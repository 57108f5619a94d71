//! The game in its window: everything that needs Bevy.

mod action;
mod board;
mod clock;
mod editor;
mod exchange;
mod input;
mod job;
mod menus;
mod notice;
mod open;
mod proof;
mod puzzle;
mod sandbox;
mod screen;
mod sound;
mod stage;
mod storage;
mod talk;
#[cfg(test)]
mod tests;
mod ui;
#[cfg(target_family = "wasm")]
mod web;
mod window;

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};
pub use open::{Purpose, Request};
pub use storage::{Folders, Place};
pub use window::{Launch, app, run};

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys, pointers and gamepads become actions.
    Input,
    /// Actions and saved files change the screen on top.
    Apply,
    /// Searches catch up with those changes.
    Replan,
    /// Time passes.
    Advance,
    /// The screen on top describes its page.
    Show,
    /// The page becomes entities.
    Mount,
    /// Boards are drawn, once the layout has given them their size.
    Paint,
}

/// The game apart from its window, so that tests can run it with no display.
fn plugin(app: &mut App) {
    use Phase::{Advance, Apply, Input, Mount, Paint, Replan, Show};
    app.configure_sets(Update, (Input, Apply, Replan, Advance, Show, Mount).chain())
        .configure_sets(PostUpdate, Paint.after(UiSystems::PostLayout).before(AssetEventSystems))
        .add_plugins((clock::plugin, storage::plugin, notice::plugin, sound::plugin))
        .add_plugins((board::plugin, ui::plugin, input::plugin, screen::plugin, exchange::plugin))
        .add_plugins((open::plugin, menus::plugin, sandbox::plugin, puzzle::plugin))
        .add_plugins((stage::plugin, talk::plugin, editor::plugin));
}
