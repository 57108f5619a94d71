//! Tells a graph file from a maze. It is asked first, so it answers only when it is sure.

use std::path::Path;

use super::{GraphFormat, adjacency, dot, edges};
use crate::files::extension;
use crate::format::detect::sample;

/// The format of a graph file, or `None` for any other text. The first 64 KiB are enough.
pub fn detect(name: &Path, text: &str) -> Option<GraphFormat> {
    let text = sample(text).trim_start_matches('\u{feff}');
    match &*extension(name) {
        "dot" | "gv" => Some(GraphFormat::Dot),
        "edges" | "edgelist" => Some(GraphFormat::Edges),
        "adj" | "adjlist" => Some(GraphFormat::Adjacency),
        _ if dot::has_opening(text) => Some(GraphFormat::Dot),
        _ if edges::has_heading(text) => Some(GraphFormat::Edges),
        _ if adjacency::is_certain(text) => Some(GraphFormat::Adjacency),
        _ => None,
    }
}
