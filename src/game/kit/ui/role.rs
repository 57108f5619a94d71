//! What an element does under a pointer.

use bevy::prelude::*;

use crate::game::kit::action::Action;

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Button(Action),
    /// With the number that `Action::Type` reports.
    Field(usize),
    Slider,
    Board,
    /// Keeps the pointer from all that lies behind.
    Barrier,
}

impl Role {
    pub(crate) fn action(&self) -> Option<&Action> {
        if let Self::Button(action) = self { Some(action) } else { None }
    }
}
