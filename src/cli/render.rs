//! `render`: a picture or an animation of searches, made with no display.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use super::input::{self, MazeReadArgs, algorithm_parser, name_parser};
use super::search::SearchArgs;
use super::slides::{self, SlideNumber};
use super::trace::TraceArgs;
use super::{BoxedError, CommandError, CommandResult, attempt_picture, output};
use crate::drawing::GraphOverlay;
use crate::export::picture::{self, PictureFormat, PictureOptions, PictureSize};
use crate::files::OutputWriter;
use crate::format::Diagnostic;
use crate::graph::MazeOrGraph;
use crate::library::pack::PackFolder;
use crate::maze::Tile;
use crate::rules::detour::{DetourBoard, parse_cells};
use crate::search::{Algorithm, CellNumbers, MAX_PANES, SearchSpace, StepTable, Trace};
use crate::theme::{MissingLetters, Skin, Theme};

const MAX_TABLE_STEPS: usize = 200;

const EXAMPLES: &str = "\
Examples:
  maze-rescue render level.maze --out route.png
  maze-rescue render level.maze --out race.gif --algorithms bfs,dfs --size 880
  maze-rescue render level.maze --out slide.svg --size 1920x1080 --numbers order --step 5
  maze-rescue render level.maze --out wrong.gif --trace out.txt --as bfs
  maze-rescue render level.maze --out sheet.svg --table blank --theme light
  maze-rescue render level.maze --out attempt.gif --moves DDRWWW
  maze-rescue render roads.dot --out roads.svg --algorithms dfs --numbers times --overlay edges
  maze-rescue render talk.toml --out talk.pdf --notes
  maze-rescue render talk.toml --out handout.pdf --handout 4";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub(crate) struct Args {
    /// A maze or a graph in any format, a deck, or a share code; - is standard input
    file: PathBuf,
    /// The file to write: .png, .svg, .pdf or an animated .gif
    #[arg(long)]
    out: PathBuf,
    #[command(flatten)]
    writer: OutputWriter,
    /// One to four searches, to stand side by side [default: the rescuer's own, bfs or for the dog dfs]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = algorithm_parser())]
    algorithms: Vec<&'static Algorithm>,
    #[command(flatten)]
    search: SearchArgs,
    /// In a Detour, place these walls first, such as "2,2 4,1"
    #[arg(long, value_name = "CELLS")]
    walls: Option<String>,
    /// Draw these moves under the level's rules, in place of a search. `best` is the best solution,
    /// or the nearest miss if there is none
    #[arg(long, conflicts_with_all = ["algorithms", "walls", "step", "table", "trace", "handout", "pause", "notes"])]
    moves: Option<String>,
    /// Stop after this step; 0 is the start [default: the end]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// In pixels; with no height, as tall as the maze needs
    #[arg(long, value_name = "WIDTH[xHEIGHT]", default_value = "1280")]
    size: PictureSize,
    /// The colours [default: dark, or for a deck projector, which prints well]
    #[arg(long, ignore_case = true, value_parser = name_parser::<Theme>())]
    theme: Option<Theme>,
    /// Leave off the skin of the maze's folder
    #[arg(long)]
    no_skin: bool,
    /// Of a deck, put the notes under each slide
    #[arg(long)]
    notes: bool,
    /// Of a deck, draw each scene once, at its last pause; with N, so many to a sheet of A4
    #[arg(long, value_name = "N", conflicts_with = "pause")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=16))]
    #[expect(clippy::option_option, reason = "the flag's value is optional")]
    handout: Option<Option<u8>>,
    /// Of a deck, draw only this pause, such as 3.2; a scene's number alone is its last
    #[arg(long, value_name = "SCENE.PAUSE")]
    pause: Option<SlideNumber>,
    /// Number the marked cells
    #[arg(long, default_value = "none", ignore_case = true)]
    #[arg(value_parser = name_parser::<CellNumbers>())]
    numbers: CellNumbers,
    /// On a graph, show its two sides, DFS's kinds of edge, or the order in which DFS finishes
    #[arg(long, default_value = "none", ignore_case = true)]
    #[arg(value_parser = name_parser::<GraphOverlay>())]
    overlay: GraphOverlay,
    /// The heading [default: the maze's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the maze's title, the searches' names and counts, the key and the verdict
    #[arg(long)]
    no_labels: bool,
    /// Leave out the arrows from cells to their parents
    #[arg(long)]
    no_arrows: bool,
    /// Add each search's step table: filled in, or blank under the bare maze
    #[arg(long, value_name = "HOW", num_args = 0..=1, default_missing_value = "filled")]
    #[arg(ignore_case = true, conflicts_with = "trace")]
    table: Option<TableStyle>,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    maze: MazeReadArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum TableStyle {
    Filled,
    Blank,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let mut options = options(args)?;
    if let Some(deck) = input::read_deck(&args.file)? {
        if !args.algorithms.is_empty()
            || args.step.is_some()
            || args.moves.is_some()
            || args.table.is_some()
            || args.trace.file().is_some()
        {
            return Err(CommandError::SearchFlagsForDeck.into());
        }
        options.theme = args.theme.unwrap_or(Theme::Projector);
        args.writer.check(&args.out)?;
        let bytes = match args.handout {
            Some(per_sheet) => slides::handout(&deck, &options, per_sheet, args.notes)?,
            None => slides::render(&deck, &args.out, &options, args.pause, args.notes)?,
        };
        write(args, &bytes)?;
        return Ok(ExitCode::SUCCESS);
    }
    if args.notes || args.pause.is_some() || args.handout.is_some() {
        return Err(CommandError::DeckFlagsForMaze.into());
    }
    let submission = args.trace.read(Some(&args.file))?;
    let subject = read_subject(args)?;
    let graph = subject.graph().map(AsRef::as_ref);
    if !args.no_skin && Skin::is_allowed_in_theme(options.theme) && graph.is_none() {
        options.skin = skin_beside(&args.file);
    }
    args.writer.check(&args.out)?;
    options.title = options.title.or(subject.title().filter(|_| options.labels).map(String::from));
    if let Some(moves) = &args.moves {
        write(args, &attempt_picture::draw(subject.level(), moves, options)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let rescuer = subject.level().map(|level| level.header.effective_rescuer()).unwrap_or_default();
    let own = [submission.as_ref().map_or(Algorithm::for_rescuer(rescuer), |it| it.algorithm)];
    let algorithms = if args.algorithms.is_empty() { &own[..] } else { &args.algorithms };
    if args.overlay != GraphOverlay::None
        && (graph.is_none() || !args.overlay.applies_to_any(algorithms))
    {
        return Err(CommandError::NothingToOverlay.into());
    }
    let panes = algorithms.len() + usize::from(submission.is_some());
    match &subject {
        MazeOrGraph::Maze(level) => PictureOptions::check_maze_size(level.maze.size(), panes)?,
        MazeOrGraph::Graph(graph) => graph.check_drawable()?,
    }
    options.rulers &= graph.is_none();

    let bar = output::progress(algorithms.len());
    let space = Arc::new(SearchSpace::new(&subject, args.search.rules_for(&subject)?));
    submission.iter().try_for_each(|it| it.text.require_nodes(&space))?;
    let mut drawn = algorithms;
    if let Some(how) = args.table {
        for algorithm in algorithms {
            let table = StepTable::new(algorithm, &space, MAX_TABLE_STEPS)?;
            options.tables.push(if how == TableStyle::Blank { table.blanked(None) } else { table });
        }
        if how == TableStyle::Blank {
            (drawn, options.labels) = (&[], false);
        }
        options.check()?;
    }
    let theirs = submission.map(|it| Arc::new(it.trace(&space)));
    let record = |&algorithm| Arc::new(Trace::record(algorithm, &space));
    let ours = drawn.iter().map(record).inspect(|_| bar.inc(1));
    let traces: Vec<_> = theirs.into_iter().chain(ours).collect();
    bar.reset();
    let picture = picture::render(&subject, &traces, &options, |done, frames| {
        bar.set_length(frames as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let picture = picture?;
    write(args, &picture.bytes)?;

    for trace in traces.iter().filter(|trace| !trace.is_complete() && trace.ruling().is_none()) {
        let search = trace.algorithm().name;
        output::warn(t!("cli-render-cut-short", search = search, marks = Trace::MAX_MARKS));
    }
    if picture.lacks_numbers {
        output::warn(t!("cli-render-too-small"));
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses a picture with boxes for letters. An SVG draws none, and leaves that to its viewer.
fn write(args: &Args, picture: &[u8]) -> Result<(), BoxedError> {
    MissingLetters::take_undrawn().map_or(Ok(()), Err)?;
    Ok(args.writer.write(&args.out, picture)?)
}

/// With the walls of `--walls` in place.
fn read_subject(args: &Args) -> Result<MazeOrGraph, BoxedError> {
    let mut subject = args.maze.read_subject(Some(&args.file))?;
    if let Some(walls) = &args.walls {
        place_walls(&mut subject, walls).map_err(|why| CommandError::InArgument("--walls", why))?;
    }
    Ok(subject)
}

fn skin_beside(file: &Path) -> Option<Arc<Skin>> {
    let is_a_file = file != "-" && input::share_code(file).is_none();
    let folder = PackFolder::open(input::locate(file).ok().filter(|_| is_a_file)?.parent()?);
    let warn = |why: Diagnostic| output::warn(t!("cli-render-skin-unused", why = why.headline()));
    folder.skin().map_err(warn).ok()?
}

fn place_walls(subject: &mut MazeOrGraph, cells: &str) -> Result<(), BoxedError> {
    let level = match subject {
        MazeOrGraph::Maze(level) if level.header.mode.places_walls() => level,
        _ => return Err(CommandError::WallsWithoutDetour.into()),
    };
    let mut detour = DetourBoard::new(level);
    for (cell, place) in parse_cells(cells)?.into_iter().zip(1..) {
        detour.place(cell).map_err(|why| CommandError::WallRefused(place, why.into()))?;
        level.maze.tiles[cell] = Tile::Wall;
    }
    Ok(())
}

/// All that can be checked before the maze is read.
fn options(args: &Args) -> Result<PictureOptions, BoxedError> {
    if args.algorithms.len() + usize::from(args.trace.file().is_some()) > MAX_PANES {
        return Err(CommandError::TooManyInPicture.into());
    }
    let options = PictureOptions {
        format: PictureFormat::from_path(&args.out)
            .map_err(|why| CommandError::InFile(args.out.clone(), why.into()))?,
        size: args.size,
        theme: args.theme.unwrap_or_default(),
        title: args.title.clone(),
        labels: !args.no_labels,
        hides_verdict: false,
        numbers: args.numbers,
        arrows: !args.no_arrows,
        overlay: args.overlay,
        estimates: args.algorithms.iter().any(|it| it.frontier.uses_estimate()),
        step: args.step,
        rulers: args.table.is_some() || args.trace.file().is_some(),
        tables: Vec::new(),
        skin: None,
    };
    options.check()?;
    Ok(options)
}
