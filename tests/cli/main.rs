//! Runs the built binary as a user would, with one module for each command.

mod art;
mod check;
mod convert;
mod decks;
mod design;
mod encodings;
mod general;
mod generate;
mod grade;
mod graphs;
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
mod support;
mod terminal;
