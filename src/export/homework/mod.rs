//! Mazes that make a point, a different one for each student, with their sheets and their key.

mod class_list;
mod key;
mod pages;
mod point;
mod roster;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

pub(crate) use point::Wish;
pub(crate) use roster::Roster;
use roster::Student;

use crate::{
    format,
    maze::{Header, Level},
    search::{Algorithm, Problem, StepTable, Stop, Terrain},
};

/// A longer table is no work for a pencil.
const MOST_STEPS: usize = 200;
/// Inside its border, a maze has a cell half a side from the start, and the hostage is at least two
/// thirds as far. So past this side, the route alone overfills the table.
const LONGEST_SIDE: usize = 3 * MOST_STEPS + 2;

/// What every student is asked to do.
pub(crate) struct Assignment {
    pub wish: Wish,
    pub algorithms: Vec<&'static Algorithm>,
    pub stop: Stop,
}

/// One student's maze, and its answers.
struct Paper {
    student: String,
    /// Of the maze's file.
    file: String,
    level: Level,
    /// One for each search.
    answers: Vec<Answers>,
}

struct Answers {
    algorithm: &'static Algorithm,
    table: StepTable,
    steps: usize,
    cost: u64,
    visited: usize,
    expanded: u64,
    route: String,
}

impl Assignment {
    /// The name and text of every file: the mazes, the sheets to print, and the key.
    ///
    /// # Errors
    /// If too few mazes grant the wish, or a search takes too many steps on one.
    pub(crate) fn files(&self, roster: &Roster) -> Result<Vec<(String, String)>, String> {
        self.check_length()?;
        let mut given = FxHashSet::default();
        let mut papers = Vec::new();
        for (Student { name: student, stream }, stem) in roster.students() {
            let maze = self
                .wish
                .find(*stream, |maze| given.insert(format::grid_text(&maze.clone().into())))?;
            let level =
                Level { header: Header { title: Some(student.into()), ..Header::default() }, maze };
            let answers = self
                .algorithms
                .iter()
                .map(|it| self.answers(it, &level))
                .collect::<Result<_, _>>()?;
            papers.push(Paper {
                student: student.into(),
                file: format!("mazes/{stem}.maze"),
                level,
                answers,
            });
        }
        let mut files: Vec<_> =
            papers.iter().map(|it| (it.file.clone(), format::to_text(&it.level))).collect();
        files.extend([
            ("sheets.html".into(), pages::sheets(self, &papers)),
            ("key.html".into(), pages::key(self, &papers)),
            ("key.csv".into(), key::csv(&papers)),
        ]);
        Ok(files)
    }

    /// Refuses what no maze could satisfy, before any is made.
    fn check_length(&self) -> Result<(), String> {
        let Wish { size, least_steps, .. } = self.wish;
        let limit = format!("a step table has at most {MOST_STEPS} steps");
        if usize::from(size.rows.max(size.cols)) > LONGEST_SIDE {
            Err(format!("{limit}, and a maze of {size} needs more; try a smaller --size"))
        } else if least_steps as usize > MOST_STEPS {
            Err(format!("{limit}; try a smaller --min-steps"))
        } else {
            Ok(())
        }
    }

    fn answers(&self, algorithm: &'static Algorithm, level: &Level) -> Result<Answers, String> {
        let terrain = Terrain::first_seen(level);
        let problem = Problem {
            stop: self.stop,
            ..Problem::new(&terrain, level.maze.rescuer, self.wish.order)
        };
        let table = StepTable::of(algorithm, &problem, MOST_STEPS)
            .map_err(|why| format!("{why}; try a smaller --size"))?;
        let answer = algorithm.solve(&problem);
        let route = answer.route.ok_or("a maze has no route")?;
        let cells: Vec<_> = route.cells().iter().map(ToString::to_string).collect();
        Ok(Answers {
            algorithm,
            table,
            steps: route.steps(),
            cost: terrain.cost_of(&route),
            visited: answer.visited,
            expanded: answer.expanded,
            route: cells.join(" "),
        })
    }
}
