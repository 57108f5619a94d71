//! The shortcuts of a talk.

use bevy::prelude::App;

use crate::game::kit::{comparison, prelude::*};

pub(super) const BLANK: Shortcut = shortcut("blank", "Blank the screen", 'b');
pub(super) const SCENES: Shortcut = shortcut("scenes", "Jump to a scene", 'j');
pub(super) const FREEZE: Shortcut = shortcut("freeze", "Freeze or go on", 'f');
pub(super) const STEP_BACK: Shortcut = shortcut("step-back", "Step back", '[');
pub(super) const STEP_ON: Shortcut = shortcut("step-on", "Step on", ']');
pub(super) const REWIND: Shortcut = shortcut("rewind", "Rewind", 'w');
pub(super) const PLAY: Shortcut = shortcut("play", "Play the level", 'p');
pub(super) const POINTER: Shortcut = shortcut("pointer", "Pointer", 'i');

pub(super) fn plugin(app: &mut App) {
    let own = [BLANK, SCENES, FREEZE, STEP_BACK, STEP_ON, REWIND, PLAY, POINTER, RESTART];
    register_shortcuts(app, "Talk", &[&own, &comparison::shortcuts(), &BOARD_KEYS]);
}
