//! Numbers, dates and lists as English has them.

use std::fmt::Display;

use strum::VariantArray;

/// `1234567` as "1,234,567".
pub(crate) fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// "1 step", "1,200 steps".
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The year, month and day of the month of a day that is counted from 1 January 1970.
fn calendar(day: u32) -> (u32, usize, u32) {
    // Four hundred years always have this many days.
    let (mut year, mut left) = (1970 + day / 146_097 * 400, day % 146_097);
    loop {
        let is_leap =
            year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, length) in lengths.into_iter().enumerate() {
            if left < length {
                return (year, month, left + 1);
            }
            left -= length;
        }
        year += 1;
    }
}

/// "29 Dec", for a day that is counted from 1 January 1970.
pub(crate) fn day_and_month(day: u32) -> String {
    let (_, month, day) = calendar(day);
    format!("{day} {}", &"JanFebMarAprMayJunJulAugSepOctNovDec"[3 * month..][..3])
}

/// "29 Dec 2026".
pub(crate) fn date(day: u32) -> String {
    format!("{} {}", day_and_month(day), calendar(day).0)
}

/// With its first letter in upper case.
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
    list(first.into_iter().chain(more.map(|more| format!("{} more", grouped(more)))), "and")
}

/// The error for a name that is none of an enum's, as `strum`'s `parse_err_fn`.
pub(crate) fn expected<T: VariantArray + Display>(_found: &str) -> String {
    format!("expected {}", list(T::VARIANTS, "or"))
}

/// The choice that `text` names, in any letter case, or a message that lists the names.
pub(crate) fn choose<T: Copy>(
    choices: &[T],
    name: impl Fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let chosen = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim()));
    let names = choices.iter().map(|&choice| name(choice));
    chosen.copied().ok_or_else(|| format!("expected {}", list(names, "or")))
}
