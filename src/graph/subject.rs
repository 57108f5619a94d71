//! Whichever of the two a search is shown on.

use std::sync::Arc;

use super::Graph;
use crate::maze::Level;

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there are few, and each holds far more on the heap")]
pub enum MazeOrGraph {
    Maze(Level),
    Graph(Arc<Graph>),
}

impl MazeOrGraph {
    pub fn level(&self) -> Option<&Level> {
        if let Self::Maze(level) = self { Some(level) } else { None }
    }

    pub(crate) fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    pub(crate) fn title(&self) -> Option<&str> {
        match self {
            Self::Maze(level) => level.header.title.as_deref(),
            Self::Graph(graph) => graph.title.as_deref(),
        }
    }

    pub(crate) fn title_mut(&mut self) -> &mut Option<String> {
        match self {
            Self::Maze(level) => &mut level.header.title,
            Self::Graph(graph) => &mut Arc::make_mut(graph).title,
        }
    }

    pub(crate) fn hint(&self) -> Option<&str> {
        match self {
            Self::Maze(level) => level.header.hint.as_deref(),
            Self::Graph(graph) => graph.hint.as_deref(),
        }
    }

    pub(crate) fn hint_mut(&mut self) -> &mut Option<String> {
        match self {
            Self::Maze(level) => &mut level.header.hint,
            Self::Graph(graph) => &mut Arc::make_mut(graph).hint,
        }
    }

    /// Whether costs say more than steps do.
    pub(crate) fn is_weighted(&self) -> bool {
        match self {
            Self::Maze(level) => level.maze.has_mud(),
            Self::Graph(graph) => graph.is_weighted(),
        }
    }
}

impl From<Level> for MazeOrGraph {
    fn from(level: Level) -> Self {
        Self::Maze(level)
    }
}

impl From<Graph> for MazeOrGraph {
    fn from(graph: Graph) -> Self {
        Self::Graph(Arc::new(graph))
    }
}
