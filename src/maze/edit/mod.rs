//! Changing a level: the undo history, and the shapes and transformations that tools apply.

mod document;
mod patch;
mod shapes;
mod stroke;
#[cfg(test)]
mod tests;

pub use document::{ChangedCells, Document};
pub use patch::{Patch, Reorient, resized};
pub use shapes::{Coords, Region, flood};
pub use stroke::Stroke;
