//! Adjacency lists: each node with its neighbours, as lines or as a dictionary.

mod dictionary;
mod lines;
mod neighbours;

#[cfg(test)]
mod tests;

use super::error::Parsed;
use crate::graph::Graph;

/// Whether a text is an adjacency list, and cannot be a maze.
pub(super) fn is_certain(text: &str) -> bool {
    dictionary::inside(text).map_or_else(|| lines::is_certain(text), dictionary::is_certain)
}

pub(super) fn read(text: &str) -> Parsed<'_, Graph> {
    match (dictionary::inside(text), dictionary::value(text, '[')) {
        (Some(inside), _) => dictionary::read(inside),
        (None, Some(array)) => dictionary::read_array(array),
        (None, None) => lines::read(text),
    }
}
