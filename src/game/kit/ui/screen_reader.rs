//! Tells a screen reader about each element, through AccessKit.

use accesskit::{Live, Node};
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::element::{AccessibleAs, ElementStyle};
use super::{ElementContent, PointerRole};

/// Every element has a node, since Bevy keeps the order of reading only between parent and child.
pub(super) fn node(style: &ElementStyle) -> Node {
    let named = |role, name: &str| {
        let mut node = Node::new(role);
        node.set_label(name);
        node
    };
    match (&style.speech, &style.content) {
        (AccessibleAs::Button(name), _) => {
            let mut node = named(accesskit::Role::Button, name);
            if matches!(style.role, Some(PointerRole::Button(_))) {
                node.add_action(accesskit::Action::Click);
                node.add_action(accesskit::Action::Focus);
            } else {
                node.set_disabled();
            }
            node
        }
        (AccessibleAs::Status(words), _) => {
            let mut node = named(accesskit::Role::Status, words);
            node.set_live(Live::Polite);
            node
        }
        (AccessibleAs::AsShown, ElementContent::Field(field)) => {
            let mut node = named(accesskit::Role::TextInput, &field.label);
            node.set_value(field.text.as_str());
            node.add_action(accesskit::Action::Focus);
            node
        }
        (AccessibleAs::AsShown, ElementContent::Text { text, .. }) => {
            let mut node = Node::new(accesskit::Role::Label);
            node.set_value(text.as_str());
            node
        }
        (AccessibleAs::AsShown, ElementContent::Children) => {
            Node::new(accesskit::Role::GenericContainer)
        }
        // Pictures repeat what the words beside them say.
        (AccessibleAs::Hidden, _)
        | (
            _,
            ElementContent::Picture(_)
            | ElementContent::Image(_)
            | ElementContent::Raster(_)
            | ElementContent::Board(_)
            | ElementContent::Graph { .. },
        ) => {
            let mut node = Node::new(accesskit::Role::GenericContainer);
            node.set_hidden();
            node
        }
    }
}

/// Bevy gives a node its place only when the layout changes, so a new one takes the old one's.
pub(super) fn replace(mut entity: EntityWorldMut, mut node: Node) {
    if let Some(old) = entity.get::<AccessibilityNode>() {
        old.bounds().inspect(|&bounds| node.set_bounds(bounds));
        old.transform().inspect(|&&transform| node.set_transform(transform));
    }
    entity.insert(AccessibilityNode(node));
}
