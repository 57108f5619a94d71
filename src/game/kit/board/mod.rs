//! Puts a drawing on the window, for every screen.
//!
//! A screen hands [`Canvas::draw`] a drawing. Only the cells in view are packed into a texture,
//! from which a shader draws walls, tints, lines and numbers; moving figures are images on top.

mod atlas;
mod camera;
mod canvas;
mod detail;
mod dirty;
mod effects;
mod glide;
mod material;
mod numerals;
mod overview;
mod vectors;

pub(crate) use atlas::Atlas;
use bevy::prelude::*;
pub(crate) use camera::{BoardCamera, Placement};
pub(crate) use canvas::{Board, BoardId, Canvas};
pub(crate) use dirty::DirtyCells;
pub(crate) use effects::Effects;
pub(crate) use glide::{Glide, Mood};
pub(crate) use vectors::{centre, towards};

use super::stack::Screen;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Screen, BoardCamera>()
        .register_required_components::<Screen, Effects>()
        .add_plugins((atlas::plugin, material::plugin, camera::plugin, canvas::plugin));
}
