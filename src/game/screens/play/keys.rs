//! The shortcuts of a level in play.

use bevy::prelude::App;

use crate::game::kit::prelude::*;

pub(super) const WAIT: Shortcut = shortcut("wait", message!("play-wait"), ' ');
pub(super) const BREACH: Shortcut = shortcut("breach", message!("play-breach"), 'b');
pub(super) const FOG: Shortcut = shortcut("fog", message!("play-fog"), 'f');
pub(super) const WATCH: Shortcut = shortcut("watch", message!("play-best-solution"), 'v');
pub(super) const SEND: Shortcut = shortcut("send", message!("play-send-a-win"), 'c');
pub(super) const SKIP: Shortcut = shortcut("skip", message!("play-another-puzzle"), 'n');

pub(super) fn plugin(app: &mut App) {
    let own = [WAIT, BREACH, HINT, FOG, WATCH, SEND, SKIP];
    register_shortcuts(
        app,
        message!("play-keys"),
        &[&MOVE_KEYS, &own, &[RESTART, EDIT], &BOARD_KEYS, &READING_KEYS],
    );
}
