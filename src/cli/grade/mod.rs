//! `grade`: judges someone else's search, marks a class's programs, or marks its homework.

mod class;
mod homework;
mod json;
mod marks_folder;
mod pipes;
mod program;
mod report;
mod single;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::ArgGroup;

use super::input::{self, MazeReadArgs};
use super::trace::refereed_parser;
use super::{BoxedError, CommandError, CommandResult};
use crate::files::OutputWriter;
use crate::lesson::grading::{GradingCase, GradingRules, SuiteOptions, TestSuite};
use crate::search::{Algorithm, Estimate, SearchOrder};

const EXAMPLES: &str = "\
A trace has a line `row col` for each cell as it leaves the frontier, or for dfs as it is entered.
An answer is a line `steps N`, `cost N`, `route R,C R,C ...` or `no route`.
COMMAND prints both. It is given `rows cols`, the grid (0 floor, 1 wall, 2 hostage), the start's
`row col`, and a second grid of what each cell costs to enter.

On a graph, a node's name takes the place of a cell. COMMAND is given `nodes edges`, a line
`from to weight` for each way along an edge, `start goal`, and a line `name estimate` for each node.

Examples:
  maze-rescue grade --as bfs --answer -- python3 bfs.py
  maze-rescue grade --as dijkstra --graphs --answer -- ./a.out
  maze-rescue grade level.maze --as dfs,stack --trace out.txt --json
  maze-rescue grade --as bfs --class submissions --out marks -- python3 {}
  maze-rescue grade --homework week-3 --codes codes.txt --out marks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("work").args(["trace", "command", "homework"]).required(true))]
#[command(group = ArgGroup::new("students").args(["class", "homework"]).requires("out"))]
pub(crate) struct Args {
    /// A maze or a graph in any format, or a share code [default: built-in mazes, and then fresh ones]
    file: Option<PathBuf>,
    /// A file with the trace; - is standard input
    #[arg(long, value_name = "FILE", requires = "file")]
    trace: Option<PathBuf>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// End COMMAND after this long on one maze
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// Write the first maze that COMMAND fails on, or else the last, with its input and trace
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["trace", "students"])]
    keep: Option<PathBuf>,
    #[command(flatten)]
    writer: OutputWriter,
    /// The program and its arguments, which no shell sees
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    marks: MarksArgs,
    #[command(flatten)]
    maze: MazeReadArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What is asked for")]
#[group(id = "task", multiple = true)]
struct TaskArgs {
    /// The search that it should be; of several, any will do
    #[arg(long = "as", value_name = "SEARCH", value_delimiter = ',')]
    #[arg(required_unless_present = "homework", ignore_case = true, value_parser = refereed_parser())]
    algorithms: Vec<&'static Algorithm>,
    /// Fail a search that prints no answer
    #[arg(long)]
    answer: bool,
    /// Require this order of neighbours, such as rdlu or on a graph name, and ties as `solve` breaks them
    #[arg(long)]
    order: Option<SearchOrder>,
    /// The estimate of astar and greedy, such as euclidean; of several, any will do [default: manhattan]
    #[arg(long, value_delimiter = ',')]
    estimate: Vec<Estimate>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "With no FILE")]
#[group(id = "suite", multiple = true, conflicts_with = "file")]
struct SuiteArgs {
    /// The same seed gives the same fresh mazes [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run COMMAND on weighted graphs in place of mazes
    #[arg(long)]
    graphs: bool,
    /// Leave out the large maze, on which a slow program runs out of time
    #[arg(long)]
    skip_large: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Marks")]
struct MarksArgs {
    /// Mark each file or folder in here as a student's; in COMMAND, {} is its path
    #[arg(long, value_name = "FOLDER", conflicts_with = "trace")]
    class: Option<PathBuf>,
    /// How many students' programs run at a time [default: one for each processor]
    #[arg(long, value_name = "N", requires = "class")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Mark the homework that `generate --students` wrote to this folder
    #[arg(long, value_name = "FOLDER", requires = "codes")]
    #[arg(conflicts_with_all = ["file", "task", "suite"])]
    homework: Option<PathBuf>,
    /// The hand-in codes: any text that has them, or a folder or ZIP of such files
    #[arg(long, value_name = "FILE", requires = "homework")]
    codes: Option<PathBuf>,
    /// The folder for marks.csv, a page for each student and one for the class
    #[arg(long, value_name = "FOLDER", requires = "students")]
    out: Option<PathBuf>,
    /// Write one submission's marks as Gradescope's results.json
    #[arg(long, value_name = "FILE", conflicts_with = "students")]
    gradescope: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let is_faultless = match &args.marks {
        MarksArgs { homework: Some(folder), codes: Some(codes), out: Some(out), .. } => {
            homework::mark(args, folder, codes, out)?
        }
        MarksArgs { class: Some(folder), out: Some(out), .. } => {
            class::mark(args, &args.suite_for_programs()?, folder, out)?
        }
        _ if args.trace.is_some() => single::grade(args, &args.test_suite()?)?,
        _ => single::grade(args, &args.suite_for_programs()?)?,
    };
    Ok(if is_faultless { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn suite_for_programs(&self) -> Result<TestSuite, BoxedError> {
        let suite = self.test_suite()?;
        let fits = suite.cases.iter().all(GradingCase::fits_program_input);
        if fits { Ok(suite) } else { Err(CommandError::OwnTilesForProgram.into()) }
    }

    fn test_suite(&self) -> Result<TestSuite, BoxedError> {
        input::refuse_two_stdins(self.file.as_deref(), self.trace.as_deref())?;
        let TaskArgs { algorithms, answer, order, estimate } = &self.task;
        let rules = GradingRules {
            algorithms: algorithms.clone(),
            estimates: if estimate.is_empty() {
                vec![Estimate::default()]
            } else {
                estimate.clone()
            },
            order: *order,
            needs_answer: *answer || self.marks.class.is_some() || self.marks.gradescope.is_some(),
        };
        if let Some(file) = &self.file {
            return Ok(TestSuite::single(self.maze.read_subject(Some(file))?, rules)?);
        }
        if self.maze.start.is_some() || self.maze.goal.is_some() {
            return Err(CommandError::EndsWithoutFile.into());
        }
        let SuiteArgs { seed, graphs, skip_large } = self.suite;
        let options = SuiteOptions {
            seed: input::seed_or_random(seed)?,
            has_graphs: graphs,
            has_large: !skip_large,
        };
        Ok(TestSuite::new(options, rules)?)
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }
}
