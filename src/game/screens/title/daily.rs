//! The line on a daily puzzle's button.

use crate::game::kit::prelude::*;
use crate::words::{day_and_month, weekday};

/// The day's result and the streak, or else an invitation.
pub(super) fn daily_line(save: &SaveFile, game: DailyGame, day: u32) -> String {
    let dailies = DailyResults(save.progress(), game);
    match (game, dailies.best(day), dailies.streak(day)) {
        (_, Some(best), streak) => {
            t!("title-daily-won", stars = "★".repeat(best.stars.into()), streak = streak)
        }
        (DailyGame::Detour, None, 0) => t!("title-detour-new", date = day_and_month(day)),
        (DailyGame::Detour, None, streak) => t!("title-detour-streak", streak = streak),
        (DailyGame::Escort, None, 0) => t!("title-escort-new", weekday = weekday(day)),
        (DailyGame::Escort, None, streak) => {
            t!("title-escort-streak", weekday = weekday(day), streak = streak)
        }
    }
}
