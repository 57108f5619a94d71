//! Homework for a class: a different maze for each student, sheets to print, and the answer key.
//!
//! A student's maze follows from the seed and the name, so a teacher can make the same files again.

mod class_list;
mod error;
mod pages;
mod requirements;
mod roster;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use error::HomeworkError;
pub(crate) use requirements::MazeRequirements;
pub(crate) use roster::ClassRoster;

use crate::format;
use crate::maze::{Level, Maze};
use crate::search::{Algorithm, SearchProblem, StepTable, StopRule, Terrain};

/// A longer step table is too much to fill in by hand.
const MOST_STEPS: usize = 200;
/// Inside its border, a maze has a cell half a side from the start, and the hostage is at least two
/// thirds as far. So past this side, the route alone overfills the table.
const LONGEST_SIDE: usize = 3 * MOST_STEPS + 2;

/// What every student is asked to do.
pub(crate) struct HomeworkAssignment {
    pub requirements: MazeRequirements,
    pub algorithms: Vec<&'static Algorithm>,
    pub stop: StopRule,
}

/// One student's maze, and its answers.
struct StudentPaper<'a> {
    student: &'a roster::Student,
    level: Level,
    /// One for each search.
    answers: Vec<SearchAnswers>,
}

/// What one search does on one maze.
struct SearchAnswers {
    algorithm: &'static Algorithm,
    table: StepTable,
    steps: usize,
    cost: u64,
    visited: usize,
    expanded: u64,
    route: String,
}

impl HomeworkAssignment {
    /// The name and text of every file: the mazes, the sheets to print, and the key.
    pub(crate) fn files(
        &self,
        roster: &ClassRoster,
    ) -> Result<Vec<(String, String)>, HomeworkError> {
        // What no maze could satisfy is refused before any is made.
        let MazeRequirements { size, least_steps, .. } = self.requirements;
        if usize::from(size.rows.max(size.cols)) > LONGEST_SIDE {
            return Err(HomeworkError::MazeTooLarge(size));
        } else if least_steps as usize > MOST_STEPS {
            return Err(HomeworkError::TooManyStepsRequired);
        }
        let (mut given, mut papers, mut files) = (FxHashSet::default(), Vec::new(), Vec::new());
        for student in &roster.students {
            let is_new = |maze: &Maze| given.insert(format::grid_text(&maze.clone().into()));
            let mut level = Level::from(self.requirements.find_maze(student.stream, is_new)?);
            level.header.title = Some(student.name.clone());
            let answers = self.algorithms.iter().map(|it| self.answers(it, &level));
            let answers = answers.collect::<Result<_, _>>()?;
            files.push((student.file.clone(), format::to_text(&level)));
            papers.push(StudentPaper { student, level, answers });
        }
        files.extend([
            ("sheets.html".into(), pages::html(self, &papers, false)),
            ("key.html".into(), pages::html(self, &papers, true)),
            ("key.csv".into(), pages::csv(&papers)),
        ]);
        Ok(files)
    }

    fn answers(
        &self,
        algorithm: &'static Algorithm,
        level: &Level,
    ) -> Result<SearchAnswers, HomeworkError> {
        let terrain = Terrain::from_level(level);
        let mut problem = SearchProblem::new(&terrain, level.maze.rescuer, self.requirements.order);
        problem.stop = self.stop;
        let table = StepTable::new(algorithm, &problem, MOST_STEPS)?;
        let answer = algorithm.solve(&problem);
        let route = answer.route.ok_or(HomeworkError::NoRoute)?;
        let (steps, cost) = (route.steps(), terrain.route_cost(&route));
        let (visited, expanded) = (answer.visited, answer.expanded);
        let route = route.cells().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        Ok(SearchAnswers { algorithm, table, steps, cost, visited, expanded, route })
    }
}
