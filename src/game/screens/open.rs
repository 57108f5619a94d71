//! The data with which a screen, or the app, asks for another screen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    deck::Deck,
    format::{ReadOptions, share::Shared},
    game::kit::{
        Kit,
        action::Action,
        clock::{Clock, Timestamp},
        keys::{key, letter, shortcuts::EDIT},
        storage::{LiveFile, Location},
        ui::{Control, Icon, control},
    },
    maze::{Level, Mode, Order},
    rules::{detour, race},
    search::Algorithm,
};

/// Every screen observes this, and puts itself on top if the wish is for it.
#[derive(Event)]
pub(crate) enum Open {
    /// The app reads the file or folder, and asks for one of the others.
    File(Request),
    Title,
    /// The world map.
    Campaign,
    /// The packs, with those of this folder first.
    Packs(Option<Location>),
    /// Played on the screen that has its mode.
    Level {
        level: Level,
        file: Option<LiveFile>,
        origin: Origin,
        start: Start,
    },
    Editor(Work),
    /// With no algorithms, BFS and DFS. It plays, unless it is held in an order at a step.
    Comparison {
        level: Level,
        file: Option<LiveFile>,
        algorithms: Vec<&'static Algorithm>,
        held: Option<(Order, usize)>,
    },
    Talk(Deck, LiveFile),
    Ending,
    /// The settings' page of keys.
    Keys,
    /// A request whose file cannot be read yet.
    FileError(Request, LiveFile),
}

impl Open {
    /// The usual start of a purpose, such as the first example or the built-in talk.
    pub(crate) fn usual(purpose: Purpose) -> Self {
        Self::File(Request::new(None, purpose))
    }

    /// What a share code holds.
    pub(crate) fn shared(shared: Shared, file: Option<LiveFile>) -> Result<Self, String> {
        Ok(match shared {
            Shared::Level(level) => {
                Self::Level { level, file, origin: Origin::Alone, start: Start::Running }
            }
            Shared::Comparison { level, algorithms, order, step } => {
                let algorithms = algorithms.iter().map(|name| Algorithm::named(name));
                let algorithms = algorithms.collect::<Result<_, _>>()?;
                Self::Comparison { level, file, algorithms, held: Some((order, step)) }
            }
        })
    }

    pub(crate) fn daily_detour(day: u32) -> Self {
        Self::level(detour::daily::board(day), Origin::DailyDetour(day))
    }

    /// The first of these files, to be followed by the others.
    pub(crate) fn series(
        mut files: impl Iterator<Item = Location>,
        campaign: bool,
    ) -> Option<Self> {
        let location = Some(files.next()?);
        let origin = Origin::Pack { rest: files.collect(), campaign };
        Some(Self::File(Request { location, origin, ..default() }))
    }

    /// A level that has no file.
    pub(crate) fn level(level: Level, origin: Origin) -> Self {
        Self::Level { level, file: None, origin, start: Start::Running }
    }
}

/// With no location, each purpose has a start of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub location: Option<Location>,
    pub purpose: Purpose,
    pub options: ReadOptions,
    pub origin: Origin,
}

impl Request {
    pub(crate) fn new(location: Option<Location>, purpose: Purpose) -> Self {
        Self { location, purpose, ..default() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Play {
        mode: Option<Mode>,
        paused: bool,
    },
    Edit,
    /// As `Edit`, but a file with errors opens too, as far as it can be read.
    Mend,
    Compare(Vec<&'static Algorithm>),
    Talk,
}

impl Default for Purpose {
    fn default() -> Self {
        Self::Play { mode: None, paused: false }
    }
}

/// How a level begins. A screen ignores what its mode has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Running,
    Paused,
    /// Its best solution plays.
    Solving,
}

/// What the editor opens on.
pub(crate) enum Work {
    /// The newest unsaved work, or else a new level.
    Newest,
    New,
    /// A file, with its level unless it does not exist yet or nothing of it can be read.
    File(LiveFile, Option<Level>),
    /// A level as it stands on the screen, which may differ from its file.
    Shown(Level, Option<Location>),
}

/// Where a level that is being played came from, which decides what follows a win.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Origin {
    #[default]
    Alone,
    /// With the levels that come after it.
    Pack {
        rest: Vec<Location>,
        campaign: bool,
    },
    Endless {
        seed: u64,
        round: u32,
    },
    /// The race of this day.
    Daily(u32),
    DailyDetour(u32),
    /// The editor is trying it out.
    Trial,
}

/// For this many seconds after a win, the key that waits may still be held or hammered.
const APPLAUSE: f32 = 1.1;

impl Origin {
    /// Whether the level opens again where it was left.
    pub(crate) fn is_resumable(&self) -> bool {
        !matches!(self, Self::Trial | Self::Endless { .. })
    }

    /// Has the title screen continue from this level, if it is the campaign's.
    pub(crate) fn note_opening(&self, file: Option<&LiveFile>, kit: &mut Kit) {
        if let (Self::Pack { campaign: true, .. }, Some(file)) = (self, file) {
            kit.attempts.note_level(file.location.file_name());
        }
    }

    /// The control whose command calls [`Self::go_on`], with the moment of the win. With none,
    /// there is still more to gain here.
    pub(crate) fn onward_control(
        &self,
        command: impl Into<Action>,
        won: Option<Timestamp>,
        clock: &Clock,
    ) -> Control {
        let label = match self {
            Self::Pack { rest, .. } if !rest.is_empty() => "Next level",
            Self::Endless { .. } => "Next round",
            Self::Trial => "To the editor",
            _ => "Done",
        };
        let onward =
            control(Icon::Arrow, label, command).key(key(KeyCode::Enter)).lit(won.is_some());
        if won.is_some_and(|won| clock.has_passed(won, APPLAUSE)) {
            onward.key(letter(' '))
        } else {
            onward
        }
    }

    /// Leaves a level that is won for whatever follows it.
    pub(crate) fn go_on(&self, kit: &mut Kit) {
        kit.pop();
        let next = match *self {
            Self::Endless { seed, round } => {
                let round = round + 1;
                Some(Open::level(race::endless(seed, round), Self::Endless { seed, round }))
            }
            Self::Pack { ref rest, campaign } => {
                Open::series(rest.iter().cloned(), campaign).or(campaign.then_some(Open::Ending))
            }
            Self::Alone | Self::Daily(_) | Self::DailyDetour(_) | Self::Trial => None,
        };
        if let Some(open) = next {
            kit.commands.trigger(open);
        }
    }

    /// The control whose command calls [`Self::edit`].
    pub(crate) fn edit_control(&self, command: impl Into<Action>) -> Control {
        let label =
            if matches!(self, Self::Trial) { "Back to the editor" } else { "Open in the editor" };
        control(Icon::Pencil, label, command).key(EDIT)
    }

    /// Goes from playing a level to editing it.
    pub(crate) fn edit(&self, level: &Level, file: Option<&LiveFile>, kit: &mut Kit) {
        if matches!(self, Self::Trial) {
            return kit.pop();
        }
        let location = file.map(|file| file.location.clone());
        kit.commands.trigger(Open::Editor(Work::Shown(level.clone(), location)));
    }

    /// Hands a reloaded level to the screen that has its new mode, in place of the one on top.
    pub(crate) fn reopen(&self, level: Level, file: &LiveFile, kit: &mut Kit) {
        kit.pop();
        let (file, origin) = (Some(file.clone()), self.clone());
        kit.commands.trigger(Open::Level { level, file, origin, start: Start::Running });
    }
}
