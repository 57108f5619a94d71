//! The file that a screen shows. It is watched, so that the screen follows each save in an editor.

use std::path::PathBuf;

use crate::files;
use crate::format::{MazeFormat, ReadReport, TILESET_EXTENSIONS, graph_format};
use crate::game::kit::notice::Notices;
use crate::game::prelude::*;
use crate::library::pack::{PackTexts, is_maze_path};
use crate::library::shown_name;
use crate::{format::LoadedLevel, maze::TileMistake};

/// Each watched file costs a system call several times a second.
const MAX_SUSPECTS: usize = 200;

/// How much of a file its screen shows while the file has an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShownVersion {
    Nothing,
    /// As much as could be read in spite of the errors.
    Partial,
    LastGood,
}

/// A screen's file, and the results of its last read. Each change is reported only once, so a clone
/// must replace the original. Use `copy_with_own_watch` to keep both.
#[derive(Component, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own about the last read")]
pub(crate) struct WatchedFile {
    pub location: Location,
    /// Why the file, as it is now, cannot be read.
    pub error: Option<Diagnostic>,
    /// A mode to play in, in place of the file's own.
    pub mode: Option<GameMode>,
    /// The last good read was in a mode other than the file's.
    pub mode_is_overridden: bool,
    /// The format of the last good read.
    pub format: Option<MazeFormat>,
    pub shown: ShownVersion,
    /// The symbols in the file, if the user could explain them with a legend.
    pub symbols: Vec<UsedSymbol>,
    /// Whether it can be read in several ways.
    pub is_ambiguous: bool,
    /// It was last read as a graph, with errors or without.
    pub is_graph: bool,
    /// In bytes, when it was last read.
    pub length: usize,
    /// The last good read was of rooms, with a tile for each wall between them.
    pub has_rooms: bool,
    pub options: ReadOptions,
    texts: PackTexts,
    watch: FileWatcher,
    /// The other files that the last good read needed: tilesets, or a deck's mazes.
    dependencies: (Vec<PathBuf>, FileWatcher),
}

impl WatchedFile {
    pub(crate) fn new(location: Location, options: ReadOptions) -> Self {
        let watch = FileWatcher::new(Vec::from_iter(location.on_disk().map(PathBuf::from)));
        Self {
            texts: PackTexts::for_level(&location),
            location,
            error: None,
            mode: None,
            mode_is_overridden: false,
            format: None,
            shown: ShownVersion::Nothing,
            symbols: Vec::new(),
            is_ambiguous: false,
            is_graph: false,
            length: 0,
            has_rooms: false,
            options,
            watch,
            dependencies: default(),
        }
    }

    /// A copy that is told of changes separately, for a screen that opens over this file's screen.
    pub(crate) fn copy_with_own_watch(&self) -> Self {
        let paths = self.dependencies.0.clone();
        let dependencies = (paths.clone(), FileWatcher::new(paths));
        Self {
            dependencies,
            mode: self.mode,
            shown: self.shown,
            ..Self::new(self.location.clone(), self.options.clone())
        }
    }

    /// The translations in the pack of a screen's file, if it has a file.
    pub(crate) fn texts(file: Option<&Self>) -> PackTexts {
        file.map(|file| file.texts.clone()).unwrap_or_default()
    }

    /// What to call a screen's level, in the player's language.
    pub(crate) fn shown_title(file: Option<&Self>, title: Option<&str>) -> String {
        Self::texts(file).get(&shown_name(title, file.map(|file| &file.location)))
    }

    /// Makes `changed` return true once, so that the file is read again.
    pub(crate) fn mark_changed(&self) {
        self.watch.mark_changed();
    }

    /// Whether `changed` would return true. Asking this does not use the change up.
    pub(crate) fn has_unread_change(&self) -> bool {
        self.watch.has_news()
    }

    pub(crate) fn changed(&self) -> bool {
        self.watch.changed() | self.dependencies.1.changed()
    }

    /// Whether the user must say how to read the file, as it was when last read.
    pub(crate) fn needs_explanation(&self) -> bool {
        !self.symbols.is_empty() || self.is_ambiguous
    }

    pub(crate) fn read_maze(&mut self, notices: &mut Notices) -> Option<Level> {
        let (level, warning) = self.read_quietly();
        if let Some(warning) = warning {
            notices.warn(warning.headline());
        }
        level
    }

    /// The level if it has no errors, and the first warning about it. The user is not told.
    pub(crate) fn read_quietly(&mut self) -> (Option<Level>, Option<Diagnostic>) {
        let inspection = self.inspect();
        self.take_level(inspection)
    }

