//! `solve`: one search, on a graph or on a maze as the rescuer first sees it.

mod edits;
mod graph;
mod maze;
mod sentences;
mod solved;

use std::path::PathBuf;

use solved::SolvedFile;

use super::input::{self, MazeReadArgs, algorithm_parser};
use super::search::{SearchArgs, route_or_error};
use super::{BoxedError, CommandError, CommandResult, output, scenarios};
use crate::format::{ReadOptions, ReadPurpose};
use crate::maze::Cell;
use crate::search::{Algorithm, SearchSpace, StepTable};

/// A line of the table holds the whole frontier, so its size grows as the square of this.
const MAX_TABLE_STEPS: usize = 2_000;

const EXAMPLES: &str = "\
Examples:
  maze-rescue solve level.maze
  maze-rescue solve picture.png --algorithm dfs --print json
  echo '2 3  0 0 1  1 0 2' | maze-rescue solve --print hostage
  maze-rescue solve --print path --order urdl < judge.in
  maze-rescue solve arena.map --start 1,1 --goal 30,30
  maze-rescue solve arena.map --scenarios arena.map.scen
  maze-rescue solve level.maze --edits edits.txt
  maze-rescue solve roads.dot --start Arad --goal Sibiu --algorithm dijkstra";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A maze or a graph in any format, or a share code; none or - is standard input
    file: Option<PathBuf>,
    /// The search to run
    #[arg(long, default_value = "bfs", ignore_case = true, value_parser = algorithm_parser())]
    algorithm: &'static Algorithm,
    #[command(flatten)]
    search: SearchArgs,
    /// What to print; of a graph, with names in place of cells
    #[arg(long, default_value = "summary", ignore_case = true)]
    print: PrintFormat,
    /// Stop dfs-all and iddfs, with no answer, after this many marks
    #[arg(long, value_name = "MARKS", default_value_t = SearchSpace::DEFAULT_LIMIT)]
    limit: u64,
    /// Run every pair in a Moving AI scenario file, and compare with its lengths
    #[arg(long, value_name = "FILE", conflicts_with_all = ["print", "start", "goal", "estimate"])]
    scenarios: Option<PathBuf>,
    /// Change the maze a line at a time, and print the steps after each. A line is `wall R,C`,
    /// `floor R,C`, `start R,C` or `goal R,C`
    #[arg(long, value_name = "FILE", conflicts_with = "scenarios")]
    edits: Option<PathBuf>,
    #[command(flatten)]
    maze: MazeReadArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PrintFormat {
    /// The step count and, if it fits, the maze with its route
    Summary,
    /// The step count, or -1
    Steps,
    /// The moves from room to room, in a maze that has its walls between cells; else the steps
    Moves,
    /// What the route costs, with mud dearer than floor, or -1
    Cost,
    /// `row col` lines from the hostage back to the first step, then the count; or -1
    Path,
    /// `(row,col) steps`, or `no route`
    Hostage,
    /// Every cell's distance from the start; -1 where there is none
    Distances,
    /// A `row col` line for each marked cell, in order
    Visits,
    /// A `row col` line for each cell as it is taken, which is what `grade` reads
    Trace,
    /// A line for each step: the cell taken, the cells added, and the frontier
    Table,
    /// One object: rows, cols, steps, cost, hostage, route, visited and expanded
    Json,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    if let Some(file) = &args.edits {
        return edits::run(args, file);
    }
    if let Some(file) = &args.scenarios {
        // Each scenario brings its own marks, so any will do for reading the map.
        let corner = Some(Cell::default());
        let options = ReadOptions {
            start: corner,
            goal: corner,
            ..args.maze.options(ReadPurpose::CommandLine)
        };
        let maze = input::inspect(args.file.as_deref(), &options)?.0.into_result()?.level.maze;
        return scenarios::run(maze, file, args.algorithm, args.search, args.limit);
    }
    let only_steps = matches!(args.print, PrintFormat::Steps) && args.algorithm.name == "bfs";
    let options = ReadOptions { only_steps, ..args.maze.options(ReadPurpose::CommandLine) };
    let file = SolvedFile::new(input::inspect(args.file.as_deref(), &options)?.0, args)?;
    print(args, &file)
}

fn print(args: &Args, file: &SolvedFile) -> CommandResult {
    let (algorithm, space) = (args.algorithm, &file.space);
    let route = || -> Result<_, BoxedError> {
        if !space.seeks_a_goal() {
            return Err(CommandError::NoGoal.into());
        }
        Ok(route_or_error(algorithm, algorithm.search(space), args.limit)?)
    };
    match args.print {
        PrintFormat::Summary => output::print(|out| file.write_summary(out, algorithm)),
        PrintFormat::Steps | PrintFormat::Path => {
            let route = route()?;
            output::print(|out| {
                let Some(route) = route else { return writeln!(out, "-1") };
                if matches!(args.print, PrintFormat::Path) {
                    route.places()[1..]
                        .iter()
                        .rev()
                        .try_for_each(|&it| file.write_node(out, it))?;
                }
                writeln!(out, "{}", route.steps())
            })
        }
        PrintFormat::Moves => print_line(
            route()?
                .map_or("-1".into(), |it| file.room_moves(&it).unwrap_or(it.steps()).to_string()),
        ),
        PrintFormat::Cost => {
            print_line(route()?.map_or("-1".into(), |it| space.route_cost(it.places()).to_string()))
        }
        PrintFormat::Hostage => print_line(route()?.map_or("no route".into(), |it| {
            format!("{} {}", file.name(it.places()[it.steps()]), it.steps())
        })),
        PrintFormat::Distances => output::print(|out| file.write_distances(out)),
        PrintFormat::Table => {
            let table = StepTable::new(algorithm, space, MAX_TABLE_STEPS)?;
            output::print(|out| write!(out, "{table}"))
        }
        PrintFormat::Visits | PrintFormat::Trace => output::print(|out| {
            let mut written = Ok(());
            let line = |node| {
                if written.is_ok() {
                    written = file.write_node(out, node);
                }
            };
            let answer = match args.print {
                PrintFormat::Visits => algorithm.search_visiting(space, line),
                _ => algorithm.search_listing(space, line),
            };
            if !answer.complete {
                output::warn(stopped(algorithm, args.limit));
            }
            written
        }),
        PrintFormat::Json => output::print_json(&file.json(algorithm)?),
    }
}

fn stopped(algorithm: &Algorithm, limit: u64) -> CommandError {
    CommandError::SearchStopped { search: algorithm.name, limit }
}

fn print_line(text: String) -> CommandResult {
    output::print(|out| writeln!(out, "{text}"))
}
