//! `design`: explains a level, says what is spare in it, or searches for a deeper one.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;

use clap::{
    builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser},
    value_parser,
};
use strum::{EnumMessage, ParseError, VariantArray};

use super::input::{self, MazeReadArgs};
use super::{BoxedError, CommandError, CommandResult, output};
use crate::design::{
    self, ClimbOptions, EscortLevelGoals, Grade, HarderLevelSearch, MAX_DETOUR_WALLS,
    SolutionMotif, SpareTileSearch, WallMutation, endless,
};
use crate::format::{self, Diagnostic, ReadPurpose};
use crate::library::{Location, pack::FolderScan};
use crate::maze::{GameMode, Level, Size};
use crate::rules::{TurnSolver, detour::parse_cells};
use crate::words::{self, Message};

/// Far past this, rocks nearly always cut off some floor, and no proof ends.
const MAX_SIDE: u16 = 32;
const MAX_ROUNDS: u64 = 1_000_000;
const MAX_TRIES: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  maze-rescue design show level.maze
  maze-rescue design show level.maze --without fill
  maze-rescue design show my-pack
  maze-rescue design spare level.maze
  maze-rescue design harder level.maze --seed 2 > harder.maze
  maze-rescue design climb sketch.maze --par 20 --want weigh,pass --pin 2,3
  maze-rescue design invent --grade hard --seed 7
  maze-rescue design scatter --size 7x9 --walls 3

A maze may have up to 4,096 cells. Exit status: 1 if a search finds no level.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    tool: DesignTool,
}

#[derive(clap::Subcommand)]
enum DesignTool {
    /// Show a level's solution or nearest miss, its grade, motifs and spare pieces; or a pack's curve
    Show {
        /// Levels, packs or share codes; - is standard input. A Sandbox maze is played as Escort
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Say instead whether it can be won with none of these motifs; `lure` is tread,fall,block
        #[arg(long, value_name = "MOTIFS", value_delimiter = ',', value_parser = motif_or_lure)]
        without: Vec<NamedMotifs>,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// List the pieces and inner walls that a level plays the same without
    Spare {
        /// A level or a share code; - is standard input
        file: PathBuf,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Change a few cells of a level to raise its par, and print that as a .maze file
    Harder {
        /// A level or a share code; - is standard input
        file: PathBuf,
        /// The same seed gives the same level
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Rearrange a sketch into a deep level, and print that as a .maze file
    Climb(ClimbArgs),
    /// Take out all that is spare, and print the level as a .maze file
    Trim {
        /// An Escort level or a share code; - is standard input
        file: PathBuf,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Invent an Escort puzzle as Endless Escort's were, and print it as a .maze file
    Invent(InventArgs),
    /// Print a random Detour that greed cannot solve, as a .maze file
    Scatter(ScatterArgs),
}

#[derive(clap::Args)]
struct ClimbArgs {
    /// Gives the size, the first walls and the pieces; it need not be winnable
    sketch: PathBuf,
    /// The same seed gives the same level
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many changes to try
    #[arg(long, default_value_t = 5000, value_parser = between(0, MAX_ROUNDS))]
    rounds: usize,
    /// What may happen to the walls
    #[arg(long, default_value = "free", value_parser = explained::<WallMutation>())]
    walls: WallMutation,
    /// Cells that must stay as they are, such as "2,3 4,1". May be repeated
    #[arg(long, value_name = "CELLS")]
    pin: Vec<String>,
    /// Turns past this par cost points
    #[arg(long, default_value_t = 30, help_heading = "Escort options")]
    par: usize,
    /// Motifs that the solution must have; name one twice to have it twice
    #[arg(long, value_delimiter = ',', value_parser = explained::<SolutionMotif>())]
    #[arg(help_heading = "Escort options")]
    want: Vec<SolutionMotif>,
    /// Motifs without which the level must be unwinnable
    #[arg(long, value_delimiter = ',', value_parser = explained::<SolutionMotif>())]
    #[arg(help_heading = "Escort options", hide_possible_values = true)]
    need: Vec<SolutionMotif>,
    /// Motifs that it must not have
    #[arg(long, value_delimiter = ',', value_parser = explained::<SolutionMotif>())]
    #[arg(help_heading = "Escort options", hide_possible_values = true)]
    avoid: Vec<SolutionMotif>,
    /// Skip levels whose proof takes more states than this
    #[arg(long, default_value_t = 20_000, value_parser = between(1, TurnSolver::MAX_STATES as u64))]
    #[arg(help_heading = "Escort options")]
    states: usize,
    #[command(flatten)]
    maze: MazeReadArgs,
}

#[derive(clap::Args)]
struct ScatterArgs {
    /// Rows by columns, with the border, such as 9x13
    #[arg(long, default_value = "9x13", value_parser = parse_size)]
    size: Size,
    /// How many walls the player places; with one, greed always finds the best
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(2..=MAX_DETOUR_WALLS.into()))]
    walls: u32,
    /// The same seed gives the same board
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many boards to try
    #[arg(long, default_value_t = 100, value_parser = between(1, MAX_TRIES))]
    tries: usize,
}

#[derive(clap::Args)]
struct InventArgs {
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = input::name_parser::<Grade>())]
    grade: Grade,
    /// The first seed to try; the same seed gives the same puzzle
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many seeds to try
    #[arg(long, default_value_t = 100, value_parser = between(1, MAX_TRIES))]
    tries: usize,
    /// Print every puzzle that they give, of any grade, each as one line
    #[arg(long)]
    lines: bool,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    match &args.tool {
        DesignTool::Show { files, without, maze } => {
            show(files, &without.iter().flat_map(|it| it.0.clone()).collect::<Vec<_>>(), maze)
        }
        DesignTool::Spare { file, maze } => spare(file, maze),
        DesignTool::Harder { file, seed, maze } => harder(file, *seed, maze),
        DesignTool::Climb(args) => climb(args),
        DesignTool::Trim { file, maze } => trim(file, maze),
        DesignTool::Invent(args) => invent(args),
        DesignTool::Scatter(args) => scatter(args),
    }
}

