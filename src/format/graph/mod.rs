//! Turns the bytes of a graph file into a graph, and a graph back into DOT.

// The formats.
mod adjacency;
mod dot;
mod edges;
mod matrix;

// What they share.
mod collector;
mod detect;
mod error;
mod fields;
mod literal;
mod weight;

#[cfg(test)]
mod tests;

use std::path::Path;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use detect::detect;
pub use dot::to_dot;
use error::{GraphError, Mistake};

use super::{Diagnostic, Severity, decode};
use crate::graph::Graph;
use crate::words;

/// The values of `--format` that name a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum GraphFormat {
    Dot,
    Edges,
    Adjacency,
    Matrix,
}

/// A graph, and what is odd about its file.
#[derive(Clone, Debug)]
pub struct LoadedGraph {
    pub graph: Graph,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// Reads a graph. `name` labels messages, and `directed` makes each line of an edge list one way.
///
/// # Errors
/// The first mistake in the file.
pub fn read(
    name: &Path,
    bytes: &[u8],
    format: GraphFormat,
    directed: bool,
) -> Result<LoadedGraph, Diagnostic> {
    let text = &*decode(name, bytes)?;
    let describe = |mistake: Mistake| mistake.into_diagnostic(name, text);
    let mut warning = None;
    let graph = match format {
        GraphFormat::Dot => dot::read(text, directed, &mut warning),
        _ if text.contains('\0') => Err(GraphError::NotText.at(text)),
        GraphFormat::Edges => edges::read(text, directed),
        GraphFormat::Adjacency => adjacency::read(text),
        GraphFormat::Matrix => matrix::read(text, directed),
    };
    let warnings = warning.map(|it| describe(it).with_severity(Severity::Warning));
    Ok(LoadedGraph { graph: graph.map_err(describe)?, warnings: warnings.into_iter().collect() })
}
