//! The shortcuts of the editor.

use bevy::prelude::App;

use crate::game::kit::prelude::*;

pub(super) const BRUSH: Shortcut = shortcut("brush", message!("editor-key-brush"), 'b');
pub(super) const LINE: Shortcut = shortcut("line", message!("editor-key-line"), 'l');
pub(super) const RECTANGLE: Shortcut = shortcut("rectangle", message!("editor-key-rectangle"), 'r');
pub(super) const FILL: Shortcut = shortcut("fill", message!("editor-key-fill"), 'f');
pub(super) const PICKER: Shortcut = shortcut("picker", message!("editor-key-picker"), 'i');
pub(super) const SELECT: Shortcut = shortcut("select", message!("editor-key-select"), 's');
pub(super) const PLAY: Shortcut = shortcut("try", message!("editor-key-try"), 'p');
pub(super) const WATCH: Shortcut = shortcut("solution", message!("editor-key-solution"), 'w');
pub(super) const MODE: Shortcut = shortcut("mode", message!("editor-key-mode"), 'm');
pub(super) const DETAILS: Shortcut = shortcut("details", message!("editor-key-details"), 'd');
pub(super) const RESIZE: Shortcut = shortcut("resize", message!("editor-key-resize"), 'x');
pub(super) const GENERATE: Shortcut = shortcut("generate", message!("editor-key-generate"), 'g');
pub(super) const MIRROR: Shortcut = shortcut("mirror", message!("editor-key-mirror"), 'h');
pub(super) const FLIP: Shortcut = shortcut("flip", message!("editor-key-flip"), 'v');
pub(super) const ROTATE: Shortcut = shortcut("rotate", message!("editor-key-rotate"), 'o');
pub(super) const HARDER: Shortcut = shortcut("harder", message!("editor-key-harder"), 'k');
pub(super) const SPARE: Shortcut = shortcut("spare", message!("editor-key-spare"), 'j');
pub(super) const TILES: Shortcut = shortcut("tiles", message!("editor-key-tiles"), 'a');
pub(super) const NEW: Shortcut = shortcut("new", message!("editor-key-new"), 'n');
pub(super) const LOAD: Shortcut = shortcut("load", message!("editor-key-load"), 'u');

pub(super) fn plugin(app: &mut App) {
    let own = [
        BRUSH, LINE, RECTANGLE, FILL, PICKER, SELECT, PLAY, WATCH, MODE, DETAILS, RESIZE, GENERATE,
        MIRROR, FLIP, ROTATE, HARDER, SPARE, TILES, NEW, LOAD,
    ];
    register_shortcuts(app, message!("editor-name"), &[&own, &BOARD_KEYS]);
}
