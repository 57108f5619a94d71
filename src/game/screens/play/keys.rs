//! The shortcuts of a level in play.

use bevy::prelude::App;

use crate::game::kit::prelude::*;

pub(super) const WAIT: Shortcut = shortcut("wait", "Wait", ' ');
pub(super) const BREACH: Shortcut = shortcut("breach", "Breach", 'b');
pub(super) const FOG: Shortcut = shortcut("fog", "Fog", 'f');
pub(super) const WATCH: Shortcut = shortcut("watch", "Best solution", 'v');
pub(super) const SEND: Shortcut = shortcut("send", "Send a win", 'c');
pub(super) const SKIP: Shortcut = shortcut("skip", "Another puzzle", 'n');

pub(super) fn plugin(app: &mut App) {
    let own = [WAIT, BREACH, HINT, FOG, WATCH, SEND, SKIP];
    register_shortcuts(app, "Levels", &[&MOVE_KEYS, &own, &[RESTART, EDIT], &BOARD_KEYS]);
}
