//! `grade`: judges someone else's search, from its trace or by running it.

mod program;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use program::StudentProgram;
use report::{GradeReport, GradedRun};

use super::input::{self, MazeReadArgs};
use super::trace::{self, refereed_parser};
use super::{BoxedError, CommandError, CommandResult, output};
use crate::files::{self, OutputWriter, WriteError};
use crate::format::{self, TraceText};
use crate::graph::MazeOrGraph;
use crate::lesson::grading::{self, GradingCase};
use crate::search::Algorithm;
use crate::words::count;

const EXAMPLES: &str = "\
A trace has a line `row col` for each cell as it leaves the frontier, or for dfs as it is entered.
COMMAND prints one. It is given `rows cols`, the grid (0 floor, 1 wall, 2 hostage), the start's
`row col`, and a second grid of what each cell costs to enter.

On a graph, each line of the trace is a node's name. COMMAND is given `nodes edges`, a line
`from to weight` for each way along an edge, `start goal`, and a line `name estimate` for each node.

Examples:
  maze-rescue grade --as bfs -- python3 bfs.py
  maze-rescue grade level.maze --as dijkstra -- ./a.out
  maze-rescue grade level.maze --as dfs --trace out.txt --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("work").args(["trace", "command"]).required(true))]
pub(crate) struct Args {
    /// A maze or a graph in any format, or a share code [default: built-in mazes, smallest first]
    file: Option<PathBuf>,
    /// The search that it should be
    #[arg(long = "as", value_name = "SEARCH", ignore_case = true, value_parser = refereed_parser())]
    algorithm: &'static Algorithm,
    /// A file with the trace; - is standard input
    #[arg(long, value_name = "FILE", requires = "file")]
    trace: Option<PathBuf>,
    /// Print one object: `legal`, `step` and `looks_like`
    #[arg(long)]
    json: bool,
    /// End COMMAND after this long on one maze
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// Write the last maze that COMMAND ran on, its input and its trace to this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "trace")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    writer: OutputWriter,
    /// The program and its arguments, which no shell sees
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    maze: MazeReadArgs,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    input::refuse_two_stdins(args.file.as_deref(), args.trace.as_deref())?;
    let subjects: Vec<MazeOrGraph> = match &args.file {
        Some(file) => vec![args.maze.read_subject(Some(file))?],
        None if args.maze.start.is_some() || args.maze.goal.is_some() => {
            return Err(CommandError::EndsWithoutFile.into());
        }
        None => grading::built_in_mazes().map(MazeOrGraph::from).collect(),
    };
    if let Some((folder, first)) = args.keep.as_ref().zip(subjects.first()) {
        kept_files(folder, first)
            .try_for_each(|(_, name)| args.writer.check_in_folder(&folder.join(name)))?;
    }
    let mut report =
        GradeReport::new(args.algorithm, args.file.is_none().then_some(subjects.len()));
    for subject in subjects {
        let test = GradingCase::new(&subject, args.algorithm);
        let (text, trouble) = match &args.trace {
            Some(file) => (trace::read(file)?, None),
            None => run_program(args, &test, &subject)?,
        };
        if trouble.is_none() {
            text.require_nodes(subject.graph().map(AsRef::as_ref))?;
        }
        let list = text.scan(&test.space);
        let mistake = test.grade(&list.nodes).err();
        if !report.add(GradedRun { subject, space: test.space, list, mistake, trouble }) {
            break;
        }
    }
    if args.json {
        output::print_json(&report.json())?;
    } else {
        output::print(|out| report.write(out, args.keep.as_deref()))?;
    }
    Ok(if report.is_legal() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// What it printed, and what went wrong with the run itself.
fn run_program(
    args: &Args,
    test: &GradingCase,
    subject: &MazeOrGraph,
) -> Result<(TraceText, Option<String>), BoxedError> {
    let (input, name) = (test.program_input(), args.command[0].display().to_string());
    let program = StudentProgram {
        command: &args.command,
        time: Duration::from_secs(args.timeout),
        max_bytes: (1 << 20) + 16 * input.len(),
    };
    let run = program.run(&input).map_err(|why| CommandError::CannotRun(name.clone(), why))?;
    if !run.errors.is_empty() {
        let on = subject.title().map(|it| format!(", on \"{it}\"")).unwrap_or_default();
        output::say(format_args!("The standard error of {name}{on}:"));
        run.errors.lines().for_each(|line| output::say(format_args!("  {line}")));
    }
    if let Some(folder) = &args.keep {
        keep(folder, subject, &input, &run.output)?;
    }
    if !run.read_its_input {
        let what = if subject.graph().is_some() { "graph" } else { "maze" };
        let lines = count(input.lines().count(), "line");
        output::warn(format_args!(
            "{name} never read its standard input, which held the {what} in {lines}"
        ));
    }
    let text = TraceText::new(format!("the output of {name}"), &run.output);
    Ok((text, run.trouble.map(|trouble| format!("{name} {trouble}."))))
}

/// The files of `--keep`. The maze may have been read from there, and is then left as it is.
fn kept_files(folder: &Path, subject: &MazeOrGraph) -> impl Iterator<Item = (usize, &'static str)> {
    report::kept_files(subject)
        .into_iter()
        .enumerate()
        .filter(|(_, name)| !files::was_read(&folder.join(name)))
}

/// Each maze's files take the place of the last one's.
fn keep(folder: &Path, subject: &MazeOrGraph, input: &str, trace: &[u8]) -> Result<(), WriteError> {
    let maze = match subject {
        MazeOrGraph::Maze(level) => format::to_text(level),
        MazeOrGraph::Graph(graph) => format::graph::to_dot(graph),
    };
    let contents = [maze.as_bytes(), input.as_bytes(), trace];
    let files: Vec<_> =
        kept_files(folder, subject).map(|(index, name)| (name, contents[index])).collect();
    OutputWriter::REPLACING.write_into(folder, &files)
}
