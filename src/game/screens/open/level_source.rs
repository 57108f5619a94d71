//! Where a level came from, and so where leaving it leads.

use serde::{Deserialize, Serialize};

use super::{EditorSource, LevelStart, OpenScreen};
use crate::game::kit::{prelude::*, ui::SkinChoice};
use crate::{design::Grade, library::EndlessResults, rules::race};

/// Where a level that is being played came from, which decides what follows a win. Bookmarks store
/// it in a browser's history, so the serde names must not change.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum LevelSource {
    #[default]
    #[serde(rename = "Alone")]
    Standalone,
    /// With the levels that come after it.
    Pack {
        rest: Vec<Location>,
        campaign: bool,
        /// When it opened, it was the only level of the campaign that was still to be won.
        #[serde(default, rename = "is_last_cage")]
        is_last_to_win: bool,
    },
    Endless {
        seed: u64,
        round: u32,
    },
    /// The race of this day.
    #[serde(rename = "Daily")]
    DailyRace(u32),
    DailyDetour(u32),
    DailyEscort(u32),
    EndlessEscort {
        grade: Grade,
        number: u32,
    },
    /// A friend won it in so many turns.
    Challenge(u32),
    /// The editor is trying it out.
    #[serde(rename = "Trial")]
    EditorTest,
    /// It is a scene of the talk that lies under it.
    Talk,
}

/// Space also waits a turn, so it leads on only this many seconds after a win.
const SECONDS_BEFORE_SPACE: f32 = 1.1;

impl LevelSource {
    /// Whether the level opens again where it was left.
    pub(crate) fn is_resumable(&self) -> bool {
        !matches!(self, Self::EditorTest | Self::Talk | Self::Endless { .. } | Self::Challenge(_))
    }

    /// The skin to show. A level that the editor tests has no file, and keeps the editor's skin.
    pub(crate) fn skin(&self, file: Option<&WatchedFile>) -> SkinChoice {
        if matches!(self, Self::EditorTest) {
            SkinChoice::Unchanged
        } else {
            SkinChoice::for_file(file)
        }
    }

    /// The campaign's world in whose place a puzzle with no file stands.
    pub(crate) fn borrowed_world(&self, folders: &GameFolders) -> Option<Location> {
        let number = match *self {
            Self::DailyDetour(day) => day,
            // Not the place of that day's Detour.
            Self::DailyEscort(day) => day + 5,
            // A few puzzles in a row share a place, and its tune.
            Self::EndlessEscort { grade, number } => {
                3 * grade as u32 + number.saturating_sub(1) / 3
            }
            _ => return None,
        };
        let worlds = folders.campaign();
        worlds.get((number as usize).checked_rem(worlds.len())?).map(|world| world.folder.clone())
    }

    /// Call this as a level opens, and keep the result. It notes a campaign level for "Continue",
    /// and whether that level is the last one to win.
    pub(crate) fn note_opened(&self, file: Option<&WatchedFile>, kit: &mut KitServices) -> Self {
        let mut origin = self.clone();
        if let (Self::Pack { campaign: true, is_last_to_win, .. }, Some(file)) = (&mut origin, file)
        {
            kit.attempts.set_last_level(file.location.file_name());
            let worlds = kit.folders.campaign();
            *is_last_to_win = Pack::unwon_levels(&worlds, kit.save.progress()).eq([&file.location]);
        }
        origin
    }

    /// The control whose command calls [`Self::open_next`]. `won` is the moment of the win, or
    /// `None` while a better result is possible.
    pub(crate) fn next_control(
        &self,
        command: impl Into<Action>,
        won: Option<Timestamp>,
        clock: &Clock,
    ) -> Control {
        let label = match self {
            Self::Pack { is_last_to_win: true, .. } => t!("open-the-end"),
            Self::Pack { rest, .. } if !rest.is_empty() => t!("open-next-level"),
            Self::Endless { .. } => t!("open-next-round"),
            Self::EndlessEscort { .. } => t!("open-next-puzzle"),
            Self::EditorTest => t!("open-to-editor"),
            Self::Talk => t!("open-to-talk"),
            _ => t!("open-done"),
        };
        let onward = control(Icon::Arrow, label, command)
            .key(key(KeyCode::Enter))
            .highlighted(won.is_some());
        let takes_space = won.is_some_and(|won| clock.has_passed(won, SECONDS_BEFORE_SPACE));
        if takes_space { onward.key(letter(' ')) } else { onward }
    }

    /// Leaves a level that is won for whatever follows it.
    pub(crate) fn open_next(&self, kit: &mut KitServices) {
        kit.pop();
        let is_all_won =
            || Pack::unwon_levels(&kit.folders.campaign(), kit.save.progress()).next().is_none();
        let next = match *self {
            Self::Endless { seed, round } => {
                let round = round + 1;
                Some(OpenScreen::level_without_file(
                    race::endless(seed, round),
                    Self::Endless { seed, round },
                ))
            }
            Self::EndlessEscort { grade, number } => OpenScreen::endless_escort(
                grade,
                EndlessResults(kit.save.progress()).next_after(grade, number),
            ),
            Self::Pack { ref rest, campaign: true, is_last_to_win }
                if (is_last_to_win || rest.is_empty()) && is_all_won() =>
            {
                Some(OpenScreen::Ending)
            }
            Self::Pack { ref rest, campaign, .. } => {
                // A pack that was only dropped on a web page may be gone after a reload.
                let lasting = rest.iter().filter(|file| !file.is_in_memory());
                OpenScreen::level_series(lasting.cloned(), campaign)
            }
            Self::Standalone
            | Self::DailyRace(_)
            | Self::DailyDetour(_)
            | Self::DailyEscort(_)
            | Self::Challenge(_)
            | Self::EditorTest
            | Self::Talk => None,
        };
        if let Some(open) = next {
            kit.commands.trigger(open);
        }
    }

    /// The control whose command calls [`Self::open_editor`].
    pub(crate) fn edit_control(&self, command: impl Into<Action>) -> Control {
        let is_test = matches!(self, Self::EditorTest);
        let label = if is_test { t!("open-back-to-editor") } else { t!("open-in-editor") };
        control(Icon::Pencil, label, command).key(EDIT)
    }

    /// Goes from playing a level to editing it.
    pub(crate) fn open_editor(
        &self,
        level: &Level,
        file: Option<&WatchedFile>,
        kit: &mut KitServices,
    ) {
        if matches!(self, Self::EditorTest) {
            return kit.pop();
        }
        kit.commands
            .trigger(OpenScreen::Editor(EditorSource::ShownLevel(level.clone(), file.cloned())));
    }

    /// Hands a reloaded level to the screen that has its new mode, in place of the one on top.
    pub(crate) fn reopen_in_new_mode(
        &self,
        level: Level,
        file: &WatchedFile,
        kit: &mut KitServices,
    ) {
        kit.pop();
        let (file, origin) = (Some(file.clone()), self.clone());
        kit.commands.trigger(OpenScreen::Level { level, file, origin, start: LevelStart::Running });
    }
}
