//! The game's flows, in a real Bevy app with no window and no GPU.

mod comparison;
mod editor;
mod layout;
mod monkey;
mod play;
mod rig;
mod sandbox;

use crate::{
    format::{self, ReadOptions},
    maze::Level,
};

pub fn level(text: &str) -> Level {
    format::read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default()).unwrap().level
}
