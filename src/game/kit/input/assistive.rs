//! A screen reader presses buttons and moves the focus.

use bevy::{a11y::ActionRequest, prelude::*};

use super::Surface;

pub(super) fn obey(mut requests: MessageReader<ActionRequest>, mut surface: Surface) {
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
