//! The event with which a screen, or the app, asks for another screen. It is the only thing that
//! screens share, so none has to import another.

mod error;
mod level_source;

use std::path::PathBuf;

use bevy::prelude::*;
use error::OpenSharedError;
pub(crate) use level_source::Origin;

use crate::{
    deck::Deck,
    format::{ReadOptions, share::Shared},
    game::kit::{
        comparison::{Lineup, Linked},
        storage::LiveFile,
    },
    lesson::Exercise,
    library::Location,
    maze::{Level, Mode},
    rules::detour,
    search::Algorithm,
};

/// Asks for a screen. Every screen observes it, and puts itself on top if the variant is its own.
#[derive(Event)]
pub(crate) enum Open {
    /// The app reads the file or folder, and asks for one of the others.
    File(Request),
    Title,
    /// The world map.
    Campaign,
    /// The packs, with those of this folder or ZIP first.
    Packs(Option<Location>),
    /// Played on the screen that has its mode.
    Level {
        level: Level,
        file: Option<LiveFile>,
        origin: Origin,
        start: Start,
    },
    Editor(Work),
    /// Searches side by side. They start running, unless a link holds them at a step.
    Comparison {
        level: Level,
        file: Option<LiveFile>,
        lineup: Lineup,
        linked: Option<Linked>,
    },
    Talk(Deck, LiveFile),
    /// The list of a deck's exercises.
    Course(Deck, LiveFile),
    /// An exercise, and those that follow it if its course is known.
    Exercise(Exercise, Option<Vec<Exercise>>),
    Ending,
    /// The settings' page of keys.
    Keys,
    /// A request whose file cannot be read yet.
    FileError(Request, LiveFile),
    /// A request whose file has several readings, or symbols that the user must explain.
    Legend(Request, LiveFile),
}

impl Open {
    /// Opens the default for an intent, such as the first example or the built-in talk.
    pub(crate) fn usual(purpose: Purpose) -> Self {
        Self::File(Request::new(None, purpose))
    }

    /// Opens what a share code holds.
    pub(crate) fn shared(shared: Shared, file: Option<LiveFile>) -> Result<Self, OpenSharedError> {
        Ok(match shared {
            Shared::Level(level) => {
                Self::Level { level, file, origin: Origin::Alone, start: Start::Running }
            }
            Shared::Comparison { level, algorithms, order, stop, step, options } => {
                let algorithms = algorithms.iter().map(|name| Algorithm::named(name));
                let algorithms = algorithms.collect::<Result<_, _>>()?;
                let lineup = Lineup { algorithms, order, stop, submission: None };
                Self::Comparison { level, file, lineup, linked: Some(Linked::new(step, &options)) }
            }
            Shared::Exercise { level, task } => Self::Exercise(Exercise::read(level, &task)?, None),
            Shared::Deck(text) => {
                Self::File(Request::new(Some(Location::deck(text)), Purpose::Talk))
            }
            Shared::Pack(archive) => Self::Packs(Some(Location::pack(archive))),
        })
    }

    pub(crate) fn daily_detour(day: u32) -> Self {
        Self::level(detour::daily::board(day), Origin::DailyDetour(day))
    }

    /// Plays the first of these files, and after each win the next.
    pub(crate) fn level_series(
        mut files: impl Iterator<Item = Location>,
        campaign: bool,
    ) -> Option<Self> {
        let location = Some(files.next()?);
        let origin = Origin::Pack { rest: files.collect(), campaign, is_last_to_win: false };
        Some(Self::File(Request { location, origin, ..default() }))
    }

    pub(crate) fn level(level: Level, origin: Origin) -> Self {
        Self::Level { level, file: None, origin, start: Start::Running }
    }
}

/// A file or folder to open, and what for. With no location, each intent has a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub location: Option<Location>,
    pub purpose: Purpose,
    pub options: ReadOptions,
    pub origin: Origin,
    /// The user has said what its symbols mean, and is not asked again.
    pub is_explained: bool,
}

impl Request {
    pub(crate) fn new(location: Option<Location>, purpose: Purpose) -> Self {
        Self { location, purpose, ..default() }
    }
}

/// What the user wants to do with a file.
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Play {
        mode: Option<Mode>,
        paused: bool,
    },
    Edit,
    /// As `Edit`, but a file with errors opens too, as far as it can be read.
    Mend,
    Compare(Lineup),
    Talk,
    Learn,
}

impl Default for Purpose {
    fn default() -> Self {
        Self::Play { mode: None, paused: false }
    }
}

/// How a level begins. A screen ignores a variant that means nothing in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Running,
    Paused,
    /// Its best solution plays.
    ShowingSolution,
}

/// What the editor opens on.
pub(crate) enum Work {
    /// The newest unsaved work, or else a new level.
    Newest,
    /// A new level, to be saved in this folder, or else among the user's own levels.
    New(Option<PathBuf>),
    /// A file, with its level unless it does not exist yet or nothing of it can be read.
    File(LiveFile, Option<Level>),
    /// A level as it stands on the screen, which may differ from its file.
    ShownLevel(Level, Option<LiveFile>),
}
