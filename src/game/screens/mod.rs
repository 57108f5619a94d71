//! A folder for each screen. None imports another: each triggers an [`open::OpenScreen`] instead.
//!
//! In a folder, `mod.rs` has the screen's state and its plugin, `controls` handles input, `view`
//! describes the page, `paint` draws the board, and `bookmark` restores the screen after a reload.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod browse;
pub(crate) mod compare;
pub(crate) mod course;
pub(crate) mod detour;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod exercise;
pub(crate) mod file_error;
pub(crate) mod keys;
pub(crate) mod legend;
pub(crate) mod levels;
pub(crate) mod map;
pub(crate) mod open;
pub(crate) mod play;
pub(crate) mod sandbox;
pub(crate) mod talk;
pub(crate) mod title;
