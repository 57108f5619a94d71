//! What a graph's board shows. `GraphMarks` says what a search means for each node and edge, and
//! `GraphBoard` turns that into plain shapes, which the window and the exports only paint.

mod board;
mod figures;
mod fitted;
mod key;
mod marks;
mod melting;
mod picture;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use board::GraphBoard;
pub(crate) use fitted::FittedGraph;
pub(crate) use marks::GraphMarks;
pub(crate) use melting::MeltedMaze;
pub(crate) use picture::{GraphPicture, GraphShape};
