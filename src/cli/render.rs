//! `render`: a picture or an animation of searches, made with no display.

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use super::{
    Exit,
    input::{self, MazeArgs, name_parser},
    output,
    solve::algorithm_parser,
};
use crate::{
    format,
    maze::{Level, Order, Tile},
    picture::{self, Canvas, Kind, Options},
    rules::detour::{Detour, parse_cells},
    search::{Algorithm, MAX_PANES, Numbers, Problem, Stop, Terrain, Trace},
    theme::Theme,
    words::count,
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue render level.maze --out route.png
  maze-rescue render level.maze --out race.gif --algorithms bfs,dfs --size 880
  maze-rescue render level.maze --out slide.svg --size 1920x1080 --numbers order --step 5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A maze in any format, or a share code; - is standard input
    file: PathBuf,
    /// The file to write: .png, .svg or an animated .gif
    #[arg(long)]
    out: PathBuf,
    /// One to four searches, to stand side by side [default: the rescuer's own, bfs or for the dog dfs]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = algorithm_parser())]
    algorithms: Vec<&'static Algorithm>,
    /// The order of a cell's neighbours: right, down, left and up
    #[arg(long, default_value_t)]
    order: Order,
    /// Test a cell for the hostage as it is marked, or as it is taken from the frontier
    #[arg(long, default_value_t, ignore_case = true, value_parser = name_parser::<Stop>())]
    stop: Stop,
    /// In a Detour, place these walls first, such as "2,2 4,1"
    #[arg(long, value_name = "CELLS")]
    walls: Option<String>,
    /// Stop after this step; 0 is the start [default: the end]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// In pixels; with no height, as tall as the maze needs
    #[arg(long, value_name = "WIDTH[xHEIGHT]", default_value = "1280")]
    size: Canvas,
    /// The colours
    #[arg(long, default_value = "dark", ignore_case = true)]
    #[arg(value_parser = name_parser::<Theme>())]
    theme: Theme,
    /// Number the marked cells
    #[arg(long, default_value = "none", ignore_case = true)]
    #[arg(value_parser = name_parser::<Numbers>())]
    numbers: Numbers,
    /// The heading [default: the maze's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the maze's title, the searches' names and counts, the key and the verdict
    #[arg(long)]
    no_labels: bool,
    /// Leave out the arrows from cells to their parents
    #[arg(long)]
    no_arrows: bool,
    #[command(flatten)]
    maze: MazeArgs,
}

pub(crate) fn run(args: &Args) -> Exit {
    let out = args.out.display();
    let mut options = options(args)?;
    let mut level = args.maze.read(Some(&args.file))?.level;
    if let Some(walls) = &args.walls {
        place_walls(&mut level, walls).map_err(|why| format!("in --walls, {why}"))?;
    }
    let own = [Algorithm::of(level.header.acting_rescuer())];
    let algorithms = if args.algorithms.is_empty() { &own[..] } else { &args.algorithms };
    Options::check_maze(level.maze.size(), algorithms.len())?;
    options.title = options.title.or(level.header.title.clone().filter(|_| options.labels));

    let bar = output::progress(algorithms.len());
    let terrain = Terrain::first_seen(&level);
    let problem =
        Problem { stop: args.stop, ..Problem::new(&terrain, level.maze.rescuer, args.order) };
    let record = |&algorithm| Arc::new(Trace::record(algorithm, &problem));
    let traces: Vec<_> = algorithms.iter().map(record).inspect(|_| bar.inc(1)).collect();
    bar.reset();
    let picture = picture::render(&level, &traces, &options, |done, frames| {
        bar.set_length(frames as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    format::save(&args.out, &picture.bytes)
        .map_err(|error| format!("{out}: cannot be written: {error}"))?;

    for trace in traces.iter().filter(|trace| !trace.is_complete()) {
        let (name, marks) = (trace.algorithm().name, count(Trace::LIMIT, "mark"));
        output::warn(format_args!("{name} is drawn only as far as its first {marks}"));
    }
    if picture.lacks_numbers {
        output::warn("the cells are too small for numbers; try a larger --size or a smaller maze");
    }
    Ok(ExitCode::SUCCESS)
}

fn place_walls(level: &mut Level, cells: &str) -> Result<(), String> {
    if !level.header.mode.places_walls() {
        return Err("walls are placed only with `mode: detour`".into());
    }
    let mut detour = Detour::new(level);
    for (cell, place) in parse_cells(cells)?.into_iter().zip(1..) {
        detour.place(cell).map_err(|why| format!("wall {place} is refused: {why}"))?;
        level.maze.tiles[cell] = Tile::Wall;
    }
    Ok(())
}

/// All that can be checked before the maze is read.
fn options(args: &Args) -> Result<Options, String> {
    let out = args.out.display();
    if args.algorithms.len() > MAX_PANES {
        return Err(format!("a picture shows at most {MAX_PANES} searches"));
    }
    if input::is_read(&args.file, &args.out) {
        return Err(format!("{out} is the file being read; give --out another name"));
    }
    let options = Options {
        kind: Kind::of(&args.out).map_err(|why| format!("{out}: {why}"))?,
        canvas: args.size,
        theme: args.theme,
        title: args.title.clone(),
        labels: !args.no_labels,
        numbers: args.numbers,
        arrows: !args.no_arrows,
        step: args.step,
    };
    options.check().map(|()| options)
}
