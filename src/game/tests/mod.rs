//! The game's flows, in a real Bevy app with no window and no GPU.
//!
//! Each file has `use super::*`, and so gets the sample levels and the imports below.

mod backup;
mod broken_levels;
mod comparison;
mod detour;
mod dog_and_guard;
mod editor;
mod flow;
mod graphs;
mod homework;
mod keys;
mod languages;
mod layout;
mod legend;
mod lessons;
mod notices;
mod own_tiles;
mod packs;
mod page_reload;
mod play;
mod random_input;
mod released;
mod sandbox;
mod screen_reader;
mod screens;
mod sharing;
mod talk;
mod test_game;
mod text_fields;
mod world_map;

use std::{fs, path::Path};

use bevy::a11y::AccessibilityNode;
use bevy::input::{ButtonState, touch::TouchPhase};
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use test_game::{FILE, TestGame};

use super::kit::{
    comparison::SearchComparison,
    notice::Notices,
    skin::ActiveSkin,
    storage::{AsResource, WatchedFile},
};
use super::screens::{detour::DetourScreen, editor::Editor, play::PlayScreen, sandbox::Sandbox};
use super::{ComparedSearches, FirstScreen, OpenFileRequest, OpenIntent};
use crate::format::{
    self, ReadOptions,
    share::{self, SharedContent},
};
use crate::library::{Location, SaveFile};
use crate::maze::{Cell, GameMode, Level, Tile};

/// The player must step into the short way before the rescuer takes it.
const ESCORT: &str = "mode: escort\n---\n##P###\nR..^.H\n.####.\n......\n";
const RACE: &str = "mode: race\nbreaches: 1\n---\nS.#H\n.##.\n....\n";
const DETOUR: &str = "mode: detour\nwalls: 2\n---\nR..H\n....\n....\n";
const DECK: &str = "title = 'T'\n[[scene]]\ntitle = 'One'\ncaption = 'It takes {bfs.steps}.'\nmaze = '''\nS..H\n....\n'''\nalgorithms = ['bfs']\n";

pub(crate) fn level(text: &str) -> Level {
    format::read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default()).unwrap().level
}
