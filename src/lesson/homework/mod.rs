//! Homework that marks itself. A student picks the nodes of each search on their own maze or graph,
//! with no help, and hands in a code. Marking plays the picks again.

mod attempt;
mod hand_in;
mod marking;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub(crate) use attempt::{HomeworkAttempt, PickedSearch};
pub(crate) use hand_in::{FoundCode, HandInCode};

use super::{ExerciseError, subject};
use crate::format::{self, share::SharedContent};
use crate::graph::MazeOrGraph;
use crate::search::{Algorithm, FrontierKind, SearchOrder, SearchRules, SearchSpace, StopRule};
use crate::words::{self, sentences};

/// One student's homework. Its maze or graph has the student's name for a title.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Homework {
    pub subject: MazeOrGraph,
    pub task: HomeworkTask,
}

/// What the whole class does, written as `rdlu marked bfs dfs`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HomeworkTask {
    /// At least one, each from [`Algorithm::REFEREED`], and none twice.
    pub algorithms: Vec<&'static Algorithm>,
    pub order: SearchOrder,
    pub stop: StopRule,
}

impl Homework {
    /// Refuses what cannot be done on a screen.
    pub(crate) fn new(subject: MazeOrGraph, task: HomeworkTask) -> Result<Self, ExerciseError> {
        subject::check_size(&subject)?;
        subject::check_order(&subject, task.order)?;
        Ok(Self { subject, task })
    }

    /// Builds it from the parts of a share code.
    pub(crate) fn from_task_text(subject: MazeOrGraph, task: &str) -> Result<Self, ExerciseError> {
        Self::new(subject, task.parse()?)
    }

    pub(crate) fn to_shared(&self) -> SharedContent {
        SharedContent::Homework { subject: self.subject.clone(), task: self.task.to_string() }
    }

    /// It also names the student's files, so it is the same in every language.
    pub(crate) fn student(&self) -> &str {
        self.subject.title().unwrap_or("Homework")
    }

    /// Tells whose homework a hand-in code is for. Codes outlast releases, so it must never change.
    pub(crate) fn id(&self) -> u32 {
        let (student, fingerprint) =
            (self.subject.title().unwrap_or_default(), subject::fingerprint(&self.subject));
        format::checksum(format!("{student}\n{}\n{fingerprint}", self.task).as_bytes())
    }

    /// What to do on the screen, and all the rules that decide the picks.
    pub(crate) fn instructions(&self, algorithm: &Algorithm, space: &SearchSpace) -> [String; 2] {
        let pick = if algorithm.frontier == FrontierKind::Path {
            t!("homework-pick-pushed", subject = space.subject_kind())
        } else {
            t!("homework-pick-taken", subject = space.subject_kind())
        };
        let order = t!("homework-neighbour-order", order = space.describe_order());
        let mud =
            self.subject.level().filter(|it| it.maze.has_mud() && algorithm.frontier.uses_cost());
        let mud = mud.map(|it| t!("homework-mud-cost", mud = it.header.mud.to_string()));
        let steps = algorithm.table_instructions(space);
        [pick, sentences([order].into_iter().chain(mud).chain([steps]))]
    }
}

impl HomeworkTask {
    pub(crate) fn space(&self, algorithm: &Algorithm, subject: &MazeOrGraph) -> SearchSpace {
        // To stop sooner happens to be right in a maze, but it is wrong on a graph, so no homework teaches it.
        let stop = if algorithm.frontier.uses_cost() { StopRule::Taken } else { self.stop };
        SearchSpace::new(subject, SearchRules { order: self.order, stop, ..SearchRules::default() })
    }
}

impl fmt::Display for HomeworkTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.order, self.stop)?;
        self.algorithms.iter().try_for_each(|it| write!(f, " {}", it.name))
    }
}

impl FromStr for HomeworkTask {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        let parse = || {
            let mut words = text.split_whitespace();
            let (order, stop) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let mut algorithms = Vec::new();
            for word in words {
                let algorithm =
                    words::choose_by_name(&Algorithm::REFEREED, |it| it.name, word).ok();
                algorithms.push(algorithm.filter(|it| !algorithms.contains(it))?);
            }
            (!algorithms.is_empty()).then_some(Self { algorithms, order, stop })
        };
        parse().ok_or(ExerciseError::MalformedHomework)
    }
}
