//! Turns the bytes of a maze file into a level, and a level back into bytes.
//!
//! [`inspect`] detects the format and gives that format's `read` function a [`MazeReader`], which
//! collects the marks and the problems. If the file can be read in several ways, the `ambiguity`
//! module tries each one. A graph has its own readers, in `graph`.
//! [`write()`] goes the other way.
//!
//! To add a format, give it a module with a `read` function (`hex` is a short example) and a
//! variant of [`MazeFormat`]. The compiler then shows what else must name it. Let `detect`
//! recognize it, and add it to `write` if it can be saved.

// The formats.
mod hex;
mod json;
mod micromouse;
mod movingai;
mod numbers;
mod pacman;
mod png;
mod pyamaze;
mod text;
mod tiled;

// Other things that are read or written: traces, graphs, edits, benchmark scenarios and links.
pub mod edits;
pub mod graph;
pub mod scenarios;
pub mod share;
mod trace;
mod translation;

// The steps that every file goes through, and what they report.
mod advice;
mod ambiguity;
mod detect;
mod diagnostic;
mod encoding;
mod error;
mod flags;
mod input;
mod reader;
mod recognize;
mod small_input;
mod subject;
mod unsupported;
mod write;

// Parts that several formats share. Their types are imported below, so a format has them all here.
mod alphabet;
mod array;
mod cell_kind;
mod counts;
mod header;
mod header_edit;
mod ids;
mod labels;
mod legend;
mod lines;
mod pack_tiles;
mod reused_letters;
mod rooms;
mod rows;
mod xml;

#[cfg(test)]
pub(crate) mod tests;

use std::path::{Path, PathBuf};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub(crate) use advice::SuggestedFix;
use alphabet::{Alphabet, BaseAlphabet};
pub(crate) use ambiguity::AlternativeReading;
use ambiguity::{OfferWhen, ReadChoice};
use array::CodeArray;
use cell_kind::{CellKind, StartOwner};
use counts::SymbolCounts;
#[cfg(not(target_family = "wasm"))]
pub(crate) use detect::PICTURE_EXTENSIONS;
pub use diagnostic::Diagnostic;
pub(crate) use diagnostic::{Severity, TextPosition};
pub(crate) use encoding::decode;
pub use encoding::decode_lossy;
use error::{EncodeError, HeaderError};
pub use error::{LegendEntryError, ShareError};
pub use flags::ReadAs;
pub(crate) use flags::ReadFlags;
pub(crate) use header::HeaderMistake;
pub(crate) use header_edit::{read_header, replace_header_value};
pub(crate) use ids::{LevelIds, checksum, level_hash};
pub(crate) use input::{MAX_FILE_BYTES, load, load_referenced, load_stream};
use labels::SheetLabels;
pub use legend::Legend;
pub(crate) use legend::{LegendEntry, SymbolRole, UsedSymbol};
pub(crate) use lines::{line_end, tokens};
pub(crate) use pack_tiles::{read_pack_tiles, tiles_manifest};
pub(crate) use reader::SourceOffsets;
use reader::{MazeReader, WidthSource};
pub(crate) use recognize::is_level_file;
pub(crate) use small_input::{STDIN, load_limited};
pub use subject::GraphFlags;
pub(crate) use subject::{LoadedSubject, graph_format, inspect_graph, subject_text};
pub use text::to_text;
pub(crate) use text::{grid_text, to_text_for_file};
pub(crate) use tiled::{TILESET_EXTENSIONS, tiled_image_paths};
pub(crate) use trace::{Answer, ScannedTrace, TraceText, UnreadLine};
pub(crate) use translation::{TranslationFile, TranslationSet, on_one_line};
pub use write::{EncodedLevel, write};
pub(crate) use xml::escape_xml;

use crate::files::AllowedPaths;
use crate::maze::{Cell, Level, MAX_SIDE, MAX_WINDOW_SIDE};
use crate::search::{Route, first_route};
use crate::words;

/// The error is a mistake in a file.
type ReadResult<T = ()> = Result<T, Diagnostic>;

/// The values of `--format`. `Png` stands for every picture format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum MazeFormat {
    Numbers,
    Text,
    Pacman,
    MovingAi,
    Micromouse,
    Pyamaze,
    Hex,
    Json,
    Png,
    Tiled,
}

/// What a maze is read for. This sets its size limit, and which problems are errors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReadPurpose {
    #[default]
    CommandLine,
    /// Has a lower limit on size, and picks far-apart marks for a Moving AI map.
    Window,
    /// Like `Window`, but a missing start or hostage, or a mistake in the header, is only a
    /// warning, because the editor is where it is fixed.
    Editor,
}

impl ReadPurpose {
    pub(crate) const fn max_side(self) -> u16 {
        match self {
            Self::CommandLine => MAX_SIDE,
            Self::Window | Self::Editor => MAX_WINDOW_SIDE,
        }
    }
}

/// What the user or the caller says about how to read a file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// With `None`, the file's content and name tell.
    pub format: Option<MazeFormat>,
    /// Replaces the file's starts.
    pub start: Option<Cell>,
    /// Replaces the file's hostages.
    pub goal: Option<Cell>,
    pub legend: Legend,
    pub read_as: Vec<ReadAs>,
    pub graph: GraphFlags,
    /// Whether only the fewest steps are asked for, so that it is enough if readings agree on those.
    pub only_steps: bool,
    pub purpose: ReadPurpose,
    /// Which other files, such as tilesets, it may name.
    pub allowed: AllowedPaths,
}

