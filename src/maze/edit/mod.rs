//! Changing a level: the undo history, and the shapes and transformations that tools apply.

mod command;
mod document;
mod shapes;
mod stroke;
#[cfg(test)]
mod tests;
mod transform;

#[cfg(test)]
pub(crate) use command::EditKind;
pub use command::MazeEdit;
pub(crate) use document::{ChangedCells, LevelDocument};
pub(crate) use shapes::{CellRect, SignedCell, connected_cells};
pub(crate) use stroke::{DragStroke, PaintKind};
pub(crate) use transform::{CopiedRegion, MirrorOrRotate, resized};
