//! The dialog of past days.

use super::Command;
use crate::game::kit::prelude::*;
use crate::words::{date, day_and_month};

pub(super) const DAYS_PER_PAGE: u32 = 28;

/// Four weeks that end on `last`, with the focus on the day that is `shown`.
pub(super) fn calendar(
    last: u32,
    shown: u32,
    today: u32,
    dailies: DailyResults,
    tall: bool,
) -> Element {
    let (columns, width) = if tall { (4.0, 82.0) } else { (7.0, 78.0) };
    let first = last.saturating_sub(DAYS_PER_PAGE - 1);
    let day = |day: u32| {
        let name = if day == today { t!("detour-today") } else { day_and_month(day) };
        let won = dailies.best(day).map_or(0, |score| score.stars);
        let face =
            column().centered().gap(3.0).with(text(name, 13.0).one_line()).with(stars(won, 14.0));
        let spoken = t!("detour-day-and-stars", date = date(day), stars = won);
        let plate = text_control(spoken, Command::Day(day))
            .blank_button()
            .width(width)
            .height(54.0)
            .with(face);
        plate.when(day == shown, |plate| plate.border(UiColour::Accent, 2.0).focus_first())
    };
    let earlier =
        control(Icon::Left, t!("detour-earlier"), Command::Calendar(Some(first.saturating_sub(1))));
    let later = control(
        Icon::Right,
        t!("detour-later"),
        Command::Calendar(Some((last + DAYS_PER_PAGE).min(today))),
    );
    let streak = t!("detour-your-streak", days = dailies.streak(today));
    dialog(t!("detour-past-days"))
        .width(columns * (width + 6.0) + 44.0)
        .with(text(streak, 14.0).muted())
        .with(row().wrap().gap(6.0).with_all((first..=last).map(day)))
        .with(dialog_buttons([
            earlier.key(key(KeyCode::PageUp)).enabled(first > 0),
            later.key(key(KeyCode::PageDown)).enabled(last < today),
            text_control(t!("close"), Command::Calendar(None)).key(key(KeyCode::Escape)),
        ]))
}
