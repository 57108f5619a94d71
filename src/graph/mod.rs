//! Graphs as plain values: named nodes, weighted edges, and where they are drawn.

mod builder;
mod cost;
mod document;
mod editor;
mod error;
mod generate;
mod geometry;
mod layout;
mod model;
mod name_order;
mod subject;

pub(crate) use builder::GraphBuilder;
pub(crate) use cost::Cost;
pub(crate) use document::GraphDocument;
pub(crate) use editor::{GraphEdit, GraphEditor, GraphSelection};
pub(crate) use error::{GraphTooLarge, ParseCostError, UnknownNode};
pub(crate) use generate::{GENERATED_NODES, random_graph};
pub(crate) use geometry::{EdgeShape, Geometry};
pub(crate) use layout::Layout;
pub use model::Graph;
pub(crate) use model::{Edge, Node, NodeId, Point};
pub use subject::MazeOrGraph;

/// The most nodes and edges in a graph that is drawn. The command line solves larger ones.
pub(crate) const MAX_DRAWN_NODES: usize = 1_000;
pub(crate) const MAX_DRAWN_EDGES: usize = 5_000;
