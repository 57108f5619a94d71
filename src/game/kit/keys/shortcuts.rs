//! The shortcuts that several screens share.

use bevy::prelude::KeyCode;

use super::{KeyChord, Shortcut, key, shortcut};
use crate::maze::Direction;

pub(crate) const UP: Shortcut = shortcut("up", "Move up", 'w');
pub(crate) const LEFT: Shortcut = shortcut("left", "Move left", 'a');
pub(crate) const DOWN: Shortcut = shortcut("down", "Move down", 's');
pub(crate) const RIGHT: Shortcut = shortcut("right", "Move right", 'd');
pub(crate) const MOVE_KEYS: [Shortcut; 4] = [UP, LEFT, DOWN, RIGHT];

pub(crate) const PAUSE: Shortcut = shortcut("pause", "Play or pause", ' ');
pub(crate) const SLOWER: Shortcut = shortcut("slower", "Slower", '[');
pub(crate) const FASTER: Shortcut = shortcut("faster", "Faster", ']');
pub(crate) const PLAYBACK_KEYS: [Shortcut; 3] = [PAUSE, SLOWER, FASTER];

pub(crate) const RESTART: Shortcut = shortcut("restart", "Restart", 'r');
pub(crate) const HINT: Shortcut = shortcut("hint", "Hint", 'h');
pub(crate) const PAINT: Shortcut = shortcut("paint", "Paint walls or mud", 'm');
pub(crate) const EDIT: Shortcut = shortcut("edit", "Edit the level", 'e');

pub(crate) const UNDO: Shortcut = shortcut("undo", "Undo", 'z');
pub(crate) const REDO: Shortcut = shortcut("redo", "Redo", 'y');
pub(crate) const ZOOM_IN: Shortcut = shortcut("zoom-in", "Zoom in", '+');
pub(crate) const ZOOM_OUT: Shortcut = shortcut("zoom-out", "Zoom out", '-');
pub(crate) const FIT: Shortcut = shortcut("fit", "Fit the maze", '0');
pub(crate) const THEME: Shortcut = shortcut("theme", "Theme", 't');
/// The shortcuts of every screen that shows a maze.
pub(crate) const BOARD_KEYS: [Shortcut; 6] = [UNDO, REDO, ZOOM_IN, ZOOM_OUT, FIT, THEME];

/// Each direction's arrow and its shortcut.
pub(crate) fn direction_keys() -> impl Iterator<Item = (Direction, [KeyChord; 2])> {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let keys = [(ArrowRight, RIGHT), (ArrowDown, DOWN), (ArrowLeft, LEFT), (ArrowUp, UP)];
    Direction::ALL.into_iter().zip(keys.map(|(arrow, shortcut)| [key(arrow), shortcut.into()]))
}
