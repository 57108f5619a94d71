//! The maze or the graph that a comparison searches, with its undo.

use std::sync::Arc;

use super::error::TooLargeToCompare;
use crate::game::kit::board::ShownGraph;
use crate::game::prelude::*;
use crate::graph::{Graph, GraphEditor};
use crate::search::{SearchRules, SearchSpace};

/// Every step of every search is recorded, which bounds the maze.
const MAX_CELLS: usize = 2048 * 2048;

pub(crate) enum ComparedDocument {
    Maze(LevelDocument),
    Graph(EditedGraph),
}

pub(crate) struct EditedGraph {
    pub shown: ShownGraph,
    pub editor: GraphEditor,
    /// As it was opened.
    first: Arc<Graph>,
}

impl ComparedDocument {
    pub(super) fn new(subject: MazeOrGraph) -> Self {
        match subject {
            MazeOrGraph::Maze(level) => Self::Maze(LevelDocument::with_limited_undo(level)),
            MazeOrGraph::Graph(first) => Self::Graph(EditedGraph {
                shown: ShownGraph::new(first.clone()),
                editor: default(),
                first,
            }),
        }
    }

    /// A graph was held to its limit when it was read.
    pub(super) fn check_size(subject: &MazeOrGraph) -> Result<(), TooLargeToCompare> {
        let size = subject.level().map(|level| level.maze.size());
        size.filter(|size| size.area() > MAX_CELLS)
            .map_or(Ok(()), |size| Err(TooLargeToCompare(size)))
    }

    pub(crate) fn level(&self) -> Option<&Level> {
        if let Self::Maze(document) = self { Some(document.level()) } else { None }
    }

    pub(crate) fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph.shown.document.graph()) } else { None }
    }

    pub(crate) fn title(&self) -> Option<&str> {
        match self {
            Self::Maze(document) => document.level().header.title.as_deref(),
            Self::Graph(graph) => graph.shown.document.graph().title.as_deref(),
        }
    }

    /// A copy of it as it stands.
    pub(crate) fn to_subject(&self) -> MazeOrGraph {
        match self {
            Self::Maze(document) => document.level().clone().into(),
            Self::Graph(graph) => MazeOrGraph::Graph(graph.shown.document.to_placed_graph()),
        }
    }

    pub(super) fn search_space(&self, rules: SearchRules) -> SearchSpace {
        match self {
            Self::Maze(document) => SearchSpace::from_level(document.level(), rules),
            Self::Graph(graph) => {
                SearchSpace::from_graph(graph.shown.document.graph().clone(), rules)
            }
        }
    }

    /// As an edit that can be undone, unless a graph takes the place of a maze or the other way round.
    pub(super) fn replace(&mut self, subject: MazeOrGraph) {
        match (&mut *self, subject) {
            (Self::Maze(document), MazeOrGraph::Maze(level)) => document.replace(level),
            (Self::Graph(edited), MazeOrGraph::Graph(graph)) => {
                edited.editor = default();
                edited.shown.document.replace(graph);
            }
            (_, subject) => *self = Self::new(subject),
        }
    }

    /// Whether a search may go otherwise than it did at first. To move a node changes nothing.
    pub(crate) fn is_changed(&self) -> bool {
        match self {
            Self::Maze(document) => document.can_undo(),
            Self::Graph(EditedGraph { shown, first, .. }) => {
                let now = shown.document.graph();
                (&now.edges, now.start, now.goal, now.is_directed)
                    != (&first.edges, first.start, first.goal, first.is_directed)
            }
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        match self {
            Self::Maze(document) => document.can_undo(),
            Self::Graph(graph) => graph.shown.document.can_undo(),
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        match self {
            Self::Maze(document) => document.can_redo(),
            Self::Graph(graph) => graph.shown.document.can_redo(),
        }
    }

    pub(super) fn undo(&mut self) {
        match self {
            Self::Maze(document) => document.undo(),
            Self::Graph(graph) => {
                graph.editor = default();
                graph.shown.document.undo();
            }
        }
    }

    pub(super) fn redo(&mut self) {
        match self {
            Self::Maze(document) => document.redo(),
            Self::Graph(graph) => {
                graph.editor = default();
                graph.shown.document.redo();
            }
        }
    }
}
