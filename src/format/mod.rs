//! Reads and writes maze files, one format to a module, with errors that point into the file.

mod alphabet;
mod array;
mod census;
mod detect;
mod diagnostic;
mod doubt;
#[cfg(test)]
mod doubt_tests;
mod encoding;
mod flags;
mod foreign;
mod header;
mod hex;
mod ids;
mod input;
mod json;
mod keys;
mod labels;
mod legend;
mod letter;
mod lines;
mod listing;
mod micromouse;
mod movingai;
mod numbers;
mod pacman;
mod png;
mod pyamaze;
mod reading;
mod recognize;
mod remedy;
mod rooms;
#[cfg(test)]
mod round_trips;
mod rows;
pub mod scenarios;
pub mod share;
#[cfg(test)]
mod spellings;
mod suspects;
#[cfg(test)]
pub(crate) mod testing;
mod text;
mod tiled;
mod write;
mod xml;

use std::path::{Path, PathBuf};

pub(crate) use self::tiled::{TILESET_EXTENSIONS, tiled_pictures};
pub use diagnostic::Diagnostic;
pub(crate) use diagnostic::{Position, Severity};
pub(crate) use doubt::Rival;
pub(crate) use encoding::decode;
pub use encoding::decode_lossy;
pub(crate) use flags::Flags;
pub use flags::ReadAs;
pub(crate) use header::Mistake;
pub(crate) use ids::{LevelIds, checksum, edition_of};
pub(crate) use input::{MAX_FILE_BYTES, STDIN, load, load_any, load_named, load_stream};
pub(crate) use keys::{header_of, with_value};
pub use legend::Legend;
pub(crate) use legend::{Meaning, Role, Symbol};
pub(crate) use lines::tokens;
pub(crate) use listing::CellList;
pub(crate) use reading::Places;
use reading::Reading;
pub(crate) use recognize::holds_a_level;
pub(crate) use remedy::Remedy;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub(crate) use text::grid_text;
pub use text::to_text;
pub use write::{Written, write};
pub(crate) use xml::xml_text;

use crate::{
    files::AllowedPaths,
    maze::{Cell, Level, MAX_SIDE, MAX_WINDOW_SIDE},
    search::{Route, first_route},
    words::{self, count},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::expected::<Self>)]
pub enum Format {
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

/// What a maze is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    CommandLine,
    /// Has a lower limit on size, and picks far-apart marks for a Moving AI map.
    Window,
    /// As a window, but a missing start or hostage, or a mistake in the header, is only a warning:
    /// the editor is where it is mended.
    Editor,
}

