//! The event with which a screen, or the app, asks for another screen. It is the only thing that
//! screens share, so none has to import another.

mod error;
mod level_source;

use std::path::PathBuf;

use error::OpenSharedError;
pub(crate) use level_source::LevelSource;

use crate::design::{Grade, endless};
use crate::game::kit::{comparison::ComparisonLink, prelude::*};
use crate::lesson::homework::Homework;
use crate::rules::parse_moves;

/// Asks for a screen. Every screen observes it, and puts itself on top if the variant is its own.
#[derive(Event)]
pub(crate) enum OpenScreen {
    /// The app reads the file or folder, and asks for one of the others.
    File(OpenFileRequest),
    Title,
    /// The world map.
    Campaign,
    /// The packs, with those of this folder or ZIP first.
    Packs(Option<Location>),
    /// Played on the screen that has its mode.
    Level {
        level: Level,
        file: Option<WatchedFile>,
        origin: LevelSource,
        start: LevelStart,
    },
    /// The app makes the day's board, and then asks for it as a level.
    DailyDetour {
        day: u32,
        replaces_top: bool,
    },
    /// An Escort or a Race, which first shows these moves.
    Replay {
        level: Level,
        moves: Vec<Move>,
        origin: LevelSource,
    },
    Editor(EditorSource),
    /// Searches side by side. They start running, unless a link holds them at a step.
    Comparison {
        subject: MazeOrGraph,
        file: Option<WatchedFile>,
        lineup: ComparedSearches,
        linked: Option<ComparisonLink>,
    },
    Talk(Deck, WatchedFile),
    /// The list of a deck's exercises.
    Course(Deck, WatchedFile),
    /// An exercise, and those that follow it if its course is known.
    Exercise(Exercise, Option<Vec<Exercise>>),
    Homework(Homework),
    Ending,
    /// The settings' page of keys.
    Keys,
    /// A request whose file cannot be read yet.
    FileError(OpenFileRequest, WatchedFile),
    /// A request whose file has several readings, or symbols that the user must explain.
    Legend(OpenFileRequest, WatchedFile),
}

impl OpenScreen {
    /// Opens the default for an intent, such as the first example or the built-in talk.
    pub(crate) fn default_for(purpose: OpenIntent) -> Self {
        Self::File(OpenFileRequest::new(None, purpose))
    }

    /// Opens what a share code holds.
    pub(crate) fn from_shared(
        shared: SharedContent,
        file: Option<WatchedFile>,
    ) -> Result<Self, OpenSharedError> {
        Ok(match shared {
            SharedContent::Level(level) => Self::Level {
                level,
                file,
                origin: LevelSource::Standalone,
                start: LevelStart::Running,
            },
            SharedContent::Replay { level, .. } | SharedContent::Challenge { level, .. }
                if !level.header.mode.has_turns() =>
            {
                Self::level_without_file(level, LevelSource::Standalone)
            }
            SharedContent::Replay { level, moves } => {
                let moves = parse_moves(&moves)?;
                Self::Replay { origin: LevelSource::Challenge(moves.len() as u32), level, moves }
            }
            SharedContent::Challenge { level, turns } => {
                Self::level_without_file(level, LevelSource::Challenge(turns))
            }
            SharedContent::Graph(graph) => Self::Comparison {
                subject: MazeOrGraph::Graph(graph),
                file,
                lineup: default(),
                linked: None,
            },
            SharedContent::Comparison { subject, algorithms, rules, step, options } => {
                let algorithms = algorithms.iter().map(|name| Algorithm::from_name(name));
                let algorithms = algorithms.collect::<Result<_, _>>()?;
                let lineup = ComparedSearches { algorithms, rules, submission: None };
                Self::Comparison {
                    subject,
                    file,
                    lineup,
                    linked: Some(ComparisonLink::new(step, &options)),
                }
            }
            SharedContent::Exercise { subject, task } => {
                Self::Exercise(Exercise::from_task_text(subject, &task)?, None)
            }
            SharedContent::Homework { subject, task } => {
                Self::Homework(Homework::from_task_text(subject, &task)?)
            }
            SharedContent::Deck(text) => Self::File(OpenFileRequest::new(
                Some(Location::from_deck_text(text)),
                OpenIntent::default(),
            )),
            SharedContent::Pack(archive) => Self::Packs(Some(Location::from_shared_pack(archive))),
        })
    }

    pub(crate) fn daily_escort(day: u32) -> Option<Self> {
        Some(Self::level_without_file(endless::daily_escort(day)?, LevelSource::DailyEscort(day)))
    }

    pub(crate) fn endless_escort(grade: Grade, number: u32) -> Option<Self> {
        let level = endless::endless_escort(grade, number)?;
        Some(Self::level_without_file(level, LevelSource::EndlessEscort { grade, number }))
    }

    /// Plays the first of these files, and after each win the next.
    pub(crate) fn level_series(
        mut files: impl Iterator<Item = Location>,
        campaign: bool,
    ) -> Option<Self> {
        let location = Some(files.next()?);
        let origin = LevelSource::Pack { rest: files.collect(), campaign, is_last_to_win: false };
        Some(Self::File(OpenFileRequest { location, origin, ..default() }))
    }

    pub(crate) fn level_without_file(level: Level, origin: LevelSource) -> Self {
        Self::Level { level, file: None, origin, start: LevelStart::Running }
    }
}

/// A file or folder to open, and what for. With no location, each intent has a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenFileRequest {
    pub location: Option<Location>,
    pub purpose: OpenIntent,
    pub options: ReadOptions,
    pub origin: LevelSource,
    /// The user has said what its symbols mean, and is not asked again.
    pub has_legend_answers: bool,
}

impl OpenFileRequest {
    pub(crate) fn new(location: Option<Location>, purpose: OpenIntent) -> Self {
        Self { location, purpose, ..default() }
    }
}

/// What the user wants to do with a file.
#[derive(Clone, Debug)]
pub(crate) enum OpenIntent {
    Play {
        mode: Option<GameMode>,
        paused: bool,
    },
    Edit,
    /// As `Edit`, but a file with errors opens too, as far as it can be read.
    Repair,
    Compare(ComparedSearches),
    Talk,
    Learn,
}

impl Default for OpenIntent {
    fn default() -> Self {
        Self::Play { mode: None, paused: false }
    }
}

/// How a level begins. A screen ignores a variant that means nothing in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelStart {
    Running,
    Paused,
    /// Its best solution plays.
    ShowingSolution,
}

/// What the editor opens on.
pub(crate) enum EditorSource {
    /// The newest unsaved work, or else a new level.
    NewestDraft,
    /// A new level, to be saved in this folder, or else among the user's own levels.
    New(Option<PathBuf>),
    /// A file, with its level unless it does not exist yet or nothing of it can be read.
    File(WatchedFile, Option<Level>),
    /// A level as it stands on the screen, which may differ from its file.
    ShownLevel(Level, Option<WatchedFile>),
}