/// One word of `--without`.
#[derive(Clone)]
struct NamedMotifs(Vec<SolutionMotif>);

fn motif_or_lure(name: &str) -> Result<NamedMotifs, words::UnknownName> {
    let choices: Vec<_> = SolutionMotif::VARIANTS.iter().copied().map(Some).chain([None]).collect();
    let chosen = words::choose_by_name(&choices, |it| it.map_or("lure", <&str>::from), name)?;
    Ok(NamedMotifs(chosen.map_or(SolutionMotif::LURES.into(), |motif| vec![motif])))
}

/// What an argument of `show` names.
enum Shown {
    Level(Box<Level>),
    Pack(Vec<(String, Level)>),
}

fn show(files: &[PathBuf], without: &[SolutionMotif], maze: &MazeReadArgs) -> CommandResult {
    let read = |file: &PathBuf| {
        let location = input::locate(file)?.folder_if_manifest();
        let shown = if location.is_folder() {
            Shown::Pack(read_pack(&location, maze)?)
        } else {
            Shown::Level(read_sketch(file, maze)?.into())
        };
        let is_escort = matches!(&shown, Shown::Level(level) if level.header.mode.has_pieces());
        if without.is_empty() || is_escort {
            Ok(shown)
        } else {
            Err(about(file)(CommandError::NeedsEscort("--without")))
        }
    };
    let all: Vec<_> = files.iter().map(read).collect::<Result<_, Diagnostic>>()?;
    output::print(|out| {
        files.iter().zip(&all).try_for_each(|(file, shown)| {
            writeln!(out, "{}", words::printable(&input::display_name(file).to_string_lossy()))?;
            match shown {
                Shown::Level(level) if without.is_empty() => {
                    writeln!(out, "{}", design::solution_report(level))
                }
                Shown::Level(level) => writeln!(out, "{}", design::report_without(level, without)),
                Shown::Pack(levels) => design::pack_report(levels).try_for_each(|line| {
                    writeln!(out, "{}", words::printable(&line))?;
                    out.flush()
                }),
            }?;
            out.flush()
        })
    })
}

/// Each level, with its path inside the pack.
fn read_pack(pack: &Location, maze: &MazeReadArgs) -> Result<Vec<(String, Level)>, Diagnostic> {
    let options = maze.options(ReadPurpose::CommandLine);
    let read = |file: Location| {
        let name = file.path().strip_prefix(pack.path()).unwrap_or(file.path());
        Ok((name.display().to_string(), file.read_maze(&options)?.level))
    };
    FolderScan::new(pack)?.files.into_iter().filter(|file| !file.is_deck()).map(read).collect()
}

fn spare(file: &Path, maze: &MazeReadArgs) -> CommandResult {
    let mut spares = SpareTileSearch::new(&maze.read(Some(file))?.level).map_err(about(file))?;
    in_slices(|| (!spares.advance()).then(|| spares.progress()));
    output::print(|out| {
        writeln!(out, "{}", spares.summary())?;
        let mut found = spares.spare_cells().iter().zip(spares.tile_names());
        found.try_for_each(|(cell, name)| writeln!(out, "{cell} {name}"))
    })
}

fn harder(file: &Path, seed: u64, maze: &MazeReadArgs) -> CommandResult {
    let mut harder =
        HarderLevelSearch::new(&maze.read(Some(file))?.level, seed).map_err(about(file))?;
    in_slices(|| (!harder.advance()).then(|| harder.progress()));
    output::say(harder.summary());
    harder.best().map_or(Ok(ExitCode::FAILURE), print)
}

