//! Numbers, dates, lists and quotes as English has them.

use std::fmt::Display;

use jiff::Timestamp;
use strum::VariantArray;

/// `1234567` as "1,234,567".
pub(crate) fn with_commas(number: impl Display) -> String {
    let mut text = number.to_string();
    let whole = text.find('.').unwrap_or(text.len());
    for comma in (1..whole).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// "1 step", "1,200 steps".
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = with_commas(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// Midnight of a day that is counted from 1 January 1970.
fn start_of(day: u32) -> Timestamp {
    Timestamp::from_second(i64::from(day) * 86_400).unwrap_or(Timestamp::MAX)
}

/// "29 Dec", for a day that is counted from 1 January 1970.
pub(crate) fn day_and_month(day: u32) -> String {
    start_of(day).strftime("%-d %b").to_string()
}

/// "29 Dec 2026".
pub(crate) fn date(day: u32) -> String {
    start_of(day).strftime("%-d %b %Y").to_string()
}

/// With its first letter in upper case.
pub(crate) fn weekday(day: u32) -> &'static str {
    // 1 January 1970 was a Thursday.
    ["Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"][day as usize % 7]
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a and b", "a, b and c", with the conjunction that is given.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// "a, b and 3 more".
pub(crate) fn first_few(items: impl Iterator<Item = String>, most: usize) -> String {
    let mut items = items.fuse();
    let first: Vec<_> = items.by_ref().take(most).collect();
    let more = Some(items.count()).filter(|&more| more > 0);
    list(first.into_iter().chain(more.map(|more| format!("{} more", with_commas(more)))), "and")
}

/// Replaces control characters one for one, so that a user's text cannot steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unprintable(c) { shown(c) } else { c }).collect()
}

/// A control character, or one that reorders the text after it.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A piece of a file in quotes, cut short enough for a message.
pub(crate) fn quoted(part: &str) -> String {
    match part.char_indices().nth(24) {
        Some((cut, _)) => format!("`{}…`", &part[..cut]),
        None => format!("`{part}`"),
    }
}

/// A name that is not among the choices, which the error lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {}", list(.0, "or"))]
pub struct UnknownName(Vec<String>);

/// The error for a name that is none of an enum's, as `strum`'s `parse_err_fn`.
pub(crate) fn unknown_name<T: VariantArray + Display>(_found: &str) -> UnknownName {
    UnknownName(T::VARIANTS.iter().map(T::to_string).collect())
}

/// The choice that `text` names, in any letter case.
pub(crate) fn choose_by_name<T: Copy>(
    choices: &[T],
    name: impl Fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    let chosen = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim()));
    chosen.copied().ok_or_else(|| UnknownName(choices.iter().map(|&it| name(it).into()).collect()))
}
