//! Homework for a class: a different maze or graph for each student, sheets to print, and the answer key.
//!
//! A student's maze follows from the seed and the name, so a teacher can make the same files again.

mod class_list;
mod error;
mod pages;
mod requirements;
mod roster;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use error::HomeworkError;
pub(crate) use requirements::MazeRequirements;
pub(crate) use roster::ClassRoster;

use crate::format;
use crate::graph::{Cost, MazeOrGraph};
use crate::maze::{Level, Maze};
use crate::search::{Algorithm, SearchRules, SearchSpace, StepTable, StopRule};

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
    file: String,
    subject: MazeOrGraph,
    /// One for each search.
    answers: Vec<SearchAnswers>,
}

/// What one search does on one maze.
struct SearchAnswers {
    algorithm: &'static Algorithm,
    instructions: String,
    table: StepTable,
    steps: usize,
    cost: Cost,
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
            let mut subject = self.find_subject(student.stream, &mut given)?;
            *subject.title_mut() = Some(student.name.clone());
            let answers = self.algorithms.iter().map(|it| self.answers(it, &subject));
            let answers = answers.collect::<Result<_, _>>()?;
            let (file, text) = match &subject {
                MazeOrGraph::Maze(level) => {
                    (format!("mazes/{}.maze", student.stem), format::to_text(level))
                }
                MazeOrGraph::Graph(graph) => {
                    (format!("graphs/{}.dot", student.stem), format::graph::to_dot(graph))
                }
            };
            files.push((file.clone(), text));
            papers.push(StudentPaper { student, file, subject, answers });
        }
        files.extend([
            ("sheets.html".into(), pages::html(self, &papers, false)),
            ("key.html".into(), pages::html(self, &papers, true)),
            ("key.csv".into(), pages::csv(&papers)),
        ]);
        Ok(files)
    }

    /// `given` has the text of each that another student has.
    fn find_subject(
        &self,
        stream: u32,
        given: &mut FxHashSet<String>,
    ) -> Result<MazeOrGraph, HomeworkError> {
        if let Some(nodes) = self.requirements.nodes {
            let is_new = |graph: &_| given.insert(format::graph::to_dot(graph));
            return Ok(self.requirements.find_graph(nodes, stream, is_new)?.into());
        }
        let is_new = |maze: &Maze| given.insert(format::grid_text(&maze.clone().into()));
        Ok(Level::from(self.requirements.find_maze(stream, is_new)?).into())
    }

    fn answers(
        &self,
        algorithm: &'static Algorithm,
        subject: &MazeOrGraph,
    ) -> Result<SearchAnswers, HomeworkError> {
        // To stop sooner happens to be right in a maze, but it is wrong on a graph, so no sheet teaches it.
        let stop = if algorithm.frontier.uses_cost() { StopRule::Taken } else { self.stop };
        let rules = SearchRules { stop, ..self.requirements.rules() };
        let space = Arc::new(SearchSpace::new(subject, rules));
        let table = StepTable::new(algorithm, &space, MOST_STEPS)?;
        let answer = algorithm.search(&space);
        let route = answer.route.ok_or(HomeworkError::NoRoute)?;
        let (steps, cost) = (route.steps(), space.route_cost(route.places()));
        let (visited, expanded) = (answer.visited, answer.expanded);
        let route = route.places().iter().map(|&it| space.name(it)).collect::<Vec<_>>().join(" ");
        let instructions = algorithm.table_instructions(&space);
        Ok(SearchAnswers { algorithm, instructions, table, steps, cost, visited, expanded, route })
    }
}
