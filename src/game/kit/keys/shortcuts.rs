//! The shortcuts that several screens share.

use bevy::prelude::KeyCode;

use super::{KeyChord, Shortcut, key, shortcut};
use crate::maze::Direction;

pub(crate) const UP: Shortcut = shortcut("up", message!("key-up"), 'w');
pub(crate) const LEFT: Shortcut = shortcut("left", message!("key-left"), 'a');
pub(crate) const DOWN: Shortcut = shortcut("down", message!("key-down"), 's');
pub(crate) const RIGHT: Shortcut = shortcut("right", message!("key-right"), 'd');
pub(crate) const MOVE_KEYS: [Shortcut; 4] = [UP, LEFT, DOWN, RIGHT];

pub(crate) const PAUSE: Shortcut = shortcut("pause", message!("key-pause"), ' ');
pub(crate) const SLOWER: Shortcut = shortcut("slower", message!("key-slower"), '[');
pub(crate) const FASTER: Shortcut = shortcut("faster", message!("key-faster"), ']');
pub(crate) const PLAYBACK_KEYS: [Shortcut; 3] = [PAUSE, SLOWER, FASTER];

pub(crate) const RESTART: Shortcut = shortcut("restart", message!("restart"), 'r');
pub(crate) const HINT: Shortcut = shortcut("hint", message!("hint"), 'h');
pub(crate) const PAINT: Shortcut = shortcut("paint", message!("key-paint"), 'm');
pub(crate) const EDIT: Shortcut = shortcut("edit", message!("key-edit"), 'e');

pub(crate) const UNDO: Shortcut = shortcut("undo", message!("undo"), 'z');
pub(crate) const REDO: Shortcut = shortcut("redo", message!("redo"), 'y');
pub(crate) const ZOOM_IN: Shortcut = shortcut("zoom-in", message!("key-zoom-in"), '+');
pub(crate) const ZOOM_OUT: Shortcut = shortcut("zoom-out", message!("key-zoom-out"), '-');
pub(crate) const FIT: Shortcut = shortcut("fit", message!("key-fit"), '0');
pub(crate) const THEME: Shortcut = shortcut("theme", message!("key-theme"), 't');
/// The shortcuts of every screen that shows a maze.
pub(crate) const BOARD_KEYS: [Shortcut; 6] = [UNDO, REDO, ZOOM_IN, ZOOM_OUT, FIT, THEME];

/// The reading cursor's four directions, and then the description of the whole board.
pub(crate) const READING_KEYS: [Shortcut; 5] = [
    shortcut("read-up", message!("spoken-key-up"), 'i'),
    shortcut("read-left", message!("spoken-key-left"), 'j'),
    shortcut("read-down", message!("spoken-key-down"), 'k'),
    shortcut("read-right", message!("spoken-key-right"), 'l'),
    shortcut("read-board", message!("spoken-key-board"), 'o'),
];

/// Each direction's arrow and its shortcut.
pub(crate) fn direction_keys() -> impl Iterator<Item = (Direction, [KeyChord; 2])> {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let keys = [(ArrowRight, RIGHT), (ArrowDown, DOWN), (ArrowLeft, LEFT), (ArrowUp, UP)];
    Direction::ALL.into_iter().zip(keys.map(|(arrow, shortcut)| [key(arrow), shortcut.into()]))
}
