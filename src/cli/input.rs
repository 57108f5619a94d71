//! The flags that every command reading a maze shares, and the reading itself.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::{TryRng, rngs::SysRng};
use strum::VariantArray;

use super::{BoxedError, output};
use crate::deck::{self, Deck};
use crate::files::{self, AllowedPaths};
use crate::format::{
    self, Diagnostic, LegendEntry, LoadedLevel, MazeFormat, ReadAs, ReadOptions, ReadPurpose,
    ReadReport, STDIN,
    share::{self, SharedContent},
};
use crate::format::{GraphFlags, graph::GraphFormat};
use crate::graph::MazeOrGraph;
use crate::library::Location;
use crate::search::{ALGORITHMS, Algorithm};
use crate::words::UnknownName;

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading the maze or graph")]
pub(crate) struct MazeReadArgs {
    /// Start here, in place of the file's start: a cell, with 0,0 at the top left, or a node's name
    #[arg(long, value_name = "ROW,COL|NAME")]
    pub start: Option<String>,
    /// Put the only hostage here, in place of the file's; in a graph, the goal
    #[arg(long, value_name = "ROW,COL|NAME")]
    pub goal: Option<String>,
    /// Read the file as this format [default: told from its content]
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    format: Option<FileFormat>,
    /// Each line of an edge list goes one way, from its first node to its second
    #[arg(long)]
    directed: bool,
    /// Say what a character, a #rrggbb colour or a Tiled layer is: wall, floor, start, hostage or
    /// mud. May be repeated
    #[arg(long, value_name = "SYMBOL=ROLE", allow_hyphen_values = true)]
    pub legend: Vec<LegendEntry>,
    /// Pick a reading of a file that has several; its error says which apply. May be repeated
    #[arg(long, value_name = "WAY", ignore_case = true, value_parser = name_parser::<ReadAs>())]
    pub read_as: Vec<ReadAs>,
}

#[derive(Clone, Copy, Debug)]
enum FileFormat {
    Maze(MazeFormat),
    Graph(GraphFormat),
}

fn format_parser() -> impl TypedValueParser<Value = FileFormat> {
    let mazes = MazeFormat::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(mazes.chain(GraphFormat::VARIANTS.iter().map(<&str>::from))).try_map(
        |name| name.parse().map(FileFormat::Maze).or_else(|_| name.parse().map(FileFormat::Graph)),
    )
}

/// Takes one of an enum's names, and lists them in the help.
pub(crate) fn name_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = UnknownName> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&it| it.into())).try_map(|name| name.parse())
}

pub(crate) fn algorithm_parser() -> impl TypedValueParser<Value = &'static Algorithm> {
    algorithm_parser_for(ALGORITHMS)
}

pub(crate) fn algorithm_parser_for(
    choices: &[&'static Algorithm],
) -> impl TypedValueParser<Value = &'static Algorithm> + use<> {
    PossibleValuesParser::new(choices.iter().map(|algorithm| algorithm.name))
        .try_map(|name| Algorithm::from_name(&name))
}

pub(crate) fn refuse_two_stdins(
    maze: Option<&Path>,
    trace: Option<&Path>,
) -> Result<(), Diagnostic> {
    if [maze, trace] == [Some(Path::new("-")); 2] {
        return Err(Diagnostic::new(STDIN, t!("cli-two-stdins")));
    }
    Ok(())
}

/// A random one is short, since people type it again.
pub(crate) fn seed_or_random(seed: Option<u64>) -> Result<u64, BoxedError> {
    Ok(seed.map_or_else(|| SysRng.try_next_u32().map(u64::from), Ok)?)
}

impl MazeReadArgs {
    pub(crate) fn options(&self, target: ReadPurpose) -> ReadOptions {
        let legend = self.legend.iter().cloned().collect();
        let (format, graph) = match self.format {
            Some(FileFormat::Maze(format)) => (Some(format), None),
            Some(FileFormat::Graph(format)) => (None, Some(format)),
            None => (None, None),
        };
        let graph = GraphFlags { format: graph, directed: self.directed, ..GraphFlags::default() };
        let read_as = self.read_as.clone();
        ReadOptions { format, legend, read_as, graph, purpose: target, ..ReadOptions::default() }
            .with_typed_ends(self.start.clone(), self.goal.clone())
    }

