//! The results of the daily Detours and Escorts, and the streaks that they make.

use super::{LevelScore, Progress, SaveFile};

/// A game that has a new puzzle each day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyGame {
    Detour,
    Escort,
}

impl DailyGame {
    /// This and the next stand for packs' ids, and each level's id is its day.
    const fn results(self) -> &'static str {
        [":detour", ":escort"][self as usize]
    }

    /// Only the days that were opened on the day itself.
    const fn on_the_day(self) -> &'static str {
        [":detour-on-the-day", ":escort-on-the-day"][self as usize]
    }
}

/// The part of the player's progress that is about one daily game. Days are counted from 1 January 1970.
#[derive(Clone, Copy)]
pub(crate) struct DailyResults<'a>(pub &'a Progress, pub DailyGame);

impl DailyResults<'_> {
    /// A board counts for the day on which it was opened, even if it is finished after midnight.
    pub(crate) fn record(
        save: &mut SaveFile,
        game: DailyGame,
        day: u32,
        opened: u32,
        score: LevelScore,
    ) {
        if day == opened {
            save.record(game.on_the_day(), &day.to_string(), score);
        }
        save.record(game.results(), &day.to_string(), score);
    }

    pub(crate) fn best(self, day: u32) -> Option<LevelScore> {
        self.0.best(self.1.results(), &day.to_string())
    }

    /// The days in a row that were played in time. Today breaks no streak until it is over.
    pub(crate) fn streak(self, today: u32) -> usize {
        let was_played = |day: &u32| self.0.best(self.1.on_the_day(), &day.to_string()).is_some();
        usize::from(was_played(&today)) + (0..today).rev().take_while(was_played).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::memory::Memory;

    #[test]
    fn a_streak_lasts_through_the_next_day_and_catching_up_does_not_mend_it() {
        Memory::with_files(&[]);
        let mut save = SaveFile::open("data".as_ref());
        for (day, today) in [(10, 10), (12, 12), (11, 12), (13, 13)] {
            DailyResults::record(
                &mut save,
                DailyGame::Detour,
                day,
                today,
                LevelScore::from_detour_shortfall(0, Some(30)),
            );
        }
        let save = SaveFile::open("data".as_ref());
        let dailies = DailyResults(save.progress(), DailyGame::Detour);
        assert_eq!([13, 14, 15].map(|today| dailies.streak(today)), [2, 2, 0]);
        assert_eq!([11, 14].map(|day| dailies.best(day).map(|it| it.stars)), [Some(3), None]);
    }
}
