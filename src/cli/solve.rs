//! `solve`: one search, on the maze as the rescuer first sees it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, MazeReadArgs, algorithm_parser};
use super::search::{SearchArgs, route_or_error};
use super::{CommandError, CommandResult, output, scenarios};
use crate::format::{self, LoadedLevel, ReadOptions, ReadPurpose};
use crate::maze::{Cell, Level, Size};
use crate::search::{
    Algorithm, Bfs, PathCost, Route, SearchBuffers, SearchProblem, SearchResult, StepTable, Terrain,
};
use crate::words::{count, with_commas};

/// The largest maze that a summary draws.
const MAX_DRAWN_SIZE: Size = Size::new(100, 120);

/// A line of the table holds the whole frontier, so its size grows as the square of this.
const MAX_TABLE_STEPS: usize = 2_000;

const EXAMPLES: &str = "\
Examples:
  maze-rescue solve level.maze
  maze-rescue solve picture.png --algorithm dfs --print json
  echo '2 3  0 0 1  1 0 2' | maze-rescue solve --print hostage
  maze-rescue solve --print path --order urdl < judge.in
  maze-rescue solve arena.map --start 1,1 --goal 30,30
  maze-rescue solve arena.map --scenarios arena.map.scen";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A maze in any format, or a share code; none or - is standard input
    file: Option<PathBuf>,
    /// The search to run
    #[arg(long, default_value = "bfs", ignore_case = true, value_parser = algorithm_parser())]
    algorithm: &'static Algorithm,
    #[command(flatten)]
    search: SearchArgs,
    /// What to print
    #[arg(long, default_value = "summary", ignore_case = true)]
    print: PrintFormat,
    /// Stop dfs-all and iddfs, with no answer, after this many marks
    #[arg(long, value_name = "MARKS", default_value_t = SearchProblem::DEFAULT_LIMIT)]
    limit: u64,
    /// Run every pair in a Moving AI scenario file, and compare with its lengths
    #[arg(long, value_name = "FILE", conflicts_with_all = ["print", "start", "goal"])]
    scenarios: Option<PathBuf>,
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

#[derive(Serialize)]
struct SolveJson<'a> {
    rows: u16,
    cols: u16,
    steps: Option<usize>,
    /// Only for a maze of rooms, and then null with no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<serde_json::Value>,
    cost: Option<PathCost>,
    hostage: Option<Cell>,
    route: Option<&'a [Cell]>,
    visited: usize,
    expanded: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    paths: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
}

pub(crate) fn run(args: &Args) -> CommandResult {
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
    let loaded = input::read(args.file.as_deref(), &options)?;
    let level = &loaded.level;
    let terrain = Terrain::from_level(level);
    let problem =
        SearchProblem { limit: args.limit, ..args.search.problem(&terrain, level.maze.rescuer) };
    let solve = || args.algorithm.solve(&problem);
    let route = || route_or_error(args.algorithm, &problem, &mut SearchBuffers::default());
    match args.print {
        PrintFormat::Summary => {
            output::print(|out| summary(out, &loaded, &problem, args.algorithm))
        }
        PrintFormat::Steps | PrintFormat::Path => {
            let route = route()?;
            output::print(|out| {
                let Some(route) = route else { return writeln!(out, "-1") };
                if matches!(args.print, PrintFormat::Path) {
                    route.cells()[1..].iter().rev().try_for_each(|&cell| cell_line(out, cell))?;
                }
                writeln!(out, "{}", route.steps())
            })
        }
        PrintFormat::Moves => {
            let moves = |route: Route| loaded.room_moves(&route).unwrap_or(route.steps());
            print_line(route()?.map_or("-1".into(), |it| moves(it).to_string()))
        }
        PrintFormat::Cost => {
            print_line(route()?.map_or("-1".into(), |it| terrain.route_cost(&it).to_string()))
        }
        PrintFormat::Hostage => print_line(
            route()?.map_or("no route".into(), |it| format!("({}) {}", it.hostage(), it.steps())),
        ),
        PrintFormat::Distances => output::print(|out| distances(out, &problem)),
        PrintFormat::Table => {
            let table = StepTable::new(args.algorithm, &problem, MAX_TABLE_STEPS)?;
            output::print(|out| write!(out, "{table}"))
        }
        PrintFormat::Visits | PrintFormat::Trace => output::print(|out| {
            let mut written = Ok(());
            let line = |cell| {
                if written.is_ok() {
                    written = cell_line(out, cell);
                }
            };
            let answer = match args.print {
                PrintFormat::Visits => args.algorithm.solve_visiting(&problem, line),
                _ => args.algorithm.solve_listing(&problem, line),
            };
            if !answer.complete {
                output::warn(stopped(args.algorithm, args.limit));
            }
            written
        }),
        PrintFormat::Json => {
            let SearchResult { route, visited, expanded, paths, complete } = solve();
            let route = route.as_ref();
            output::print_json(&SolveJson {
                rows: terrain.size().rows,
                cols: terrain.size().cols,
                steps: route.map(Route::steps),
                moves: loaded.has_rooms.then(|| route.and_then(|it| loaded.room_moves(it)).into()),
                cost: route.map(|route| terrain.route_cost(route)),
                hostage: route.map(Route::hostage),
                route: route.map(Route::cells),
                visited,
                expanded,
                paths,
                complete: args.algorithm.has_limit().then_some(complete),
            })
        }
    }
}

