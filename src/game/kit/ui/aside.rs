//! A second window's page. It has buttons, but no focus and no keys of its own.

use bevy::prelude::*;

use super::El;

#[derive(Resource, Default)]
pub(crate) struct Aside {
    /// The window and its camera, while there is one.
    pub window: Option<(Entity, Entity)>,
    pub page: El,
}
