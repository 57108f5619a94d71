//! Changing a level: the undo history, and the shapes and transformations that tools apply.

mod document;
mod shapes;
mod stroke;
#[cfg(test)]
mod tests;
mod transform;

pub(crate) use document::{ChangedCells, Document};
pub(crate) use shapes::{Coords, Region, flood};
pub(crate) use stroke::{Paint, Stroke};
pub(crate) use transform::{Patch, Reorient, resized};
