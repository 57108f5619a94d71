//! Finds each scene's maze: in the deck, in a file, from a generator or in the scene before.

use std::{ops::Range, path::Path};

use toml::Spanned;

use super::DeckError;
use super::named_files::{DeckFile, DeckFiles, SceneMaze};
use super::syntax::{DeckSource, FromText, GenerateTable, SceneTable};
use crate::files::AllowedPaths;
use crate::format::{
    self, Diagnostic, Legend, LegendEntry, LoadedLevel, MazeFormat, ReadAs, ReadOptions,
    ReadPurpose, TextPosition,
    share::{self, SharedContent},
};
use crate::maze::{Cell, Level, Size, generate::generate_with_mud};

/// Every step of a scene's searches is recorded, so its maze is smaller than a window's may be.
const MAX_SIDE: u16 = 1_024;
/// The most cells in all of a deck's scenes.
const MAX_CELLS: usize = 1 << 22;

pub(super) struct SceneMazeReader<'a> {
    source: DeckSource<'a>,
    cells: usize,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> SceneMazeReader<'a> {
    pub(crate) fn new(source: DeckSource<'a>) -> Self {
        Self { source, cells: 0, warnings: Vec::new() }
    }

    pub(crate) fn read(
        &mut self,
        scene: &Spanned<SceneTable>,
        before: Option<&Level>,
        files: &mut DeckFiles,
    ) -> Result<Option<Level>, Diagnostic> {
        let (span, scene) = (scene.span(), scene.get_ref());
        let cell =
            |mark: &Option<Spanned<FromText<Cell>>>| mark.as_ref().map(|mark| mark.get_ref().0);
        let (start, goal) = (cell(&scene.start), cell(&scene.goal));
        let meaning = |text: &Spanned<String>| {
            text.get_ref().parse::<LegendEntry>().map_err(|why| self.source.error(text.span(), why))
        };
        let legend = scene.legend.iter().map(meaning).collect::<Result<_, _>>()?;
        let (target, allowed) = (ReadPurpose::Window, files.allowed.clone());
        let read_as = scene.read_as.iter().map(|way| way.0).collect();
        let options = ReadOptions {
            start,
            goal,
            legend,
            read_as,
            purpose: target,
            allowed,
            ..Default::default()
        };
        let mut level = match (&scene.maze, &scene.file, &scene.generate, before) {
            (Some(text), None, None, _) => self.inline(text, &options)?,
            (None, Some(path), None, _) => self.file(path, &options, files)?,
            (None, None, Some(recipe), _) => self.generated(recipe)?,
            (None, None, None, Some(before)) if scene.keeps_the_maze() => {
                self.count_cells(before.maze.size(), span)?;
                before.clone()
            }
            (None, None, None, _) if !scene.needs_a_maze() => return Ok(None),
            (None, None, None, _) => {
                return Err(self.source.error(span, DeckError::NoMaze));
            }
            _ => return Err(self.source.error(span, DeckError::TwoMazes)),
        };
        let maze = &mut level.maze;
        if let Some(start) = &scene.start {
            maze.rescuer = self.inside(start, maze.size())?;
            maze.player = maze.rescuer;
        }
        if let Some(goal) = &scene.goal {
            maze.hostages = vec![self.inside(goal, maze.size())?];
        }
        Ok(Some(level))
    }

    fn inline(
        &mut self,
        text: &Spanned<String>,
        options: &ReadOptions,
    ) -> Result<Level, Diagnostic> {
        let source = self.source;
        let in_deck = |mut report: Diagnostic| {
            let byte = offset_in(source.text, text.span(), report.position);
            let error = source.error(byte..byte, &report.message);
            let mut error = error.with_severity(report.severity).with_fix_in_deck(&mut report);
            // These are about another file, such as a tileset.
            error
                .others
                .extend(report.others.into_iter().filter(|other| other.file != report.file));
            error
        };
        let read = if options.allowed == AllowedPaths::Nothing {
            read_as_sent
        } else {
            format::read_bytes
        };
        let loaded =
            read(Path::new("maze"), text.get_ref().as_bytes(), options).map_err(in_deck)?;
        self.warnings.extend(loaded.warnings.into_iter().map(in_deck));
        self.count_cells(loaded.level.maze.size(), text.span())?;
        Ok(loaded.level)
    }

    fn file(
        &mut self,
        name: &Spanned<String>,
        options: &ReadOptions,
        files: &mut DeckFiles,
    ) -> Result<Level, Diagnostic> {
        let read = files.read(name.get_ref(), Some(options)).and_then(|file| {
            let loaded = if file.is_embedded {
                read_embedded(&file, options)
            } else {
                format::read_bytes(&file.path, &file.bytes, options)
            };
            Ok((loaded?, file.is_embedded))
        });
        let (loaded, is_embedded) = read.map_err(|mut report| {
            let error = self.source.error(name.span(), format!("in this maze: {}", report.message));
            let mut error = error.with_fix_in_deck(&mut report);
            error.others.push(report);
            error
        })?;
        self.count_cells(loaded.level.maze.size(), name.span())?;
        self.warnings.extend(loaded.warnings);
        loaded.depends_on.iter().for_each(|path| files.depend_on(path));
        if !is_embedded {
            let text = share::to_plain_text(&SharedContent::Level(loaded.level.clone()))
                .map_err(|why| self.source.error(name.span(), why))?;
            let (name, span) = (name.get_ref().clone(), name.span());
            files.external.mazes.push(SceneMaze { name, span, text });
        }
        Ok(loaded.level)
    }

    fn generated(&mut self, recipe: &Spanned<GenerateTable>) -> Result<Level, Diagnostic> {
        let GenerateTable { kind, size, seed, mud } = recipe.get_ref();
        self.count_cells(size.0, recipe.span())?;
        generate_with_mud(kind.0, size.0, *seed, *mud)
            .map(Level::from)
            .map_err(|why| self.source.error(recipe.span(), why))
    }

    /// Counts a maze against the limits.
    fn count_cells(&mut self, size: Size, span: Range<usize>) -> Result<(), Diagnostic> {
        self.cells += size.area();
        let message = if size.rows.max(size.cols) > MAX_SIDE {
            DeckError::MazeTooLarge(size)
        } else if self.cells > MAX_CELLS {
            DeckError::TooManyCells
        } else {
            return Ok(());
        };
        Err(self.source.error(span, message))
    }

    fn inside(&self, mark: &Spanned<FromText<Cell>>, size: Size) -> Result<Cell, Diagnostic> {
        let cell = mark.get_ref().0;
        if size.contains(cell) {
            return Ok(cell);
        }
        Err(self.source.error(mark.span(), DeckError::OutsideMaze(cell, size)))
    }
}