    /// Reads a maze or a graph, and prints its warnings.
    pub(crate) fn read_subject(&self, file: Option<&Path>) -> Result<MazeOrGraph, Diagnostic> {
        let loaded = inspect(file, &self.options(ReadPurpose::CommandLine))?.0.into_subject()?;
        loaded.warnings.iter().for_each(output::report);
        Ok(loaded.subject)
    }

    pub(crate) fn read(&self, file: Option<&Path>) -> Result<LoadedLevel, Diagnostic> {
        let loaded = inspect(file, &self.options(ReadPurpose::CommandLine))?.0.into_result()?;
        loaded.warnings.iter().for_each(output::report);
        Ok(loaded)
    }
}

/// The share code or link that a FILE argument is, unless a file has that name.
pub(crate) fn share_code(file: &Path) -> Option<&str> {
    file.to_str().filter(|text| share::looks_like_code(text) && !files::exists(file))
}

/// Where a FILE argument leads: into a ZIP on its way, or the pack of a link.
pub(crate) fn locate(file: &Path) -> Result<Location, Diagnostic> {
    match share_code(file).map(share::decode) {
        Some(Ok(SharedContent::Pack(archive))) => Ok(Location::from_shared_pack(archive)),
        _ => Location::Disk(file.into()).enter_zip(),
    }
}

/// The deck that a FILE argument is, by its name or as a link.
pub(crate) fn try_deck(file: &Path) -> Option<Result<Deck, Diagnostic>> {
    match share_code(file).map(share::decode) {
        Some(Ok(SharedContent::Deck(text))) => {
            Some(deck::read_within(display_name(file), text.as_bytes(), AllowedPaths::Nothing))
        }
        Some(_) => None,
        None => files::is_deck_path(file).then(|| locate(file)?.read_deck()),
    }
}

/// As [`try_deck`], with its warnings printed.
pub(crate) fn read_deck(file: &Path) -> Result<Option<Deck>, Diagnostic> {
    let deck = try_deck(file).transpose()?;
    deck.iter().flat_map(|deck| &deck.warnings).for_each(output::report);
    Ok(deck)
}

/// What messages call a FILE argument.
pub(crate) fn display_name(file: &Path) -> &Path {
    match share_code(file) {
        Some(_) => Path::new("<share code>"),
        None if file == "-" => Path::new(STDIN),
        None => file,
    }
}

/// Reads a file, a share code, or standard input for none or `-`. With it come the bytes that its
/// places point into.
pub(crate) fn inspect(
    file: Option<&Path>,
    options: &ReadOptions,
) -> Result<(ReadReport, Vec<u8>), Diagnostic> {
    if let Some((file, code)) = file.zip(file.and_then(share_code)) {
        return Ok((share::inspect(display_name(file), code, options)?, Vec::new()));
    }
    if let Some(packed @ Location::InZip(..)) = file.map(locate).transpose()? {
        if packed.is_folder() {
            let level = packed.children().into_iter().find(Location::is_level);
            return Err(packed.error(match level {
                Some(level) => t!("cli-is-a-pack-with-example", file = level.path().display()),
                None => t!("cli-is-a-pack"),
            }));
        }
        return packed.inspect(options);
    }
    let (name, bytes) = load(file, options)?;
    let inspection = format::inspect(name, &bytes, options);
    if !inspection.errors.is_empty()
        && inspection.graph.is_none()
        && deck::looks_like_a_deck(&format::decode_lossy(&bytes))
    {
        return Err(Diagnostic::in_file(name, t!("cli-is-a-deck")));
    }
    Ok((inspection, bytes))
}

/// The name and bytes of a file, or of standard input for none or `-`.
pub(crate) fn load<'a>(
    file: Option<&'a Path>,
    options: &ReadOptions,
) -> Result<(&'a Path, Vec<u8>), Diagnostic> {
    if let Some(path) = file.filter(|&path| path != "-") {
        return Ok((path, format::load(path, options)?));
    }
    if io::stdin().is_terminal() {
        output::say(t!("cli-waiting-for-maze", windows = cfg!(windows)));
    }
    let name = Path::new(STDIN);
    Ok((name, format::load_stream(name, io::stdin().lock(), options)?))
}

/// The bytes of a file that is no maze, or of standard input for `-`.
pub(crate) fn load_text(file: &Path, mebibytes: u64) -> Result<Vec<u8>, Diagnostic> {
    if file == "-" {
        format::load_limited(display_name(file), Ok(io::stdin().lock()), mebibytes)
    } else {
        format::load_limited(display_name(file), files::device().open(file), mebibytes)
    }
}