/// A level, and what else was learnt from its file.
#[derive(Clone, Debug)]
pub struct LoadedLevel {
    pub level: Level,
    pub(crate) format: MazeFormat,
    /// Whether the file or a flag gives a start. If not, the level's start is just some free cell.
    pub(crate) has_start: bool,
    /// Whether the file has rooms with walls between them, each of which became a tile.
    pub(crate) has_rooms: bool,
    pub(crate) warnings: Vec<Diagnostic>,
    /// Other files that were read for this one: outside tilesets and templates.
    pub(crate) depends_on: Vec<PathBuf>,
    pub(crate) offsets: SourceOffsets,
}

impl LoadedLevel {
    pub(crate) fn has_ends(&self) -> bool {
        self.has_start && !self.level.maze.hostages.is_empty()
    }

    /// `None` if it lacks an end, or has no route.
    pub(crate) fn route(&self) -> Option<Route> {
        self.has_ends().then(|| first_route(&self.level))?
    }

    /// The route's length from room to room. `None` unless the maze has rooms.
    pub(crate) fn room_moves(&self, route: &Route) -> Option<usize> {
        self.has_rooms.then(|| route.moves_between_rooms())
    }

    /// "8 steps", or "8 steps, 4 moves".
    pub(crate) fn describe_length(&self, route: &Route) -> String {
        match self.room_moves(route) {
            Some(moves) => t!("format-steps-and-moves", steps = route.steps(), moves = moves),
            None => t!("count-steps", steps = route.steps()),
        }
    }
}

/// All that could be read of a file, and all that is wrong with it.
#[derive(Debug, Default)]
pub(crate) struct ReadReport {
    /// With errors, a best guess that is good only for finding more problems.
    pub loaded: Option<LoadedLevel>,
    /// The file is this graph. See [`Self::into_subject`].
    pub graph: Option<crate::graph::Graph>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The file's symbols, if a legend may fix one of its errors.
    pub symbols: Vec<UsedSymbol>,
    /// The readings to choose between, if that is its error.
    pub alternatives: Vec<AlternativeReading>,
    ambiguities: Vec<ambiguity::Ambiguity>,
}

impl ReadReport {
    /// Whether the user can make it readable by saying what is meant.
    pub(crate) fn is_question(&self) -> bool {
        !self.symbols.is_empty() || !self.alternatives.is_empty()
    }

    fn needs_legend(&self) -> bool {
        self.errors.iter().any(Diagnostic::needs_legend)
    }

    pub(crate) fn into_result(self) -> ReadResult<LoadedLevel> {
        let is_question = self.is_question();
        let Self { loaded, errors, warnings, .. } = self;
        match loaded {
            Some(loaded) if errors.is_empty() => Ok(LoadedLevel { warnings, ..loaded }),
            _ => {
                let mut error = Diagnostic::first_of([errors, warnings].concat());
                error.is_question = is_question;
                Err(error)
            }
        }
    }
}

/// # Errors
/// If the file cannot be opened, or as [`read_bytes`].
pub fn read_file(path: &Path, options: &ReadOptions) -> ReadResult<LoadedLevel> {
    read_bytes(path, &load(path, options)?, options)
}

/// Reads a maze. `name` labels messages, hints at the format, and locates outside tilesets.
///
/// # Errors
/// The first mistake in the file, with the rest in [`Diagnostic::others`].
pub fn read_bytes(name: &Path, bytes: &[u8], options: &ReadOptions) -> ReadResult<LoadedLevel> {
    inspect(name, bytes, options).into_result()
}

/// Reads on past every mistake that leaves the rest of the file meaningful.
pub(crate) fn inspect(name: &Path, bytes: &[u8], options: &ReadOptions) -> ReadReport {
    if let Some(format) = graph_format(name, bytes, options) {
        return subject::inspect_graph_file(name, bytes, format, options);
    }
    if let Err(error) = options.check_for_maze(name) {
        return ReadReport::from_error(error);
    }
    let mut inspection = ambiguity::resolve(options, |options| read_once(name, bytes, options));
    if inspection.errors.is_empty() && inspection.loaded.as_ref().is_some_and(LoadedLevel::has_ends)
    {
        inspection.symbols.clear();
    }
    inspection
}

fn read_once(name: &Path, bytes: &[u8], options: &ReadOptions) -> ReadReport {
    let format =
        options.format.or_else(|| detect::is_picture(name, bytes).then_some(MazeFormat::Png));
    let (text, garbled) = match format {
        Some(MazeFormat::Png) => Default::default(),
        _ => encoding::decode_with_error(name, bytes),
    };
    let format = format.unwrap_or_else(|| detect::text_format(name, &text, &options.legend));
    let mut reader = MazeReader::new(name, &text, options);
    let tiles = unsupported::refuse_unsupported(&reader, bytes).and_then(|()| match format {
        MazeFormat::Numbers => numbers::read(&mut reader),
        MazeFormat::Text => text::read(&mut reader),
        MazeFormat::Pacman => pacman::read(&mut reader),
        MazeFormat::MovingAi => movingai::read(&mut reader),
        MazeFormat::Micromouse => micromouse::read(&mut reader),
        MazeFormat::Pyamaze => pyamaze::read(&mut reader),
        MazeFormat::Hex => hex::read(&mut reader),
        MazeFormat::Json => json::read(&mut reader),
        MazeFormat::Png => png::read(&mut reader, bytes),
        MazeFormat::Tiled => tiled::read(&mut reader),
    });
    let inspection = reader.finish(format, tiles);
    match garbled.filter(|_| inspection.errors.iter().all(|error| !error.is_fatal)) {
        // The wrong encoding may cause all the other problems, so only that is reported.
        Some(error) => {
            ReadReport { errors: vec![error], loaded: inspection.loaded, ..ReadReport::default() }
        }
        None => inspection,
    }
}