/// A maze that a deck holds is a share code's text, or a `.maze` file. Neither names a further file,
/// and both are in the native letters, whatever the scene's legend says of the file that they came from.
fn read_embedded(file: &DeckFile, options: &ReadOptions) -> Result<LoadedLevel, Diagnostic> {
    let (format, legend, read_as) = (Some(MazeFormat::Text), Legend::default(), Vec::new());
    let options = ReadOptions { format, legend, read_as, ..options.clone() };
    match share::from_plain_text(&format::decode(&file.path, &file.bytes)?) {
        Some(SharedContent::Level(level)) => {
            share::inspect_level(&file.path, level, &options)?.into_result()
        }
        _ => read_as_sent(&file.path, &file.bytes, &options),
    }
}

/// For a maze in Base64 or in a link, which nobody can mend or be asked about. Earlier versions
/// sent those with a mistake in their header or with two readings, and the slide is the one that its
/// author saw.
fn read_as_sent(
    name: &Path,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<LoadedLevel, Diagnostic> {
    format::read_bytes(name, bytes, options).or_else(|error| {
        let read_as = [&options.read_as[..], &[ReadAs::Literal]].concat();
        let lenient = ReadOptions { purpose: ReadPurpose::Editor, read_as, ..options.clone() };
        format::read_bytes(name, bytes, &lenient).ok().filter(LoadedLevel::has_ends).ok_or(error)
    })
}

/// Where in the deck a place in one of its strings is. Unless the string is a multi-line one, whose
/// lines are the deck's own, that is its opening quote.
fn offset_in(deck: &str, string: Range<usize>, place: Option<TextPosition>) -> usize {
    let exact = || {
        let (quoted, place) = (deck.get(string.clone())?, place?);
        let body = quoted.strip_prefix("'''").or(quoted.strip_prefix(r#"""""#))?;
        let body = body.strip_prefix("\r\n").or(body.strip_prefix('\n')).unwrap_or(body);
        let above: usize = body.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
        let (before, _) = body[above..].char_indices().nth(place.column - 1)?;
        Some(string.end - body.len() + above + before)
    };
    exact().unwrap_or(string.start)
}