fn stopped(algorithm: &Algorithm, limit: u64) -> CommandError {
    CommandError::SearchStopped { search: algorithm.name, limit }
}

fn print_line(text: String) -> CommandResult {
    output::print(|out| writeln!(out, "{text}"))
}

fn cell_line(out: &mut dyn Write, cell: Cell) -> io::Result<()> {
    writeln!(out, "{} {}", cell.row, cell.col)
}

fn distances(out: &mut dyn Write, problem: &SearchProblem) -> io::Result<()> {
    for row in Bfs::distances(problem.terrain, problem.start).rows() {
        for (col, &distance) in row.iter().enumerate() {
            let end = if col + 1 == row.len() { '\n' } else { ' ' };
            match distance {
                Bfs::UNREACHED => write!(out, "-1{end}")?,
                distance => write!(out, "{distance}{end}")?,
            }
        }
    }
    Ok(())
}

fn summary(
    out: &mut dyn Write,
    loaded @ LoadedLevel { level, .. }: &LoadedLevel,
    problem: &SearchProblem,
    algorithm: &Algorithm,
) -> io::Result<()> {
    let (maze, terrain, answer) = (&level.maze, problem.terrain, algorithm.solve(problem));
    if maze.size().rows <= MAX_DRAWN_SIZE.rows && maze.size().cols <= MAX_DRAWN_SIZE.cols {
        let mut drawing = format::grid_text(&maze.clone().into()).into_bytes();
        let route = answer.route.as_ref().map_or(&[][..], Route::cells);
        for cell in route {
            let stride = usize::from(maze.size().cols) + 1;
            let letter = &mut drawing[usize::from(cell.row) * stride + usize::from(cell.col)];
            *letter = match *letter {
                b'.' => b'*',
                b'~' => b'=',
                other => other,
            };
        }
        out.write_all(&drawing)?;
        writeln!(out)?;
    }
    match &answer.route {
        Some(route) => {
            let (steps, start) = (count(route.steps(), "step"), maze.rescuer);
            write!(out, "{steps} from {start} to the hostage at {}", route.hostage())?;
            if let Some(moves) = loaded.room_moves(route) {
                write!(out, ", which is {} from room to room", count(moves, "move"))?;
            }
            if terrain.has_mud() {
                write!(out, ", at a cost of {}", with_commas(terrain.route_cost(route)))?;
            }
            writeln!(out, ".")?;
        }
        None if answer.complete => writeln!(out, "There is no route: {}.", why_not(level))?,
        None => writeln!(out, "{}.", stopped(algorithm, problem.limit))?,
    }
    write!(out, "{} visited {}", algorithm.subject, count(answer.visited, "cell"))?;
    if let Some(paths) = answer.paths {
        write!(out, " and found {}", count(paths, "path"))?;
    }
    writeln!(out, ".")
}

fn why_not(Level { header, maze }: &Level) -> &'static str {
    if maze.blocks(maze.rescuer) {
        "the start is a wall"
    } else if maze.hostages.iter().all(|&hostage| maze.blocks(hostage)) {
        "the hostage is on a wall"
    } else if header.mode.player_blocks_rescuer() {
        "walls, crates, closed gates or the player cut the rescuer off, until the player moves"
    } else {
        "walls cut the start off from every hostage"
    }
}
