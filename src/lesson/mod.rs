//! Exercises and grading. In an exercise the learner either runs a search by hand, one cell at a
//! time, or draws a maze on which a claim about two searches is true.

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
use crate::maze::{Level, Size};

/// On a larger maze a cell is too small for a finger, and the work too long for a person.
const MAX_SIZE: Size = Size::new(40, 40);

/// A maze and a task. The level's title and hint are the exercise's name and instructions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub level: Level,
    pub task: ExerciseTask,
}

/// What the learner must do, written as `bfs hidden rdlu` or `bfs.cost >= 2 * dijkstra.cost`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseTask {
    RunSearch(ManualSearchOptions),
    DrawMaze(SearchClaim),
}

impl Exercise {
    pub(crate) fn new(level: Level, task: ExerciseTask) -> Result<Self, ExerciseError> {
        let size = level.maze.size();
        if size.rows > MAX_SIZE.rows || size.cols > MAX_SIZE.cols {
            return Err(ExerciseError::MazeTooLarge { size, max: MAX_SIZE });
        }
        Ok(Self { level, task })
    }

    /// Builds an exercise from the parts of a share code.
    pub(crate) fn from_task_text(level: Level, task: &str) -> Result<Self, ExerciseError> {
        Self::new(level, task.parse()?)
    }

    /// The key under which progress is saved. It leaves out the title and hint, so those may change.
    pub(crate) fn id(&self) -> String {
        let (task, mud, grid) = (self.task, self.level.header.mud, format::grid_text(&self.level));
        format!("{:08x}", format::checksum(format!("{task}\n{mud}\n{grid}").as_bytes()))
    }

    pub(crate) fn claim(&self) -> Option<SearchClaim> {
        if let ExerciseTask::DrawMaze(claim) = self.task { Some(claim) } else { None }
    }

    pub(crate) fn title(&self) -> &str {
        self.level.header.title.as_deref().unwrap_or("Be the search")
    }

    pub(crate) fn to_shared(&self) -> SharedContent {
        SharedContent::Exercise { level: self.level.clone(), task: self.task.to_string() }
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
