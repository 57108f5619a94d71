//! Mazes as plain values: cells, tiles, figures and the header of a level. Nothing here knows about
//! searches, files or the window, so every other module can build on it.

mod cell;
mod direction;
pub(crate) mod edit;
mod error;
pub mod generate;
mod grid;
mod level;
mod mode;
mod mud;
mod rescuer;
mod tile;
mod tile_mistake;

pub use cell::{Cell, Size};
pub use direction::{Direction, NeighbourOrder};
pub use edit::MazeEdit;
pub(crate) use error::TileLineError;
pub use error::{MazeSizeError, ParseMazeValueError};
pub use grid::Grid;
pub(crate) use level::other_end;
pub use level::{Level, LevelHeader, Maze};
pub use mode::GameMode;
pub(crate) use mud::MudCost;
pub use rescuer::RescuerKind;
#[cfg(test)]
pub(crate) use tile::tests::add_random_tiles;
pub(crate) use tile::{
    DirectionSet, EMOJI_SELECTOR, Mover, MoverSet, TileDefinition, TileTable, TileTraits,
    ready_tiles,
};
pub use tile::{GateChannel, Tile};
pub(crate) use tile_mistake::TileMistake;

/// The longest side of a maze on the command line.
pub(crate) const MAX_SIDE: u16 = 16_384;
/// The longest side of a maze in a window.
pub(crate) const MAX_WINDOW_SIDE: u16 = 4_096;