fn climb(args: &ClimbArgs) -> CommandResult {
    let &ClimbArgs { seed, rounds, walls, par, states, .. } = args;
    let sketch = read_sketch(&args.sketch, &args.maze)?;
    let aims = EscortLevelGoals {
        par,
        want: args
            .want
            .iter()
            .chain(args.need.iter().filter(|it| !args.want.contains(it)))
            .copied()
            .collect(),
        need: args.need.clone(),
        avoid: args.avoid.clone(),
        max_states: states,
    };
    let pinned = parse_cells(&args.pin.join(" "))
        .map_err(|why| CommandError::InArgument("--pin", why.into()))?;
    let progress = output::progress(rounds);
    let found = design::climb_from_sketch(
        &sketch,
        ClimbOptions { seed, rounds, walls },
        &aims,
        &pinned,
        || {
            progress.inc(1);
        },
    );
    progress.finish_and_clear();
    let is_free = aims.want.is_empty() && aims.avoid.is_empty();
    let advice = if is_free {
        message!("cli-climb-found-none")
    } else {
        message!("cli-climb-found-none-with-motifs")
    };
    print_or(found.map_err(about(&args.sketch))?, advice)
}

fn trim(file: &Path, maze: &MazeReadArgs) -> CommandResult {
    let level = read_sketch(file, maze)?;
    if !level.header.mode.has_pieces() {
        return Err(about(file)(CommandError::NeedsEscort("trim")).into());
    }
    print_or(design::trimmed(&level), message!("cli-trim-failed"))
}

fn invent(&InventArgs { grade, seed, tries, lines }: &InventArgs) -> CommandResult {
    let progress = output::progress(tries);
    let seeds = (0..tries as u64).map(|count| seed.wrapping_add(count));
    let mut found =
        seeds.inspect(|_| progress.inc(1)).filter_map(|seed| endless::invent(grade, seed));
    if lines {
        return output::print(|out| {
            found.try_for_each(|puzzle| writeln!(out, "{puzzle}").and_then(|()| out.flush()))
        });
    }
    let level = found.find(|puzzle| Grade::from_points(puzzle.points) == grade).map(|it| it.level);
    progress.finish_and_clear();
    print_or(level, message!("cli-invent-found-none"))
}

fn scatter(&ScatterArgs { size, walls, seed, tries }: &ScatterArgs) -> CommandResult {
    let progress = output::progress(tries);
    let found = design::find_random_detour(size, walls, seed, tries, || progress.inc(1));
    progress.finish_and_clear();
    print_or(found?, message!("cli-scatter-found-none"))
}

/// A Sandbox maze is read as Escort, so a sketch needs no header.
fn read_sketch(file: &Path, maze: &MazeReadArgs) -> Result<Level, Diagnostic> {
    let mut level = maze.read(Some(file))?.level;
    design::check_limits(&level).map_err(about(file))?;
    if level.header.mode.is_contest() {
        return Err(about(file)(CommandError::RaceInDesign));
    } else if !level.header.mode.places_walls() {
        level.header.mode = GameMode::Escort;
    }
    Ok(level)
}

fn about<E: Display>(file: &Path) -> impl FnOnce(E) -> Diagnostic {
    move |why| Diagnostic::in_file(input::display_name(file), why)
}

/// Calls `slice` for as long as it tells of progress.
fn in_slices(slice: impl FnMut() -> Option<f32>) {
    let bar = output::progress(100);
    std::iter::from_fn(slice).for_each(|progress| bar.set_position((100.0 * progress) as u64));
    bar.finish_and_clear();
}

/// Its header comes from a file, which must not steer the terminal.
fn print(level: &Level) -> CommandResult {
    // In a saved file, U+FFFD would look like a letter that was lost.
    let line = |line| words::printable(line).replace(char::REPLACEMENT_CHARACTER, "?");
    let text = format::to_text(level);
    output::print(|out| text.lines().try_for_each(|it| writeln!(out, "{}", line(it))))
}

fn print_or(found: Option<Level>, advice: Message) -> CommandResult {
    let Some(level) = found else {
        output::say(advice);
        return Ok(ExitCode::FAILURE);
    };
    print(&level)
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    (least..=most).into()
}

/// Takes one of an enum's names, and lists them in the help with their documentation.
fn explained<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + Into<&'static str> + FromStr<Err = ParseError>,
    T: Copy + Send + Sync,
{
    let value = |&it: &T| PossibleValue::new(it.into()).help(it.get_documentation().unwrap_or(""));
    PossibleValuesParser::new(T::VARIANTS.iter().map(value)).try_map(|name| name.parse::<T>())
}

fn parse_size(text: &str) -> Result<Size, BoxedError> {
    let size: Size = text.parse()?;
    if (3..=MAX_SIDE).contains(&size.rows) && (4..=MAX_SIDE).contains(&size.cols) {
        Ok(size)
    } else {
        Err(CommandError::BoardSize(MAX_SIDE).into())
    }
}
