//! Keeps the window open when its monitor or projector is unplugged.

use bevy::{prelude::*, window::OnMonitor};

/// Bevy 0.19 closes each window that is linked to a monitor that goes (its issue 24867). Nothing
/// else reads the link, so it is cut as soon as it is made.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).try_remove::<OnMonitor>();
    });
}
