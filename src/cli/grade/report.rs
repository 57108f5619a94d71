//! What `grade` tells a student in the terminal.

use std::io::{self, Write};
use std::path::Path;

use crate::format;
use crate::graph::{MazeOrGraph, NodeId};
use crate::lesson::Marks;
use crate::lesson::grading::{CaseResult, ProgramGrade, TestSuite};
use crate::maze::{Cell, Level, Size};
use crate::search::{Estimate, ListedNode};
use crate::words::printable;

/// The largest maze that is drawn.
const MAX_DRAWN_SIZE: Size = Size::new(25, 25);

pub(super) struct GradeReport<'a> {
    pub suite: &'a TestSuite,
    pub grade: &'a ProgramGrade<'a>,
    pub marks: &'a Marks,
    /// The folder of `--keep`.
    pub kept: Option<&'a Path>,
}

impl GradeReport<'_> {
    /// The files of `--keep`: the maze or graph, the program's input, and its output.
    pub(super) fn kept_files(subject: &MazeOrGraph) -> [&'static str; 3] {
        let first = if subject.graph().is_some() { "graded.dot" } else { "graded.maze" };
        [first, "graded.in", "graded.trace"]
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(((index, run), (part, fault))) =
            self.grade.first_failure().zip(self.marks.first_fault())
        else {
            return self.write_pass(out);
        };
        let (searches, subject) = (self.suite.rules.searches(), self.suite.subject_kind());
        let all = self.suite.cases.len();
        let heading = if self.suite.seed.is_some() {
            t!(
                "cli-grade-illegal-on-case",
                searches = searches,
                subject = subject,
                number = index + 1,
                all = all,
                title = part.name
            )
        } else {
            t!("cli-grade-illegal", searches = searches)
        };
        writeln!(out, "{heading}\n")?;
        run.case.subject.level().map_or(Ok(()), |level| draw(run, level, out))?;
        fault.sentences.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        if let Some(seed) = self.suite.seed {
            let (score, seed) = (self.marks.score(), seed.to_string());
            let line =
                t!("cli-grade-score", subject = subject, score = score, all = all, seed = seed);
            writeln!(out, "\n{line}")?;
        }
        let Some(folder) = self.kept.filter(|_| !run.trace.nodes.is_empty()) else { return Ok(()) };
        let [maze, _, trace] = Self::kept_files(&run.case.subject)
            .map(|file| printable(&folder.join(file).display().to_string()));
        let estimate =
            Some(run.search.space.rules().estimate).filter(|&it| it != Estimate::default());
        let estimate = estimate.map(|it| format!(" --estimate \"{it}\"")).unwrap_or_default();
        let name = run.search.algorithm.name;
        let command = format!("maze-rescue compare {maze} --trace {trace} --as {name}{estimate}");
        writeln!(out, "\n{}", t!("cli-grade-watch", command = command))
    }

    fn write_pass(&self, out: &mut dyn Write) -> io::Result<()> {
        let (searches, results) = (self.suite.rules.searches(), &self.grade.results);
        let answered = results.iter().filter(|it| !it.trace.answers.is_empty()).count();
        let mut lines = Vec::new();
        if let Some(seed) = self.suite.seed {
            lines.push(t!(
                "cli-grade-legal-on-all",
                searches = searches,
                subject = self.suite.subject_kind(),
                all = results.len(),
                seed = seed.to_string()
            ));
            lines.push(match results.len() - answered {
                0 => t!("cli-grade-answers-right"),
                silent => t!("cli-grade-unanswered", cases = silent),
            });
            let first = &results[0];
            if first.search.algorithm.frontier.uses_cost() && first.case.subject.level().is_some() {
                lines.push(t!("cli-grade-try-graphs"));
            }
        } else {
            lines.push(t!("cli-grade-legal", searches = searches));
            lines.extend((answered > 0).then(|| t!("cli-grade-answer-right")));
        }
        writeln!(out, "{}", lines.join("\n"))
    }
}

/// The maze, and beside it the steps up to the wrong one.
fn draw(run: &CaseResult, level: &Level, out: &mut dyn Write) -> io::Result<()> {
    let (size, fault) = (level.maze.size(), run.search_mistake());
    if size.rows > MAX_DRAWN_SIZE.rows || size.cols > MAX_DRAWN_SIZE.cols {
        return Ok(());
    }
    let taken = fault.map_or(&[][..], |fault| &run.trace.nodes[..fault.step - 1]);
    let ruler = |width: usize| {
        (0..size.cols).map(|col| format!("{col:>width$}")).collect::<Vec<_>>().concat()
    };
    let beside =
        |steps: String| if fault.is_some() { format!("    {steps}") } else { String::new() };
    writeln!(out, "  {}{}", ruler(3), beside(ruler(4)))?;
    for (row, letters) in (0..).zip(format::grid_text(level).lines()) {
        let step = |(col, letter): (u16, char)| {
            let listed = ListedNode::from_cell(&run.search.space, Cell::new(row, col).into());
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
        writeln!(out, "\n{}", t!("cli-grade-drawing-key"))?;
    }
    writeln!(out)
}
