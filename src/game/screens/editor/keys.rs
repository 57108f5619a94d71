//! The shortcuts of the editor.

use bevy::prelude::App;

use crate::game::kit::prelude::*;

pub(super) const BRUSH: Shortcut = shortcut("brush", "Brush", 'b');
pub(super) const LINE: Shortcut = shortcut("line", "Line", 'l');
pub(super) const RECTANGLE: Shortcut = shortcut("rectangle", "Rectangle", 'r');
pub(super) const FILL: Shortcut = shortcut("fill", "Fill", 'f');
pub(super) const PICKER: Shortcut = shortcut("picker", "Picker", 'i');
pub(super) const SELECT: Shortcut = shortcut("select", "Select", 's');
pub(super) const PLAY: Shortcut = shortcut("try", "Play", 'p');
pub(super) const WATCH: Shortcut = shortcut("solution", "Watch the solution", 'w');
pub(super) const MODE: Shortcut = shortcut("mode", "Mode", 'm');
pub(super) const DETAILS: Shortcut = shortcut("details", "Title and details", 'd');
pub(super) const RESIZE: Shortcut = shortcut("resize", "Resize", 'x');
pub(super) const GENERATE: Shortcut = shortcut("generate", "Generate", 'g');
pub(super) const MIRROR: Shortcut = shortcut("mirror", "Mirror", 'h');
pub(super) const FLIP: Shortcut = shortcut("flip", "Flip", 'v');
pub(super) const ROTATE: Shortcut = shortcut("rotate", "Rotate", 'o');
pub(super) const HARDER: Shortcut = shortcut("harder", "Make this harder", 'k');
pub(super) const SPARE: Shortcut = shortcut("spare", "What is spare here?", 'j');
pub(super) const TILES: Shortcut = shortcut("tiles", "Own tiles", 'a');
pub(super) const NEW: Shortcut = shortcut("new", "New level", 'n');
pub(super) const LOAD: Shortcut = shortcut("load", "Load a changed file", 'u');

pub(super) fn plugin(app: &mut App) {
    let own = [
        BRUSH, LINE, RECTANGLE, FILL, PICKER, SELECT, PLAY, WATCH, MODE, DETAILS, RESIZE, GENERATE,
        MIRROR, FLIP, ROTATE, HARDER, SPARE, TILES, NEW, LOAD,
    ];
    register_shortcuts(app, "Editor", &[&own, &BOARD_KEYS]);
}
