//! The state that every format shares while it reads a file, and the last step that makes a level.

mod marks;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::ambiguity::Ambiguity;
use super::{
    Diagnostic, HeaderMistake, LoadedLevel, MazeFormat, ReadAs, ReadChoice, ReadOptions,
    ReadPurpose, ReadReport, ReadResult, Severity, SuggestedFix, UsedSymbol, lines,
};
use crate::maze::{Cell, Grid, Level, LevelHeader, Maze, Size, Tile, TileDefinition, TileMistake};
use crate::words::quoted;

/// Past this many problems, a file is probably no maze at all.
const MAX_PROBLEMS: usize = 20;
/// Bounds the memory that a grid made of nothing but marks can take.
const MAX_PLACES: usize = 1 << 16;

/// Where keys and notable cells stand in a file, as byte offsets into its decoded text.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceOffsets {
    keys: Vec<(String, usize)>,
    cells: Vec<(Cell, usize)>,
}

impl SourceOffsets {
    /// The value of a header key, named in lower case.
    pub(crate) fn key(&self, key: &str) -> Option<usize> {
        self.keys.iter().rfind(|(known, _)| known == key).map(|&(_, offset)| offset)
    }

    /// The traits of an own tile.
    pub(crate) fn tile(&self, symbol: char) -> Option<usize> {
        self.key(&TileDefinition::plain(symbol).key().to_lowercase())
    }

    /// A cell that holds more than floor or wall.
    pub(crate) fn cell(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().rfind(|&&(known, _)| known == cell).map(|&(_, offset)| offset)
    }
}

/// Where the width that a row should have comes from.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum WidthSource {
    FirstRow,
    OtherRows,
    StatedSize,
    Unnamed,
}

/// One file being read. A `part` is always a slice of `text`.
pub(crate) struct MazeReader<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub options: &'a ReadOptions,
    pub header: LevelHeader,
    pub hostages: Vec<Cell>,
    pub depends_on: Vec<PathBuf>,
    /// Where a message about the grid as a whole points.
    pub grid_start: Option<&'a str>,
    /// What to ask the user about, as [`ReadReport::symbols`].
    pub symbols: Vec<UsedSymbol>,
    /// As [`LoadedLevel::has_rooms`]. The rooms are then the cells whose row and column are both odd.
    pub has_rooms: bool,
    ambiguities: Vec<Ambiguity>,
    player: Option<Cell>,
    rescuer: Option<Cell>,
    guard: Option<Cell>,
    places: SourceOffsets,
    problems: Vec<Diagnostic>,
}

impl<'a> MazeReader<'a> {
    pub(crate) fn new(path: &'a Path, text: &'a str, options: &'a ReadOptions) -> Self {
        Self {
            path,
            text,
            options,
            header: LevelHeader::default(),
            hostages: Vec::new(),
            depends_on: Vec::new(),
            grid_start: None,
            symbols: Vec::new(),
            has_rooms: false,
            ambiguities: Vec::new(),
            player: None,
            rescuer: None,
            guard: None,
            places: SourceOffsets::default(),
            problems: Vec::new(),
        }
    }

    pub(crate) fn error(&self, message: impl Display) -> Diagnostic {
        Diagnostic::in_file(self.path, message)
    }

    pub(crate) fn error_at(&self, part: &str, message: impl Display) -> Diagnostic {
        // A JSON string with escapes is a copy, which has no place.
        let text = self.text.as_bytes().as_ptr_range();
        if (text.start..=text.end).contains(&part.as_ptr()) {
            self.error(message).at_offset(self.text, lines::offset(self.text, part))
        } else {
            self.grid_error(message)
        }
    }

    fn error_near(&self, offset: Option<usize>, message: impl Display) -> Diagnostic {
        match offset {
            Some(offset) => self.error(message).at_offset(self.text, offset),
            None => self.error(message),
        }
    }

    /// An error about the grid as a whole.
    pub(crate) fn grid_error(&self, message: impl Display) -> Diagnostic {
        self.error_near(self.grid_start.map(|part| lines::offset(self.text, part)), message)
    }

    /// An error at `part` that quotes it. `expected` is a noun phrase that can follow a colon.
    pub(crate) fn unexpected(&self, part: &str, expected: &str) -> Diagnostic {
        self.error_at(part, t!("format-unexpected", found = quoted(part), expected = expected))
    }

