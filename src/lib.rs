//! Maze Rescue is a game and a command-line tool; its commands and file formats are its interface.
//!
//! [`run`] is the whole public Rust API. The hidden modules serve the project's own tests,
//! benchmarks and tools, and may change in any release.

mod cli;
#[doc(hidden)]
pub mod deck;
mod drawing;
#[doc(hidden)]
pub mod embedded;
#[doc(hidden)]
pub mod format;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod lint;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod rules;
mod saving;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod theme;
mod words;

pub use cli::run;
