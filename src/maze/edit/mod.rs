//! Changing a level: the undo history, and the shapes and transformations that tools apply.

mod document;
mod patch;
mod shapes;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use document::{ChangedCells, Document};
pub(crate) use patch::{Patch, Reorient, resized};
pub(crate) use shapes::{Coords, Region, flood};
pub(crate) use stroke::{Paint, Stroke};