    /// The cell whose row and column are these words. `not_a_number` gives the error for a word.
    pub(super) fn cell_named<'w>(
        &self,
        [row, col]: [&'w str; 2],
        size: Size,
        not_a_number: impl Fn(&'w str) -> Diagnostic,
    ) -> ReadResult<Cell> {
        let index = |word| {
            let number = super::lines::whole_number(word).ok_or_else(|| not_a_number(word));
            number.map(|it| i32::try_from(it).unwrap_or(i32::MAX))
        };
        size.cell(index(row)?, index(col)?).ok_or_else(|| {
            let first = if row.as_ptr() < col.as_ptr() { row } else { col };
            self.error_at(first, t!("format-cell-outside", rows = size.rows, cols = size.cols))
        })
    }

    /// An error for a row that is `width` cells wide and not `usual`.
    pub(crate) fn uneven_row_error(
        &self,
        part: &str,
        width: usize,
        usual: usize,
        source: WidthSource,
    ) -> Diagnostic {
        let usual = usual.to_string();
        self.error_at(part, t!("format-uneven-row", cells = width, usual = usual, source = source))
    }

    pub(crate) fn no_grid(&self) -> Diagnostic {
        self.error_at(lines::end_of(self.text.trim_end()), t!("format-no-grid"))
    }

    /// Notes an error after which the rest of the file still makes sense. Fails only when there are
    /// too many errors to go on.
    pub(crate) fn report(&mut self, error: Diagnostic) -> ReadResult {
        let errors = self.problems.iter().filter(|problem| problem.severity == Severity::Error);
        if errors.count() == MAX_PROBLEMS {
            return Err(self.error(t!("format-more-errors")).fatal());
        }
        self.problems.push(error);
        Ok(())
    }

    /// Like [`Self::report`], but only a warning for the editor, which is where the error is fixed.
    pub(crate) fn report_fixable(&mut self, error: Diagnostic) -> ReadResult {
        if self.options.purpose != ReadPurpose::Editor {
            return self.report(error);
        }
        self.warn(|_| error);
        Ok(())
    }

    /// Reports the mistakes of a header that has no lines to point at.
    pub(crate) fn report_mistakes(&mut self) -> ReadResult {
        for mistake in HeaderMistake::all_in(&self.header.clone()) {
            let (key, value) = mistake.line;
            let line = quoted(&format!("{key}: {value}"));
            let message = t!("format-in-line", line = line, why = mistake.message);
            self.report_fixable(self.error(message))?;
        }
        Ok(())
    }

    pub(crate) fn forget_problems(&mut self) {
        self.problems.clear();
    }

    /// Notes a warning. It takes a closure, because finding a line costs a pass over the file.
    pub(crate) fn warn(&mut self, warning: impl FnOnce(&Self) -> Diagnostic) {
        if self.problems.len() < 2 * MAX_PROBLEMS {
            self.problems.push(warning(self).with_severity(Severity::Warning));
        }
    }

    /// Notes that the file may also mean one of `others`. `own` is what it is being read as.
    pub(super) fn ambiguous(&mut self, cause: Diagnostic, own: ReadChoice, others: &[ReadChoice]) {
        if !self.options.reads_as(ReadAs::Literal) && !others.is_empty() {
            self.ambiguities.push(Ambiguity {
                cause,
                own,
                others: others.into(),
                is_open_ended: false,
            });
        }
    }

    /// As [`Self::ambiguous`], where all of the readings may be wrong. The user is always asked.
    pub(super) fn always_ask(&mut self, cause: Diagnostic, own: ReadChoice, others: &[ReadChoice]) {
        self.ambiguities.push(Ambiguity { cause, own, others: others.into(), is_open_ended: true });
    }

    pub(super) fn is_ambiguous(&self) -> bool {
        !self.ambiguities.is_empty()
    }

    pub(crate) fn max_side(&self) -> usize {
        self.options.purpose.max_side().into()
    }

    /// Fails if a side is zero or past the limit.
    pub(crate) fn size(&self, rows: u64, cols: u64) -> ReadResult<Size> {
        if rows.max(cols) > self.max_side() as u64 {
            Err(self.too_large())
        } else if rows == 0 || cols == 0 {
            Err(self.grid_error(t!("format-no-cells")))
        } else {
            Ok(Size::new(rows as u16, cols as u16))
        }
    }

    pub(crate) fn too_large(&self) -> Diagnostic {
        let message = match self.options.purpose {
            ReadPurpose::CommandLine => t!("format-too-large"),
            _ => t!("format-too-large-for-window"),
        };
        self.grid_error(message).fatal()
    }

    /// Makes a grid from its tiles, in reading order.
    pub(crate) fn grid(&self, size: Size, tiles: Vec<Tile>) -> ReadResult<Grid<Tile>> {
        Grid::from_values(size, tiles).ok_or_else(|| self.no_grid())
    }

    pub(crate) fn place_key(&mut self, key: String, part: &str) {
        self.places.keys.push((key, lines::offset(self.text, part)));
    }

    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.places.key(key).is_some()
    }

