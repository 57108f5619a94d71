//! The game's flows, in a real Bevy app with no window and no GPU.

mod editor;
mod layout;
mod monkey;
mod puzzle;
mod rig;
mod sandbox;
mod stage;

use crate::{
    format::{self, ReadOptions},
    maze::Level,
};

pub fn level(text: &str) -> Level {
    format::read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default()).unwrap().level
}
