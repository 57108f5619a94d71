//! The shortcuts of a talk.

use bevy::prelude::App;

use crate::game::kit::{comparison, prelude::*};

pub(super) const BLANK: Shortcut = shortcut("blank", message!("talk-blank-screen"), 'b');
pub(super) const SCENES: Shortcut = shortcut("scenes", message!("talk-jump"), 'j');
pub(super) const FREEZE: Shortcut = shortcut("freeze", message!("talk-freeze"), 'f');
pub(super) const STEP_BACK: Shortcut = shortcut("step-back", message!("talk-step-back"), '[');
pub(super) const STEP_ON: Shortcut = shortcut("step-on", message!("talk-step-on"), ']');
pub(super) const REWIND: Shortcut = shortcut("rewind", message!("talk-rewind"), 'w');
pub(super) const PLAY: Shortcut = shortcut("play", message!("talk-play-level"), 'p');
pub(super) const POINTER: Shortcut = shortcut("pointer", message!("talk-pointer"), 'i');

pub(super) fn plugin(app: &mut App) {
    let own = [BLANK, SCENES, FREEZE, STEP_BACK, STEP_ON, REWIND, PLAY, POINTER, RESTART];
    register_shortcuts(app, message!("talk-keys"), &[&own, &comparison::shortcuts(), &BOARD_KEYS]);
}
