//! The game's flows, in a real Bevy app with no window and no GPU.

mod assistive;
mod backup;
mod comparison;
mod detour;
mod editor;
mod fields;
mod keys;
mod layout;
mod legend;
mod lessons;
mod mending;
mod minds;
mod monkey;
mod notices;
mod packs;
mod places;
mod play;
mod released;
mod rig;
mod sandbox;
mod screens;
mod sharing;
mod talk;
mod visits;

use crate::{
    format::{self, ReadOptions},
    maze::Level,
};

pub(crate) fn level(text: &str) -> Level {
    format::read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default()).unwrap().level
}
