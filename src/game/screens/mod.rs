//! A folder for each screen. None imports another: one asks for the next with an [`open::Open`].

pub mod compare;
pub mod editor;
pub mod ending;
pub mod file_error;
pub mod levels;
pub mod open;
pub mod play;
pub mod sandbox;
pub mod talk;
pub mod title;
