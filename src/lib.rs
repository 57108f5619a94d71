//! Maze Rescue is a game and a command-line tool; its commands and file formats are its interface.
//!
//! [`run`] is the whole public Rust API. The hidden modules have what the project's own benchmarks,
//! fuzz targets and tools need, and may change in any release.

// `pub` is for what something outside the crate needs.
#![warn(unreachable_pub)]
// Only `files` may touch the disk: see `clippy.toml`. Tests set up their own folders.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]
// What only the window uses is dead without it. The default build finds what is dead in both.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

// First, so that every other module has `t!` and `message!`.
#[macro_use]
mod words;

mod cli;
#[doc(hidden)]
pub mod deck;
#[doc(hidden)]
pub mod design;
mod drawing;
mod export;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod format;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod graph;
mod lesson;
mod library;
#[doc(hidden)]
pub mod maze;
mod pausable;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod search;
mod theme;

pub use cli::run;
#[doc(hidden)]
pub use export::picture::PictureSize;
#[doc(hidden)]
pub use theme::{Skin, SkinFileSource, VectorImage};
