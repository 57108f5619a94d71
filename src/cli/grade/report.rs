//! What `grade` says, to a student or to a script.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::cli::output::NodeJson;
use crate::format::{self, ListedNodes};
use crate::graph::{MazeOrGraph, NodeId};
use crate::lesson::grading::TraceMistake;
use crate::maze::{Cell, Level, Size};
use crate::search::{Algorithm, ListedNode, SearchSpace};
use crate::words::{count, printable};

/// The files of `--keep`: the maze or graph, the program's input, and its output.
pub(super) fn kept_files(subject: &MazeOrGraph) -> [&'static str; 3] {
    [
        if subject.graph().is_some() { "graded.dot" } else { "graded.maze" },
        "graded.in",
        "graded.trace",
    ]
}

/// The largest maze that is drawn.
const MAX_DRAWN_SIZE: Size = Size::new(25, 25);

pub(super) struct GradeReport {
    algorithm: &'static Algorithm,
    /// How many built-in mazes there are, if those are tried.
    built_in: Option<usize>,
    passed: usize,
    failure: Option<GradedRun>,
}

/// The outcome on one maze or graph. It has failed if it has a mistake or trouble.
pub(super) struct GradedRun {
    pub subject: MazeOrGraph,
    pub space: Arc<SearchSpace>,
    pub list: ListedNodes,
    pub mistake: Option<Box<TraceMistake>>,
    pub trouble: Option<String>,
}

#[derive(Serialize)]
pub(super) struct GradeJson<'a> {
    legal: bool,
    step: Option<usize>,
    looks_like: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Vec<NodeJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<String>,
}

impl GradeReport {
    pub(super) fn new(algorithm: &'static Algorithm, built_in: Option<usize>) -> Self {
        Self { algorithm, built_in, passed: 0, failure: None }
    }

    /// Takes the outcome on one maze, and says whether it passed.
    pub(super) fn add(&mut self, run: GradedRun) -> bool {
        if run.mistake.is_some() || run.trouble.is_some() {
            self.failure = Some(run);
        } else {
            self.passed += 1;
        }
        self.is_legal()
    }

    pub(super) fn is_legal(&self) -> bool {
        self.failure.is_none()
    }

    pub(super) fn json(&self) -> GradeJson<'_> {
        let failure = self.failure.as_ref();
        let mistake = failure.and_then(|it| it.mistake.as_ref());
        GradeJson {
            legal: self.is_legal(),
            step: mistake.map(|it| it.fault.step),
            looks_like: mistake.and_then(|it| it.looks_like).map(|it| it.name),
            expected: failure.zip(mistake).map(|(run, it)| {
                it.fault.legal.iter().map(|&node| NodeJson::new(&run.space, node)).collect()
            }),
            message: failure.map(|it| it.sentences().join(" ")),
            maze: failure
                .filter(|_| self.built_in.is_some())
                .and_then(|it| it.subject.level())
                .map(format::to_text),
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write, kept: Option<&Path>) -> io::Result<()> {
        let name = self.algorithm.name;
        let Some(failure) = &self.failure else {
            return match self.built_in {
                Some(all) => {
                    writeln!(out, "Legal as {name} on all {}.", count(all, "built-in maze"))
                }
                None => writeln!(out, "Legal as {name}."),
            };
        };
        write!(out, "Not legal as {name}")?;
        if let (Some(all), Some(title)) = (self.built_in, failure.subject.title()) {
            write!(out, " on built-in maze {} of {all}, \"{title}\"", self.passed + 1)?;
        }
        writeln!(out, ".\n")?;
        failure.subject.level().map_or(Ok(()), |level| failure.draw(level, out))?;
        failure.sentences().iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        let Some(folder) = kept else { return Ok(()) };
        let [maze, _, trace] = kept_files(&failure.subject)
            .map(|file| printable(&folder.join(file).display().to_string()));
        writeln!(out, "\nTo watch it: maze-rescue compare {maze} --trace {trace} --as {name}")
    }
}

impl GradedRun {
    /// The mistake, unless it is only that a broken run printed too little.
    fn wrong_cell(&self) -> Option<&TraceMistake> {
        self.mistake.as_deref().filter(|it| it.fault.given.is_some() || self.trouble.is_none())
    }

    fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.trouble.clone());
        if let Some(TraceMistake { fault, advice, .. }) = self.wrong_cell() {
            let line = self.list.lines.get(fault.step - 1).map(|line| format!(", on line {line}"));
            sentences.push(format!(
                "Step {}{}: {}",
                fault.step,
                line.unwrap_or_default(),
                fault.message
            ));
            sentences.extend(advice.clone());
        }
        sentences
    }

    /// The maze, and beside it the steps up to the wrong one.
    fn draw(&self, level: &Level, out: &mut dyn Write) -> io::Result<()> {
        let (size, fault) = (level.maze.size(), self.wrong_cell().map(|it| &it.fault));
        if size.rows > MAX_DRAWN_SIZE.rows || size.cols > MAX_DRAWN_SIZE.cols {
            return Ok(());
        }
        let taken = fault.map_or(&[][..], |fault| &self.list.nodes[..fault.step - 1]);
        let ruler = |width: usize| {
            (0..size.cols).map(|col| format!("{col:>width$}")).collect::<Vec<_>>().concat()
        };
        let beside =
            |steps: String| if fault.is_some() { format!("    {steps}") } else { String::new() };
        writeln!(out, "  {}{}", ruler(3), beside(ruler(4)))?;
        for (row, letters) in (0..).zip(format::grid_text(level).lines()) {
            let step = |(col, letter): (u16, char)| {
                let listed = ListedNode::from_cell(&self.space, Cell::new(row, col).into());
                let is_legal = |&node: &NodeId| listed.node() == Some(node);
                let sign = match taken.iter().position(|&it| it == listed) {
                    _ if fault.is_some_and(|it| it.given == Some(listed)) => "X".into(),
                    _ if fault.is_some_and(|it| it.legal.iter().any(is_legal)) => "?".into(),
                    Some(index) => (index + 1).to_string(),
                    None => letter.to_string(),
                };
                format!("{sign:>4}")
            };
            let tiles: Vec<_> = letters.chars().map(|letter| format!("{letter:>3}")).collect();
            let steps = (0..).zip(letters.chars()).map(step).collect();
            writeln!(out, "{row:>2}{}{}", tiles.concat(), beside(steps))?;
        }
        if fault.is_some() {
            writeln!(out, "\nOn the right are your steps: X is the wrong one, and ? was legal.")?;
        }
        writeln!(out)
    }
}
