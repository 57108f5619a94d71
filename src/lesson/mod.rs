//! Exercises, homework and grading. In an exercise the learner either runs a search by hand, one cell
//! or node at a time, or draws a maze or graph on which a claim about two searches is true.

mod claim;
mod error;
pub(crate) mod grading;
pub(crate) mod homework;
mod manual_search;
mod marks;
mod subject;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(crate) use claim::SearchClaim;
pub(crate) use error::ExerciseError;
pub(crate) use manual_search::{ManualSearch, ManualSearchOptions};
pub(crate) use marks::{Fault, FaultFigure, MarkedPart, Marks};

use crate::format::{self, share::SharedContent};
use crate::graph::MazeOrGraph;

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
        subject::check_size(&subject)?;
        if let ExerciseTask::RunSearch(ManualSearchOptions { order: Some(order), .. }) = task {
            subject::check_order(&subject, order)?;
        }
        Ok(Self { subject, task })
    }

    /// Builds an exercise from the parts of a share code.
    pub(crate) fn from_task_text(subject: MazeOrGraph, task: &str) -> Result<Self, ExerciseError> {
        Self::new(subject, task.parse()?)
    }

    /// The key under which progress is saved. It leaves out the title and hint, so those may change.
    pub(crate) fn id(&self) -> String {
        let subject = subject::fingerprint(&self.subject);
        format!("{:08x}", format::checksum(format!("{}\n{subject}", self.task).as_bytes()))
    }

    pub(crate) fn claim(&self) -> Option<SearchClaim> {
        if let ExerciseTask::DrawMaze(claim) = self.task { Some(claim) } else { None }
    }

    pub(crate) fn title(&self) -> String {
        self.subject.title().map_or_else(|| t!("exercise-untitled"), String::from)
    }

    pub(crate) fn to_shared(&self) -> SharedContent {
        SharedContent::Exercise { subject: self.subject.clone(), task: self.task.to_string() }
    }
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