impl Target {
    pub(crate) const fn max_side(self) -> u16 {
        match self {
            Self::CommandLine => MAX_SIDE,
            Self::Window | Self::Editor => MAX_WINDOW_SIDE,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// With `None`, the file's content and name tell.
    pub format: Option<Format>,
    /// In place of the file's starts.
    pub start: Option<Cell>,
    /// In place of the file's hostages.
    pub goal: Option<Cell>,
    pub legend: Legend,
    pub read_as: Vec<ReadAs>,
    /// Whether only the fewest steps are asked for, so that it is enough if readings agree on those.
    pub only_steps: bool,
    pub target: Target,
    /// Which other files, such as tilesets, it may name.
    pub allowed: AllowedPaths,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub level: Level,
    pub(crate) format: Format,
    /// Otherwise its start is only some free cell.
    pub(crate) has_start: bool,
    /// Whether the file has rooms with walls between them, each of which became a tile.
    pub(crate) has_rooms: bool,
    pub(crate) warnings: Vec<Diagnostic>,
    /// Other files that were read for this one: outside tilesets and templates.
    pub(crate) depends_on: Vec<PathBuf>,
    pub(crate) places: Places,
}

impl Loaded {
    pub(crate) fn has_ends(&self) -> bool {
        self.has_start && !self.level.maze.hostages.is_empty()
    }

    /// `None` if it lacks an end, or has no route.
    pub(crate) fn route(&self) -> Option<Route> {
        self.has_ends().then(|| first_route(&self.level))?
    }

    /// `None` unless the maze has rooms.
    pub(crate) fn moves(&self, route: &Route) -> Option<usize> {
        self.has_rooms.then(|| route.moves_between_rooms())
    }

    /// "8 steps", or "8 steps, 4 moves".
    pub(crate) fn length_of(&self, route: &Route) -> String {
        let moves = self.moves(route).map(|moves| format!(", {}", count(moves, "move")));
        count(route.steps(), "step") + &moves.unwrap_or_default()
    }
}

/// All that could be read of a file, and all that is wrong with it.
#[derive(Debug, Default)]
pub(crate) struct Inspection {
    /// With errors, a best guess that is good only for finding more problems.
    pub loaded: Option<Loaded>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// All that the file uses, if a legend may mend one of its errors.
    pub symbols: Vec<Symbol>,
    /// The readings to choose between, if that is its error.
    pub rivals: Vec<Rival>,
    doubts: Vec<doubt::Doubt>,
}

impl Inspection {
    /// Whether the user can make it readable by saying what is meant.
    pub(crate) fn is_question(&self) -> bool {
        !self.symbols.is_empty() || !self.rivals.is_empty()
    }

    fn needs_legend(&self) -> bool {
        self.errors.iter().any(|it| matches!(it.remedy(), Some(Remedy::Explain(_))))
    }

    pub(crate) fn into_result(self) -> Result<Loaded, Diagnostic> {
        let is_question = self.is_question();
        let Self { loaded, errors, warnings, .. } = self;
        match loaded {
            Some(loaded) if errors.is_empty() => Ok(Loaded { warnings, ..loaded }),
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
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Loaded, Diagnostic> {
    read_bytes(path, &load(path, options)?, options)
}

/// Reads a maze. `name` labels messages, hints at the format, and locates outside tilesets.
///
/// # Errors
/// The first mistake in the file, with the rest in [`Diagnostic::others`].
pub fn read_bytes(name: &Path, bytes: &[u8], options: &ReadOptions) -> Result<Loaded, Diagnostic> {
    inspect(name, bytes, options).into_result()
}

/// Reads on past every mistake that leaves the rest of the file meaningful.
pub(crate) fn inspect(name: &Path, bytes: &[u8], options: &ReadOptions) -> Inspection {
    let mut inspection = doubt::settle(options, |options| read_once(name, bytes, options));
    if inspection.errors.is_empty() && inspection.loaded.as_ref().is_some_and(Loaded::has_ends) {
        inspection.symbols.clear();
    }
    inspection
}

fn read_once(name: &Path, bytes: &[u8], options: &ReadOptions) -> Inspection {
    let binary = options.format.or_else(|| detect::binary(name, bytes)) == Some(Format::Png);
    let (text, garbled) =
        if binary { Default::default() } else { encoding::decode_with_error(name, bytes) };
    let format = match options.format {
        Some(format) => format,
        None if binary => Format::Png,
        None => detect::textual(name, &text, &options.legend),
    };
    let mut reading = Reading::new(name, &text, options);
    let tiles = foreign::refuse(&reading, bytes).and_then(|()| match format {
        Format::Numbers => numbers::read(&mut reading),
        Format::Text => text::read(&mut reading),
        Format::Pacman => pacman::read(&mut reading),
        Format::MovingAi => movingai::read(&mut reading),
        Format::Micromouse => micromouse::read(&mut reading),
        Format::Pyamaze => pyamaze::read(&mut reading),
        Format::Hex => hex::read(&mut reading),
        Format::Json => json::read(&mut reading),
        Format::Png => png::read(&mut reading, bytes),
        Format::Tiled => tiled::read(&mut reading),
    });
    let inspection = reading.finish(format, tiles);
    match garbled.filter(|_| inspection.errors.iter().all(|error| !error.is_final)) {
        // Its other problems may come only of this, and no legend can tell its symbols apart.
        Some(error) => {
            Inspection { errors: vec![error], loaded: inspection.loaded, ..Inspection::default() }
        }
        None => inspection,
    }
}
