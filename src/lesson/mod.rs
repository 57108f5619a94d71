//! Exercises and grading. In an exercise the learner either runs a search by hand, one cell or node
//! at a time, or draws a maze or graph on which a claim about two searches is true.

mod claim;
mod error;
pub(crate) mod grading;
mod manual_search;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(crate) use claim::SearchClaim;
pub(crate) use error::ExerciseError;
pub(crate) use manual_search::{ManualSearch, ManualSearchOptions};

use crate::format::{self, share::SharedContent};
use crate::graph::{Graph, MazeOrGraph};
use crate::maze::Size;

/// On a larger maze a cell is too small for a finger, and the work too long for a person.
const MAX_SIZE: Size = Size::new(40, 40);
const MAX_NODES: usize = 60;

/// A task on a maze or a graph, whose title and hint are the exercise's name and instructions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub subject: MazeOrGraph,
    pub task: ExerciseTask,
}

/// What the learner must do, written as `bfs hidden rdlu` or `bfs.cost >= 2 * dijkstra.cost`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseTask {
    RunSearch(ManualSearchOptions),
    DrawMaze(SearchClaim),
}

impl Exercise {
    pub(crate) fn new(subject: MazeOrGraph, task: ExerciseTask) -> Result<Self, ExerciseError> {
        if let Some(size) = subject.level().map(|level| level.maze.size())
            && (size.rows > MAX_SIZE.rows || size.cols > MAX_SIZE.cols)
        {
            return Err(ExerciseError::MazeTooLarge { size, max: MAX_SIZE });
        }
        if let Some(graph) = subject.graph().filter(|graph| graph.nodes.len() > MAX_NODES) {
            return Err(ExerciseError::GraphTooLarge { nodes: graph.nodes.len(), max: MAX_NODES });
        }
        if let ExerciseTask::RunSearch(options) = task {
            options.check(&subject)?;
        }
        Ok(Self { subject, task })
    }

    /// Builds an exercise from the parts of a share code.
    pub(crate) fn from_task_text(subject: MazeOrGraph, task: &str) -> Result<Self, ExerciseError> {
        Self::new(subject, task.parse()?)
    }

    /// The key under which progress is saved. It leaves out the title and hint, so those may change.
    pub(crate) fn id(&self) -> String {
        let subject = match &self.subject {
            MazeOrGraph::Maze(level) => {
                format!("{}\n{}", level.header.mud, format::grid_text(level))
            }
            MazeOrGraph::Graph(graph) => graph_fingerprint(graph),
        };
        format!("{:08x}", format::checksum(format!("{}\n{subject}", self.task).as_bytes()))
    }

    pub(crate) fn claim(&self) -> Option<SearchClaim> {
        if let ExerciseTask::DrawMaze(claim) = self.task { Some(claim) } else { None }
    }

    pub(crate) fn title(&self) -> &str {
        self.subject.title().unwrap_or("Be the search")
    }

    pub(crate) fn to_shared(&self) -> SharedContent {
        SharedContent::Exercise { subject: self.subject.clone(), task: self.task.to_string() }
    }
}

/// All that decides how a graph is searched. Saved progress depends on it, so it must never change.
fn graph_fingerprint(graph: &Graph) -> String {
    let goal = graph.goal.map_or(-1, |goal| i64::from(goal.0));
    let ends = format!("{} {} {goal}", graph.is_directed, graph.start.0);
    let nodes = graph.nodes.iter().map(|node| format!("{} {}", node.name, node.estimate));
    let edges = graph.edges.iter().map(|it| format!("{} {} {}", it.from.0, it.to.0, it.weight));
    [ends].into_iter().chain(nodes).chain(edges).collect::<Vec<_>>().join("\n")
}

impl fmt::Display for ExerciseTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RunSearch(part) => part.fmt(f),
            Self::DrawMaze(claim) => claim.fmt(f),
        }
    }
}

impl FromStr for ExerciseTask {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        if text.contains('.') {
            text.parse().map(Self::DrawMaze)
        } else {
            text.parse().map(Self::RunSearch)
        }
    }
}
