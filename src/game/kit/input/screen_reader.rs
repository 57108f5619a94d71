//! Lets a screen reader press buttons and move the focus.

use bevy::{a11y::ActionRequest, prelude::*};

use super::PageInput;

pub(super) fn handle_requests(mut requests: MessageReader<ActionRequest>, mut page: PageInput) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let Some(target) = entity.and_then(|entity| page.targets.for_entity(entity)) else {
            continue;
        };
        match request.action {
            accesskit::Action::Click => page.actions.extend(target.role.action().cloned()),
            accesskit::Action::Focus => page.focus.set(target.entity),
            _ => {}
        }
        page.clock.stay_awake();
    }
}
