//! The shortcuts of the Sandbox.

use bevy::prelude::App;

use crate::game::kit::keys::shortcuts::{PAINT, PLAYBACK_KEYS};
use crate::game::kit::prelude::*;

pub(super) const STEP: Shortcut = shortcut("step", "Step", 'n');
pub(super) const DISTANCES: Shortcut = shortcut("distances", "Distances", 'h');
pub(super) const COMPARE: Shortcut = shortcut("compare", "Compare", 'c');
pub(super) const GENERATE: Shortcut = shortcut("new-maze", "Generate a maze", 'g');
pub(super) const SWAP: Shortcut = shortcut("swap", "Robot or dog", 'x');

pub(super) fn plugin(app: &mut App) {
    let own = [STEP, DISTANCES, COMPARE, GENERATE, SWAP];
    register_shortcuts(
        app,
        "Sandbox",
        &[&MOVE_KEYS, &PLAYBACK_KEYS, &own, &[PAINT, RESTART, EDIT], &BOARD_KEYS],
    );
}
