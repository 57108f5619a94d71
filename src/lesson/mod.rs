//! Exercises: be a search, a cell at a time, or draw a maze on which a claim about searches holds.

mod claim;
mod drill;
pub(crate) mod grading;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(crate) use claim::Claim;
pub(crate) use drill::{Drill, Part};

use crate::{
    format::{self, share::Shared},
    maze::{Level, Size},
};

/// On a larger maze a cell is too small for a finger, and the work too long for a person.
const LARGEST: Size = Size::new(40, 40);

/// Its level's title and hint are its name and its instructions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub level: Level,
    pub task: Task,
}

/// It is written as `bfs hidden rdlu`, or as `bfs.cost >= 2 * dijkstra.cost`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Be(Part),
    Make(Claim),
}

impl Exercise {
    /// # Errors
    /// If the maze is too large.
    pub(crate) fn new(level: Level, task: Task) -> Result<Self, String> {
        let size = level.maze.size();
        if size.rows > LARGEST.rows || size.cols > LARGEST.cols {
            return Err(format!(
                "{size} is too large for an exercise, which has at most {LARGEST} cells"
            ));
        }
        Ok(Self { level, task })
    }

    /// From a share code's parts.
    ///
    /// # Errors
    /// If the task is not understood, or as [`Self::new`].
    pub(crate) fn read(level: Level, task: &str) -> Result<Self, String> {
        Self::new(level, task.parse()?)
    }

    /// What progress knows it by, wherever it is met. Its words may change and keep this.
    pub(crate) fn id(&self) -> String {
        let (task, mud, grid) = (self.task, self.level.header.mud, format::grid_text(&self.level));
        format!("{:08x}", format::checksum(format!("{task}\n{mud}\n{grid}").as_bytes()))
    }

    pub(crate) fn claim(&self) -> Option<Claim> {
        if let Task::Make(claim) = self.task { Some(claim) } else { None }
    }

    pub(crate) fn title(&self) -> &str {
        self.level.header.title.as_deref().unwrap_or("Be the search")
    }

    pub(crate) fn shared(&self) -> Shared {
        Shared::Exercise { level: self.level.clone(), task: self.task.to_string() }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Be(part) => part.fmt(f),
            Self::Make(claim) => claim.fmt(f),
        }
    }
}

impl FromStr for Task {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains('.') { text.parse().map(Self::Make) } else { text.parse().map(Self::Be) }
    }
}
