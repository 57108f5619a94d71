//! Puts a drawing on the window, for every screen.
//!
//! A screen hands [`BoardPainter::draw`] a drawing. Only the cells in view are packed into a texture,
//! from which a shader draws walls, tints, lines and numbers; moving figures are images on top.

mod atlas;
mod camera;
mod detail;
mod dirty;
mod effects;
mod graph;
mod material;
mod motion;
mod numbers;
mod overview;
mod painter;
mod vectors;

pub(crate) use atlas::{PreparedSkins, SpriteAtlas};
use bevy::prelude::*;
pub(crate) use camera::{BoardCamera, BoardPlacement};
pub(crate) use dirty::DirtyCells;
pub(crate) use effects::BoardEffects;
pub(crate) use graph::{GraphNode, GraphPainter, ShownGraph};
pub(crate) use motion::{CharacterMood, FigureMotion};
pub(crate) use painter::{BoardId, BoardNode, BoardPainter};
pub(crate) use vectors::{cell_centre, unit_vector};

use super::stack::Screen;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Screen, BoardCamera>()
        .register_required_components::<Screen, BoardEffects>()
        .add_plugins((atlas::plugin, material::plugin, camera::plugin, painter::plugin));
}
