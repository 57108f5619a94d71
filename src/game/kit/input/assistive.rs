//! A screen reader presses buttons and moves the focus.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};

use super::Surface;

/// Its requests cannot wake a sleeping window, so while one is listening they are looked for.
const SECONDS_BETWEEN_LOOKS: f32 = 0.3;

pub(super) fn obey(
    mut requests: MessageReader<ActionRequest>,
    listening: Res<AccessibilityRequested>,
    mut surface: Surface,
) {
    if listening.get() {
        surface.clock.wake_in(SECONDS_BETWEEN_LOOKS);
    }
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let Some(target) = entity.and_then(|entity| surface.targets.of(entity)) else { continue };
        match request.action {
            accesskit::Action::Click => surface.actions.extend(target.role.action().cloned()),
            accesskit::Action::Focus => surface.focus.set(target.entity),
            _ => {}
        }
        surface.clock.stay_awake();
    }
}
