//! Searches for the nearest hostage.

mod bfs;
mod route;
mod terrain;

pub use bfs::Bfs;
pub use route::Route;
pub use terrain::{Ground, Terrain};
