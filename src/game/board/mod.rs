//! The one renderer of mazes, for every screen.
//!
//! A screen hands [`Canvas::draw`] a [`Drawing`]. Only the cells in view are packed into a texture,
//! from which a shader draws walls, tints, lines and numbers; moving figures are images on top.

mod atlas;
mod camera;
mod canvas;
mod detail;
mod drawing;
mod effects;
mod material;
mod overview;

pub use atlas::{Art, Atlas};
use bevy::prelude::*;
pub use camera::{BoardCamera, CameraMove, Placement};
pub use canvas::{Board, BoardId, Canvas};
pub use drawing::{Drawing, Figure, Freshness, Ground, Line, Look, Tint, centre, towards};
pub use effects::{Effects, Glide};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((atlas::plugin, material::plugin, camera::plugin, canvas::plugin));
}
