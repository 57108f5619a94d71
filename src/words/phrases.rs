//! Numbers, dates and lists, as the current language writes them.

use std::fmt::Display;

use jiff::{Timestamp, civil::Date, tz::Offset};

use super::message::Integer;

/// A number that stands alone, as in a counter: "1,234,567".
pub(crate) fn number(number: impl Integer) -> String {
    t!("number", number = number)
}

/// A number that may have decimals, such as a cost. Its digits are grouped only where that cannot be
/// taken for the decimal point.
pub(crate) fn decimal(written: impl Display) -> String {
    let written = written.to_string();
    let (whole, decimals) = written.split_at(written.find('.').unwrap_or(written.len()));
    let grouped = whole.parse::<u32>().map(number).ok();
    let is_clear = |grouped: &String| decimals.is_empty() || !grouped.contains('.');
    grouped.filter(is_clear).unwrap_or_else(|| whole.into()) + decimals
}

/// For a day that is counted from 1 January 1970.
fn calendar_date(day: u32) -> Date {
    let midnight = Timestamp::from_second(i64::from(day) * 86_400).unwrap_or(Timestamp::MAX);
    Offset::UTC.to_datetime(midnight).date()
}

/// "29 Dec", for a day that is counted from 1 January 1970.
pub(crate) fn day_and_month(day: u32) -> String {
    let date = calendar_date(day);
    t!("date-day-and-month", day = date.day(), month = date.month())
}

/// "29 Dec 2026".
pub(crate) fn date(day: u32) -> String {
    t!("date-with-year", date = day_and_month(day), year = calendar_date(day).year().to_string())
}

/// "Monday", to stand alone or to begin a line.
pub(crate) fn weekday(day: u32) -> String {
    t!("date-weekday", weekday = calendar_date(day).weekday().to_monday_one_offset())
}

/// "a", "a and b", "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list_with_last(strings(items), |first, last| t!("list-and", first = first, last = last))
}

/// "a", "a or b", "a, b or c".
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list_with_last(strings(items), |first, last| t!("list-or", first = first, last = last))
}

/// "a, b, c".
pub(crate) fn series(items: impl IntoIterator<Item = impl Display>) -> String {
    strings(items).join(&t!("list-separator"))
}

/// "a, b and 3 more".
pub(crate) fn first_few(items: impl Iterator<Item = String>, most: usize) -> String {
    let mut items = items.fuse();
    let first: Vec<_> = items.by_ref().take(most).collect();
    match items.count() {
        0 => all_of(first),
        more => t!("list-and-more", first = series(first), more = more),
    }
}

/// Whole sentences, each with its own full stop, one after another.
pub(crate) fn sentences(items: impl IntoIterator<Item = impl Display>) -> String {
    strings(items).join(&t!("sentence-separator"))
}

/// Whole clauses in one sentence: "a; b; c".
pub(crate) fn clauses(items: impl IntoIterator<Item = impl Display>) -> String {
    strings(items).join(&t!("clause-separator"))
}

fn strings(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn list_with_last(mut items: Vec<String>, join: fn(String, String) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(series(items), last) }
}
