//! The game's flows, in a real Bevy app with no window and no GPU.

mod assistive;
mod comparison;
mod editor;
mod fields;
mod layout;
mod monkey;
mod play;
mod released;
mod rig;
mod sandbox;
mod screens;

use crate::{
    format::{self, ReadOptions},
    maze::Level,
};

pub(crate) fn level(text: &str) -> Level {
    format::read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default()).unwrap().level
}