    /// As [`Self::read_quietly`], for a screen that takes a graph too.
    pub(crate) fn read_subject(&mut self) -> (Option<MazeOrGraph>, Option<Diagnostic>) {
        let inspection = self.inspect();
        if !self.is_graph {
            let (level, warning) = self.take_level(inspection);
            return (level.map(MazeOrGraph::from), warning);
        }
        let loaded =
            self.record_read(inspection.and_then(ReadReport::into_subject), |it| &it.depends_on);
        loaded.map_or((None, None), |it| (Some(it.subject), it.warnings.into_iter().next()))
    }

    fn inspect(&mut self) -> Result<ReadReport, Diagnostic> {
        self.texts = PackTexts::for_level(&self.location);
        let inspection = self.location.inspect(&self.options);
        (self.symbols, self.is_ambiguous, self.length) = (inspection.as_ref())
            .map(|(it, bytes)| (it.symbols.clone(), !it.alternatives.is_empty(), bytes.len()))
            .unwrap_or_default();
        self.is_graph = inspection.as_ref().is_ok_and(|(report, bytes)| {
            report.graph.is_some()
                || graph_format(self.location.path(), bytes, &self.options).is_some()
        });
        inspection.map(|it| it.0)
    }

    fn take_level(
        &mut self,
        inspection: Result<ReadReport, Diagnostic>,
    ) -> (Option<Level>, Option<Diagnostic>) {
        let in_wanted_mode = |mut loaded: LoadedLevel| {
            let header = &mut loaded.level.header;
            let other_mode = self.mode.filter(|&mode| mode != header.mode);
            self.mode_is_overridden = other_mode.is_some();
            let Some(mode) = other_mode else { return Ok(loaded) };
            (header.mode, header.par) = (mode, None);
            match TileMistake::all_in(&loaded.level).first() {
                Some(mistake) => Err(self.location.error(&mistake.error)),
                None => Ok(loaded),
            }
        };
        let read = inspection.and_then(ReadReport::into_result).and_then(in_wanted_mode);
        let Some(loaded) = self.record_read(read, |it| &it.depends_on) else { return (None, None) };
        (self.format, self.has_rooms) = (Some(loaded.format), loaded.has_rooms);
        (Some(loaded.level), loaded.warnings.into_iter().next())
    }

    /// Reads as much as possible of a file with errors, so that the editor can mend it.
    pub(crate) fn read_despite_errors(&mut self) -> Option<Level> {
        let options = ReadOptions { purpose: ReadPurpose::Editor, ..self.options.clone() };
        let loaded = self.location.inspect(&options).ok()?.0.loaded?;
        self.shown = ShownVersion::Partial;
        Some(loaded.level)
    }

    /// A deck's warnings go to the terminal, not onto the slide.
    pub(crate) fn read_deck(&mut self) -> Option<Deck> {
        let deck = self.record_read(self.location.read_deck(), |deck| &deck.depends_on)?;
        deck.warnings.iter().for_each(|warning| warn!("{warning}"));
        Some(deck)
    }

    /// The level, if the file has been saved since it was last read and has no errors.
    pub(crate) fn read_if_changed(&mut self, notices: &mut Notices) -> Option<Level> {
        self.changed().then(|| self.read_maze(notices)).flatten()
    }

    /// Keeps the error of a read, and watches the other files that the read depends on.
    fn record_read<T>(
        &mut self,
        read: Result<T, Diagnostic>,
        needs: fn(&T) -> &Vec<PathBuf>,
    ) -> Option<T> {
        self.error = read.as_ref().err().inspect(|error| warn!("{error}")).cloned();
        let paths = read.as_ref().map_or_else(|_| self.suspects(), |value| needs(value).clone());
        if paths != self.dependencies.0 {
            self.dependencies = (paths.clone(), FileWatcher::new(paths));
        }
        read.inspect(|_| self.shown = ShownVersion::LastGood).ok()
    }

    /// The files that may have caused an error. It may lie in a file that is not yet known to be
    /// needed, so the mazes and tilesets in the same folder count too, as does the manifest,
    /// which may define its tiles.
    fn suspects(&self) -> Vec<PathBuf> {
        let file = self.location.on_disk().map(files::absolute);
        let beside = file.and_then(|path| Some(files::list(path.parent()?))).unwrap_or_default();
        let is_tileset = |path: &PathBuf| TILESET_EXTENSIONS.contains(&&*files::extension(path));
        let beside =
            beside.into_iter().filter(|it| is_maze_path(it) || is_tileset(it)).take(MAX_SUSPECTS);
        let pack =
            self.location.on_disk().and_then(|path| files::pack_around(&path.with_file_name(".")));
        let beside = beside.chain(pack.map(|pack| pack.join(files::MANIFEST)));
        let named =
            self.error.iter().flat_map(|error| &error.others).map(|it| it.file.clone().into());
        let mut paths: Vec<_> = beside.chain(named).chain(self.dependencies.0.clone()).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}
