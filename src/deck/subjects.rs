//! Finds each scene's maze or graph: in the deck, in a file, from a generator or in the scene before.

use std::{ops::Range, path::Path, sync::Arc};

use toml::Spanned;

use super::DeckError;
use super::named_files::{DeckFile, DeckFiles, SceneMaze};
use super::syntax::{DeckSource, GenerateTable, SceneTable};
use crate::files::AllowedPaths;
use crate::format::{
    self, Diagnostic, GraphFlags, Legend, LegendEntry, LoadedLevel, LoadedSubject, MazeFormat,
    ReadAs, ReadOptions, ReadPurpose, TextPosition, graph::GraphFormat, share,
};
use crate::graph::MazeOrGraph;
use crate::maze::{Cell, Level, Size, generate::generate_with_mud};

/// Every step of a scene's searches is recorded, so its maze is smaller than a window's may be.
const MAX_SIDE: u16 = 1_024;
/// The most cells in all of a deck's scenes.
const MAX_CELLS: usize = 1 << 22;
/// A node or an edge takes about as much memory as this many cells.
const CELLS_PER_EDGE: usize = 16;

pub(super) struct SubjectReader<'a> {
    source: DeckSource<'a>,
    cells: usize,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> SubjectReader<'a> {
    pub(crate) fn new(source: DeckSource<'a>) -> Self {
        Self { source, cells: 0, warnings: Vec::new() }
    }

    pub(crate) fn read(
        &mut self,
        scene: &Spanned<SceneTable>,
        before: Option<&MazeOrGraph>,
        files: &mut DeckFiles,
    ) -> Result<Option<MazeOrGraph>, Diagnostic> {
        let (span, scene) = (scene.span(), scene.get_ref());
        let options = self.options(scene, files)?;
        let text = scene.maze.as_ref().or(scene.graph.as_ref());
        let mut subject = match (text, &scene.file, &scene.generate, before) {
            _ if scene.maze.is_some() && scene.graph.is_some() => {
                return Err(self.source.error(span, DeckError::TwoMazes));
            }
            (Some(text), None, None, _) => self.inline(text, &options)?,
            (None, Some(path), None, _) => self.file(path, &options, files)?,
            (None, None, Some(recipe), _) => self.generated(recipe)?.into(),
            (None, None, None, Some(before)) if scene.keeps_the_maze() => {
                self.count(before, span)?;
                before.clone()
            }
            (None, None, None, _) if !scene.needs_a_maze() => return Ok(None),
            (None, None, None, _) => {
                return Err(self.source.error(span, DeckError::NoMaze));
            }
            _ => return Err(self.source.error(span, DeckError::TwoMazes)),
        };
        self.place_ends(scene, &mut subject)?;
        Ok(Some(subject))
    }

    fn options(&self, scene: &SceneTable, files: &DeckFiles) -> Result<ReadOptions, Diagnostic> {
        let cell = |mark: &Option<Spanned<String>>| mark.as_ref()?.get_ref().parse().ok();
        let meaning = |text: &Spanned<String>| {
            text.get_ref().parse::<LegendEntry>().map_err(|why| self.source.error(text.span(), why))
        };
        let told = |text: &Spanned<String>| {
            format::graph::detect(Path::new("graph"), text.get_ref()).unwrap_or(GraphFormat::Edges)
        };
        let format = scene.format.as_ref().map(|it| it.0).or(scene.graph.as_ref().map(told));
        Ok(ReadOptions {
            start: cell(&scene.start),
            goal: cell(&scene.goal),
            legend: scene.legend.iter().map(meaning).collect::<Result<_, _>>()?,
            read_as: scene.read_as.iter().map(|way| way.0).collect(),
            graph: GraphFlags { format, directed: scene.directed, ..GraphFlags::default() },
            purpose: ReadPurpose::Window,
            allowed: files.allowed.clone(),
            ..ReadOptions::default()
        })
    }

    /// The scene's own `start` and `goal` count, wherever its maze or graph came from.
    fn place_ends(&self, scene: &SceneTable, subject: &mut MazeOrGraph) -> Result<(), Diagnostic> {
        match subject {
            MazeOrGraph::Maze(Level { maze, .. }) => {
                if let Some(start) = &scene.start {
                    maze.rescuer = self.inside(start, maze.size())?;
                    maze.player = maze.rescuer;
                }
                if let Some(goal) = &scene.goal {
                    maze.hostages = vec![self.inside(goal, maze.size())?];
                }
            }
            MazeOrGraph::Graph(graph) => {
                let find = |name: &Spanned<String>| {
                    graph.find(name.get_ref()).map_err(|why| self.source.error(name.span(), why))
                };
                let start = scene.start.as_ref().map_or(Ok(graph.start), find)?;
                let goal = match &scene.goal {
                    Some(name) if name.get_ref().is_empty() => None,
                    Some(name) => Some(find(name)?),
                    None => graph.goal,
                };
                let graph = Arc::make_mut(graph);
                (graph.start, graph.goal) = (start, goal);
            }
        }
        Ok(())
    }

    fn inline(
        &mut self,
        text: &Spanned<String>,
        options: &ReadOptions,
    ) -> Result<MazeOrGraph, Diagnostic> {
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
        let read =
            if options.allowed == AllowedPaths::Nothing { read_as_sent } else { read_plainly };
        let loaded =
            read(Path::new("maze"), text.get_ref().as_bytes(), options).map_err(in_deck)?;
        self.warnings.extend(loaded.warnings.into_iter().map(in_deck));
        self.count(&loaded.subject, text.span())?;
        Ok(loaded.subject)
    }

    fn file(
        &mut self,
        name: &Spanned<String>,
        options: &ReadOptions,
        files: &mut DeckFiles,
    ) -> Result<MazeOrGraph, Diagnostic> {
        let read = files.read(name.get_ref(), Some(options)).and_then(|file| {
            let loaded = if file.is_embedded {
                read_embedded(&file, options)
            } else {
                read_plainly(&file.path, &file.bytes, options)
            };
            Ok((loaded?, file.is_embedded))
        });
        let (loaded, is_embedded) = read.map_err(|mut report| {
            let error = self.source.error(name.span(), t!("deck-in-maze", why = report.message));
            let mut error = error.with_fix_in_deck(&mut report);
            error.others.push(report);
            error
        })?;
        self.count(&loaded.subject, name.span())?;
        self.warnings.extend(loaded.warnings);
        loaded.depends_on.iter().for_each(|path| files.depend_on(path));
        if !is_embedded {
            let text = share::to_plain_text(&loaded.subject.clone().into())
                .map_err(|why| self.source.error(name.span(), why))?;
            let (name, span) = (name.get_ref().clone(), name.span());
            files.external.mazes.push(SceneMaze { name, span, text });
        }
        Ok(loaded.subject)
    }

    fn generated(&mut self, recipe: &Spanned<GenerateTable>) -> Result<Level, Diagnostic> {
        let GenerateTable { kind, size, seed, mud } = recipe.get_ref();
        self.count_cells(size.0, recipe.span())?;
        generate_with_mud(kind.0, size.0, *seed, *mud)
            .map(Level::from)
            .map_err(|why| self.source.error(recipe.span(), why))
    }

    fn count(&mut self, subject: &MazeOrGraph, span: Range<usize>) -> Result<(), Diagnostic> {
        if let Some(graph) = subject.graph() {
            self.cells += CELLS_PER_EDGE * (graph.nodes.len() + graph.edges.len());
        }
        self.count_cells(subject.level().map(|level| level.maze.size()).unwrap_or_default(), span)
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

    fn inside(&self, mark: &Spanned<String>, size: Size) -> Result<Cell, Diagnostic> {
        let cell = mark.get_ref().parse().map_err(|why| self.source.error(mark.span(), why))?;
        if size.contains(cell) {
            return Ok(cell);
        }
        Err(self.source.error(mark.span(), DeckError::OutsideMaze(cell, size)))
    }
}

