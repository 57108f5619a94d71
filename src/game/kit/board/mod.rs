//! Puts a drawing on the window, for every screen.
//!
//! A screen hands [`Canvas::draw`] a drawing. Only the cells in view are packed into a texture,
//! from which a shader draws walls, tints, lines and numbers; moving figures are images on top.

mod atlas;
mod camera;
mod detail;
mod dirty;
mod effects;
mod material;
mod motion;
mod numbers;
mod overview;
mod painter;
mod vectors;

pub(crate) use atlas::SpriteAtlas;
use bevy::prelude::*;
pub(crate) use camera::{BoardCamera, BoardPlacement};
pub(crate) use dirty::DirtyCells;
pub(crate) use effects::Effects;
pub(crate) use motion::{Glide, Mood};
pub(crate) use painter::{BoardId, BoardNode, Canvas};
pub(crate) use vectors::{centre, towards};

use super::stack::Screen;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Screen, BoardCamera>()
        .register_required_components::<Screen, Effects>()
        .add_plugins((atlas::plugin, material::plugin, camera::plugin, painter::plugin));
}
