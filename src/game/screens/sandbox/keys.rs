//! The shortcuts of the Sandbox.

use bevy::prelude::App;

use crate::game::kit::keys::shortcuts::{PAINT, PLAYBACK_KEYS};
use crate::game::kit::prelude::*;

pub(super) const STEP: Shortcut = shortcut("step", message!("sandbox-step"), 'n');
pub(super) const DISTANCES: Shortcut = shortcut("distances", message!("sandbox-distances"), 'h');
pub(super) const REPAIRS: Shortcut = shortcut("repairs", message!("sandbox-repairs"), 'b');
pub(super) const COMPARE: Shortcut = shortcut("compare", message!("sandbox-compare"), 'c');
pub(super) const GENERATE: Shortcut = shortcut("new-maze", message!("sandbox-generate"), 'g');
pub(super) const SWAP: Shortcut = shortcut("swap", message!("sandbox-swap"), 'x');

pub(super) fn plugin(app: &mut App) {
    let own = [STEP, DISTANCES, REPAIRS, COMPARE, GENERATE, SWAP];
    register_shortcuts(
        app,
        message!("sandbox-keys"),
        &[&MOVE_KEYS, &PLAYBACK_KEYS, &own, &[PAINT, RESTART, EDIT], &BOARD_KEYS, &READING_KEYS],
    );
}
