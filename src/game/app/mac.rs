//! On a Mac the menu's Quit ends the process at once, so the game takes over its key.

use bevy::ecs::system::NonSendMarker;
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

/// With the item gone, Command+Q reaches the window as any other key does, and asks about
/// unsaved work.
pub(super) fn take_over_quit(_main_thread: NonSendMarker) {
    let bar =
        MainThreadMarker::new().and_then(|it| NSApplication::sharedApplication(it).mainMenu());
    let Some(menu) = bar.and_then(|bar| bar.itemArray().firstObject()?.submenu()) else { return };
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            menu.removeItem(&item);
        }
    }
}
