//! The order in which systems run within a frame.

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};

/// The parts of a frame, in order. Each sees all that the earlier ones did, so a key takes effect
/// in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FramePhase {
    /// Keys, pointers and gamepads become actions.
    Input,
    /// Actions and saved files change the screen on top.
    Apply,
    /// The app opens the dropped files and pasted text that the screen did not take.
    Open,
    /// Searches catch up with those changes.
    Replan,
    /// Time passes.
    Advance,
    /// The screen on top describes its page.
    Show,
    /// The page becomes entities.
    Mount,
    /// Boards are drawn.
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    use FramePhase::{Advance, Apply, Input, Mount, Open, Paint, Replan, Show};
    app.configure_sets(Update, (Input, Apply, Open, Replan, Advance, Show, Mount).chain())
        // A board needs its size from the layout, and a texture that changes after the frame's
        // asset events would reach the screen a frame late.
        .configure_sets(PostUpdate, Paint.after(UiSystems::PostLayout).before(AssetEventSystems));
}
