//! Runs the built binary as a user would, with one module for each command.

mod art;
mod check;
#[cfg(unix)]
mod class;
mod convert;
mod decks;
mod design;
mod encodings;
mod general;
mod generate;
mod grade;
mod graphs;
mod homework;
mod languages;
mod legend;
mod packs;
mod pictures;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod programs;
mod render;
mod replacing;
mod replay;
mod share;
#[cfg(unix)]
mod signals;
mod solve;
#[cfg(unix)]
mod sorting;
mod support;
mod terminal;
mod tiles;