/// A maze that a deck holds is a share code's text, or a `.maze` file. Neither names a further file,
/// and both are in the native letters, whatever the scene's legend says of the file that they came from.
fn read_embedded(file: &DeckFile, options: &ReadOptions) -> Result<LoadedSubject, Diagnostic> {
    let (format, legend, read_as) = (Some(MazeFormat::Text), Legend::default(), Vec::new());
    let options =
        ReadOptions { format, legend, read_as, graph: GraphFlags::default(), ..options.clone() };
    let shared = share::from_plain_text(&format::decode(&file.path, &file.bytes)?);
    match shared.and_then(share::SharedContent::into_subject) {
        Some(subject) => share::inspect_subject(&file.path, subject, &options)?.into_subject(),
        None => read_as_sent(&file.path, &file.bytes, &options),
    }
}

fn read_plainly(
    name: &Path,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<LoadedSubject, Diagnostic> {
    format::inspect(name, bytes, options).into_subject()
}

/// For a maze in Base64 or in a link, which nobody can mend or be asked about. Earlier versions
/// sent those with a mistake in their header or with two readings, and the slide is the one that its
/// author saw.
fn read_as_sent(
    name: &Path,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<LoadedSubject, Diagnostic> {
    read_plainly(name, bytes, options).or_else(|error| {
        let read_as = [&options.read_as[..], &[ReadAs::Literal]].concat();
        let lenient = ReadOptions { purpose: ReadPurpose::Editor, read_as, ..options.clone() };
        format::read_bytes(name, bytes, &lenient)
            .ok()
            .filter(LoadedLevel::has_ends)
            .map(Into::into)
            .ok_or(error)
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