    pub(crate) fn has_keys(&self) -> bool {
        !self.places.keys.is_empty()
    }

    pub(crate) fn finish(
        mut self,
        format: MazeFormat,
        tiles: ReadResult<Grid<Tile>>,
    ) -> ReadReport {
        let level = tiles.and_then(|tiles| self.maze(format, tiles)).and_then(|it| self.level(it));
        let level = level.map_err(|error| self.problems.push(error)).ok();
        let (errors, warnings) =
            self.problems.into_iter().partition(|problem| problem.severity == Severity::Error);
        let loaded = level.map(|level| LoadedLevel {
            level,
            format,
            has_start: self.options.start.or(self.player).or(self.rescuer).is_some(),
            has_rooms: self.has_rooms,
            warnings: Vec::new(),
            depends_on: self.depends_on,
            offsets: self.places,
        });
        let (symbols, ambiguities) = (self.symbols, self.ambiguities);
        ReadReport {
            graph: None,
            loaded,
            errors,
            warnings,
            symbols,
            alternatives: Vec::new(),
            ambiguities,
        }
    }

    fn level(&mut self, maze: Maze) -> ReadResult<Level> {
        let level = Level { header: std::mem::take(&mut self.header), maze };
        for TileMistake { symbol, cell, error } in TileMistake::all_in(&level) {
            let line = self.places.tile(symbol);
            let first_cell =
                || level.maze.tiles.position(|&it| Some(it) == level.header.tiles.find(symbol));
            let in_grid = |cell| self.places.cell(cell);
            let place = cell.and_then(in_grid).or(line).or_else(|| first_cell().and_then(in_grid));
            self.report_fixable(self.error_near(place, error))?;
        }
        Ok(level)
    }

    fn maze(&mut self, format: MazeFormat, tiles: Grid<Tile>) -> ReadResult<Maze> {
        let ReadOptions { start, goal, .. } = *self.options;
        let size = tiles.size();
        for (mark, cell) in [("start", start), ("goal", goal)] {
            if let Some(cell) = cell.filter(|&cell| !size.contains(cell)) {
                let Size { rows, cols } = size;
                let message = t!(
                    "format-given-end-outside",
                    mark = mark,
                    cell = cell,
                    rows = rows,
                    cols = cols
                );
                return Err(self.error(message));
            }
        }
        let mut hostages = goal.map_or_else(|| std::mem::take(&mut self.hostages), |at| vec![at]);
        hostages.sort_unstable();
        hostages.dedup();

        let player = start.or(self.player).or(self.rescuer).unwrap_or_else(|| {
            self.missing(t!("format-no-start", format = format), SuggestedFix::GiveStart);
            let is_free =
                |cell| tiles[cell] == Tile::Floor && hostages.binary_search(&cell).is_err();
            size.cells().find(|&cell| is_free(cell)).unwrap_or_default()
        });
        if hostages.is_empty() {
            self.missing(t!("format-no-hostage", format = format), SuggestedFix::GiveGoal);
        }
        let maze =
            Maze { tiles, player, rescuer: start.or(self.rescuer).unwrap_or(player), hostages };
        self.warn_of_buried_marks(&maze);
        Ok(maze)
    }

    fn missing(&mut self, message: impl Display, remedy: SuggestedFix) {
        // The mark may be one of the symbols that an error already asks about.
        if self.problems.iter().any(Diagnostic::needs_legend) && !self.has_keys() {
            return;
        }
        let is_edited = self.options.purpose == ReadPurpose::Editor;
        let severity = if is_edited { Severity::Warning } else { Severity::Error };
        self.problems.push(self.grid_error(message).with_severity(severity).with_fix(remedy));
    }

    fn warn_of_buried_marks(&mut self, maze: &Maze) {
        let apart = Some(maze.player).filter(|&player| player != maze.rescuer);
        let starts = apart.into_iter().chain([maze.rescuer]).map(|cell| ("start", cell));
        let hostages = maze.hostages.iter().map(|&cell| ("hostage", cell));
        for (mark, cell) in starts.chain(hostages).filter(|&(_, cell)| maze.blocks(cell)) {
            let ground = match maze.tiles[cell] {
                Tile::Crate => "crate",
                Tile::Gate(_) => "gate",
                _ => "wall",
            };
            self.warn(|reader| {
                let message = t!("format-buried-mark", mark = mark, cell = cell, ground = ground);
                reader.error_near(reader.places.cell(cell), message)
            });
        }
    }
}
