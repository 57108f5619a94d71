//! The file that a screen shows, and follows as it is saved.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    deck::Deck,
    files::{self, Watch},
    format::{Diagnostic, Format, Inspection, ReadOptions, Symbol, TILESET_EXTENSIONS, Target},
    game::kit::notice::Notices,
    library::{Location, pack::is_maze_path},
    maze::{Level, Mode},
};

/// Each watched file costs a system call several times a second.
const MOST_SUSPECTS: usize = 200;

/// What its screen has of a file, should that have an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Nothing,
    /// What could be made of it in spite of its errors.
    Part,
    LastGood,
}

/// A clone takes over from the original, since a change is reported to only one of them.
#[derive(Component, Clone)]
pub(crate) struct LiveFile {
    pub location: Location,
    /// Why the file, as it is now, cannot be read.
    pub error: Option<Diagnostic>,
    /// In place of the file's own.
    pub mode: Option<Mode>,
    /// The last good read was in a mode other than the file's.
    pub mode_is_overridden: bool,
    /// The format of the last good read.
    pub format: Option<Format>,
    pub shown: Shown,
    /// What the file uses, if a legend may mend it.
    pub symbols: Vec<Symbol>,
    /// Whether it can be read in several ways.
    pub has_rivals: bool,
    /// In bytes, when it was last read.
    pub length: usize,
    /// The last good read was of rooms, with a tile for each wall between them.
    pub has_rooms: bool,
    pub options: ReadOptions,
    watch: Watch,
    /// The other files that the last good read needed: tilesets, or a deck's mazes.
    companions: (Vec<PathBuf>, Watch),
}

impl LiveFile {
    pub(crate) fn new(location: Location, options: ReadOptions) -> Self {
        let watch = Watch::new(Vec::from_iter(location.on_disk().map(PathBuf::from)));
        Self {
            location,
            error: None,
            mode: None,
            mode_is_overridden: false,
            format: None,
            shown: Shown::Nothing,
            symbols: Vec::new(),
            has_rivals: false,
            length: 0,
            has_rooms: false,
            options,
            watch,
            companions: default(),
        }
    }

    /// Follows the same files, for a screen that lies over this one's.
    pub(crate) fn twin(&self) -> Self {
        let paths = self.companions.0.clone();
        let companions = (paths.clone(), Watch::new(paths));
        Self {
            companions,
            mode: self.mode,
            shown: self.shown,
            ..Self::new(self.location.clone(), self.options.clone())
        }
    }

    /// Has the file read again, as if it had changed.
    pub(crate) fn touch(&self) {
        self.watch.mark_changed();
    }

    /// Whether [`Self::changed`] has news to give.
    pub(crate) fn is_behind(&self) -> bool {
        self.watch.has_news()
    }

    pub(crate) fn changed(&self) -> bool {
        self.watch.changed() | self.companions.1.changed()
    }

    /// As [`Inspection::is_question`], when it was last read.
    pub(crate) fn is_question(&self) -> bool {
        !self.symbols.is_empty() || self.has_rivals
    }

    pub(crate) fn read_maze(&mut self, notices: &mut Notices) -> Option<Level> {
        let (level, warning) = self.read_quietly();
        if let Some(warning) = warning {
            notices.warn(warning.headline());
        }
        level
    }

    /// The maze if it is sound, and the first warning about it.
    pub(crate) fn read_quietly(&mut self) -> (Option<Level>, Option<Diagnostic>) {
        let inspection = self.location.inspect(&self.options);
        (self.symbols, self.has_rivals, self.length) = (inspection.as_ref())
            .map(|(it, bytes)| (it.symbols.clone(), !it.rivals.is_empty(), bytes.len()))
            .unwrap_or_default();
        let inspection = inspection.map(|it| it.0);
        let Some(loaded) =
            self.note(inspection.and_then(Inspection::into_result), |it| &it.depends_on)
        else {
            return (None, None);
        };
        (self.format, self.has_rooms) = (Some(loaded.format), loaded.has_rooms);
        let mut level = loaded.level;
        let other_mode = self.mode.filter(|&mode| mode != level.header.mode);
        self.mode_is_overridden = other_mode.is_some();
        if let Some(mode) = other_mode {
            (level.header.mode, level.header.par) = (mode, None);
        }
        (Some(level), loaded.warnings.into_iter().next())
    }

    /// What can be made of a file with errors, to mend it from.
    pub(crate) fn salvage(&mut self) -> Option<Level> {
        let options = ReadOptions { target: Target::Editor, ..self.options.clone() };
        let loaded = self.location.inspect(&options).ok()?.0.loaded?;
        self.shown = Shown::Part;
        Some(loaded.level)
    }

    /// A deck's warnings go to the terminal, not onto the slide.
    pub(crate) fn read_deck(&mut self) -> Option<Deck> {
        let deck = self.note(self.location.read_deck(), |deck| &deck.depends_on)?;
        deck.warnings.iter().for_each(|warning| warn!("{warning}"));
        Some(deck)
    }

    /// The maze, if the file has been saved since it was last read, and is sound.
    pub(crate) fn reloaded(&mut self, notices: &mut Notices) -> Option<Level> {
        self.changed().then(|| self.read_maze(notices)).flatten()
    }

    fn note<T>(
        &mut self,
        read: Result<T, Diagnostic>,
        needs: fn(&T) -> &Vec<PathBuf>,
    ) -> Option<T> {
        self.error = read.as_ref().err().inspect(|error| warn!("{error}")).cloned();
        let paths = read.as_ref().map_or_else(|_| self.suspects(), |value| needs(value).clone());
        if paths != self.companions.0 {
            self.companions = (paths.clone(), Watch::new(paths));
        }
        read.inspect(|_| self.shown = Shown::LastGood).ok()
    }

    /// A fault may lie in a companion that is not known yet, so the mazes and tilesets beside the
    /// file are watched too.
    fn suspects(&self) -> Vec<PathBuf> {
        let file = self.location.on_disk().map(files::absolute);
        let beside = file.and_then(|path| Some(files::list(path.parent()?))).unwrap_or_default();
        let is_tileset = |path: &PathBuf| TILESET_EXTENSIONS.contains(&&*files::extension(path));
        let beside =
            beside.into_iter().filter(|it| is_maze_path(it) || is_tileset(it)).take(MOST_SUSPECTS);
        let named =
            self.error.iter().flat_map(|error| &error.others).map(|it| it.file.clone().into());
        let mut paths: Vec<_> = beside.chain(named).chain(self.companions.0.clone()).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}
