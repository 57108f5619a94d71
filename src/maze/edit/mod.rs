//! Changing a level: the undo history, and the shapes and transformations that tools apply.

mod document;
mod patch;
mod shapes;
mod stroke;
#[cfg(test)]
mod tests;

pub use document::{Document, News};
pub use patch::{Patch, Turn, resized};
pub use shapes::{Region, Spot, flood};
pub use stroke::Stroke;
